import type { WordTopic } from '../electron/engine/mistakes/topics.ts';

/**
 * For each topic in single words that a target language has: everyday sentences, each with the classic wrong form of
 * it. Model-written. The first `article` drops one and the second adds one; the first `pronoun` drops the subject,
 * where the language needs one.
 */
export const WORD_EXAMPLES: Partial<Record<string, Partial<Record<WordTopic, [right: string, wrong: string][]>>>> = {
  en: {
    article: [
      ['My brother bought a bicycle.', 'My brother bought bicycle.'],
      ['Life is expensive here.', 'The life is expensive here.'],
      ['Please close the door.', 'Please close door.'],
    ],
    preposition: [
      ['We listen to music in the car.', 'We listen music in the car.'],
      ['The price depends on the season.', 'The price depends of the season.'],
    ],
    pronoun: [
      ['It is cold in the kitchen.', 'Is cold in the kitchen.'],
      ['I know the man who lives here.', 'I know the man which lives here.'],
    ],
    'helping-verb': [
      ['My sister is very tired.', 'My sister very tired.'],
      ['Where do your parents live?', 'Where your parents live?'],
    ],
    'verb-form': [
      ['She can swim very well.', 'She can swims very well.'],
      ['We did not see the film.', 'We did not saw the film.'],
      ['He taught me to cook.', 'He teached me to cook.'],
    ],
    contraction: [['She eats an apple every day.', 'She eats a apple every day.']],
    phrase: [
      ['My son is ten years old.', 'My son has ten years old.'],
      ['Everyone makes mistakes.', 'Everyone does mistakes.'],
    ],
    'verb-agreement': [
      ['My father works in a bank.', 'My father work in a bank.'],
      ['The people here are friendly.', 'The people here is friendly.'],
    ],
    'determiner-agreement': [['These shoes are new.', 'This shoes are new.']],
    'noun-number': [['I have two brothers.', 'I have two brother.']],
  },
  fr: {
    article: [
      ['Mon frère a acheté un vélo.', 'Mon frère a acheté vélo.'],
      ['Nous avons beaucoup de livres.', 'Nous avons beaucoup des livres.'],
      ['Elle adore le chocolat.', 'Elle adore chocolat.'],
    ],
    preposition: [
      ['Nous attendons le train.', 'Nous attendons pour le train.'],
      ['Elle téléphone à sa mère.', 'Elle téléphone sa mère.'],
    ],
    pronoun: [
      ['Il fait froid dans la cuisine.', 'Fait froid dans la cuisine.'],
      ['Je me lève à sept heures.', 'Je lève à sept heures.'],
      ['Voici le livre que je cherche.', 'Voici le livre qui je cherche.'],
    ],
    'helping-verb': [
      ['Ma sœur est très fatiguée.', 'Ma sœur très fatiguée.'],
      ['Il est allé au marché.', 'Il a allé au marché.'],
    ],
    'verb-form': [
      ['Nous avons visité le musée.', 'Nous avons visiter le musée.'],
      ['Il faut que tu viennes.', 'Il faut que tu viens.'],
    ],
    contraction: [
      ['Nous allons au cinéma.', 'Nous allons à le cinéma.'],
      ['L’école est fermée.', 'La école est fermée.'],
    ],
    phrase: [
      ['Mon fils a dix ans.', 'Mon fils est dix ans.'],
      ['Les enfants ont faim.', 'Les enfants sont faim.'],
    ],
    'verb-agreement': [['Mes parents habitent à Lyon.', 'Mes parents habite à Lyon.']],
    'determiner-agreement': [['La maison est à vendre.', 'Le maison est à vendre.']],
    'adjective-agreement': [
      ['Elle porte une robe verte.', 'Elle porte une robe vert.'],
      ['Ces valises sont lourdes.', 'Ces valises sont lourd.'],
    ],
    'noun-number': [['Elle a deux frères.', 'Elle a deux frère.']],
  },
  es: {
    article: [
      ['El café está muy caliente.', 'Café está muy caliente.'],
      ['Quiero otro vaso de agua.', 'Quiero un otro vaso de agua.'],
    ],
    preposition: [
      ['Mañana visito a mi abuela.', 'Mañana visito mi abuela.'],
      ['Estoy buscando mis llaves.', 'Estoy buscando para mis llaves.'],
      ['Gracias por el regalo.', 'Gracias para el regalo.'],
    ],
    pronoun: [
      ['Me levanto a las siete.', 'Levanto a las siete.'],
      ['A mi hermano le gusta el cine.', 'A mi hermano gusta el cine.'],
    ],
    'helping-verb': [
      ['Mi hermana es muy alta.', 'Mi hermana muy alta.'],
      ['Mis padres están en casa.', 'Mis padres son en casa.'],
    ],
    'verb-form': [
      ['Quiero que vengas conmigo.', 'Quiero que vienes conmigo.'],
      ['Me gusta bailar con mis amigos.', 'Me gusta bailando con mis amigos.'],
    ],
    contraction: [['Vamos al cine esta noche.', 'Vamos a el cine esta noche.']],
    phrase: [
      ['Mi hijo tiene diez años.', 'Mi hijo es diez años.'],
      ['Los niños tienen hambre.', 'Los niños son hambre.'],
    ],
    'verb-agreement': [
      ['Mis padres viven en Sevilla.', 'Mis padres vive en Sevilla.'],
      ['Me gustan los perros.', 'Me gusta los perros.'],
    ],
    'determiner-agreement': [['Tenemos un problema.', 'Tenemos una problema.']],
    'adjective-agreement': [['Viven en una casa pequeña.', 'Viven en una casa pequeño.']],
    'noun-number': [['Tengo dos hermanos.', 'Tengo dos hermano.']],
  },
  de: {
    article: [
      ['Mein Bruder hat ein Fahrrad gekauft.', 'Mein Bruder hat Fahrrad gekauft.'],
      ['Meine Tochter lernt Deutsch.', 'Meine Tochter lernt das Deutsch.'],
    ],
    preposition: [
      ['Wir warten auf den Zug.', 'Wir warten für den Zug.'],
      ['Morgen fahren wir nach Berlin.', 'Morgen fahren wir zu Berlin.'],
    ],
    pronoun: [
      ['Heute regnet es stark.', 'Heute regnet stark.'],
      ['Ich interessiere mich für Musik.', 'Ich interessiere für Musik.'],
    ],
    'helping-verb': [
      ['Meine Schwester ist sehr müde.', 'Meine Schwester sehr müde.'],
      ['Wir sind ins Kino gegangen.', 'Wir haben ins Kino gegangen.'],
    ],
    'verb-form': [
      ['Er kann sehr gut schwimmen.', 'Er kann sehr gut schwimmt.'],
      ['Wir haben Tee getrunken.', 'Wir haben Tee getrinkt.'],
      ['Ich stehe um sieben Uhr auf.', 'Ich aufstehe um sieben Uhr.'],
    ],
    contraction: [['Im Sommer fahren wir ans Meer.', 'In dem Sommer fahren wir ans Meer.']],
    phrase: [
      ['Mein Sohn ist zehn Jahre alt.', 'Mein Sohn hat zehn Jahre alt.'],
      ['Du hast recht.', 'Du bist recht.'],
    ],
    'verb-agreement': [['Meine Eltern wohnen in Köln.', 'Meine Eltern wohnt in Köln.']],
    'determiner-agreement': [['Das Zimmer ist sehr hell.', 'Der Zimmer ist sehr hell.']],
    'adjective-agreement': [['Sie hat ein neues Auto.', 'Sie hat ein neue Auto.']],
    'noun-number': [['Ich habe zwei Brüder.', 'Ich habe zwei Bruder.']],
    case: [
      ['Wir fahren mit dem Zug.', 'Wir fahren mit der Zug.'],
      ['Ich habe einen Hund.', 'Ich habe ein Hund.'],
    ],
  },
  it: {
    article: [
      ['La mia macchina è nuova.', 'Mia macchina è nuova.'],
      ['Mio padre lavora in banca.', 'Il mio padre lavora in banca.'],
    ],
    preposition: [
      ['Mia zia abita a Roma.', 'Mia zia abita in Roma.'],
      ['Aspettiamo il treno.', 'Aspettiamo per il treno.'],
    ],
    pronoun: [
      ['Mi alzo alle sette.', 'Alzo alle sette.'],
      ['Ecco il libro che cerco.', 'Ecco il libro chi cerco.'],
    ],
    'helping-verb': [
      ['Mia sorella è molto alta.', 'Mia sorella molto alta.'],
      ['Marco è andato al mercato.', 'Marco ha andato al mercato.'],
    ],
    'verb-form': [
      ['Abbiamo preso il treno.', 'Abbiamo prenduto il treno.'],
      ['Voglio imparare a nuotare.', 'Voglio imparo a nuotare.'],
    ],
    contraction: [
      ['Le chiavi sono nella borsa.', 'Le chiavi sono in la borsa.'],
      ['Lo studente legge un libro.', 'Il studente legge un libro.'],
    ],
    phrase: [
      ['Mio figlio ha dieci anni.', 'Mio figlio è dieci anni.'],
      ['I bambini hanno fame.', 'I bambini sono fame.'],
    ],
    'verb-agreement': [['I miei genitori vivono a Torino.', 'I miei genitori vive a Torino.']],
    'determiner-agreement': [['Abbiamo un problema.', 'Abbiamo una problema.']],
    'adjective-agreement': [['Vivono in una casa piccola.', 'Vivono in una casa piccolo.']],
    'noun-number': [['Ho due fratelli.', 'Ho due fratello.']],
  },
  pt: {
    article: [
      ['O café está muito quente.', 'Café está muito quente.'],
      ['Lisboa é uma cidade bonita.', 'A Lisboa é uma cidade bonita.'],
    ],
    preposition: [
      ['Eu gosto de música.', 'Eu gosto música.'],
      ['Obrigado por tudo.', 'Obrigado para tudo.'],
    ],
    pronoun: [['Eu não me sinto bem.', 'Eu não sinto bem.']],
    'helping-verb': [
      ['A minha irmã é muito alta.', 'A minha irmã muito alta.'],
      ['Os meus pais estão em casa.', 'Os meus pais são em casa.'],
    ],
    'verb-form': [
      ['Espero que ele venha amanhã.', 'Espero que ele vem amanhã.'],
      ['Nós queremos aprender português.', 'Nós queremos aprendemos português.'],
    ],
    contraction: [['As chaves estão na mesa.', 'As chaves estão em a mesa.']],
    phrase: [['O meu filho tem dez anos.', 'O meu filho é dez anos.']],
    'verb-agreement': [['Os meus pais moram no Porto.', 'Os meus pais mora no Porto.']],
    'determiner-agreement': [['A viagem foi longa.', 'O viagem foi longa.']],
    'adjective-agreement': [['Eles moram numa casa pequena.', 'Eles moram numa casa pequeno.']],
    'noun-number': [['Eu tenho dois irmãos.', 'Eu tenho dois irmão.']],
  },
  nl: {
    article: [
      ['Mijn broer heeft een fiets gekocht.', 'Mijn broer heeft fiets gekocht.'],
      ['Mijn dochter spreekt Frans.', 'Mijn dochter spreekt het Frans.'],
    ],
    preposition: [
      ['We wachten op de trein.', 'We wachten voor de trein.'],
      ['Ik luister naar de radio.', 'Ik luister de radio.'],
    ],
    pronoun: [
      ['Vandaag regent het hard.', 'Vandaag regent hard.'],
      ['Ik voel me vandaag goed.', 'Ik voel vandaag goed.'],
    ],
    'helping-verb': [
      ['Mijn zus is erg moe.', 'Mijn zus erg moe.'],
      ['We zijn naar de markt gegaan.', 'We hebben naar de markt gegaan.'],
    ],
    'verb-form': [
      ['Hij kan goed zwemmen.', 'Hij kan goed zwemt.'],
      ['We hebben thee gedronken.', 'We hebben thee gedrinkt.'],
    ],
    phrase: [['Mijn zoon is tien jaar oud.', 'Mijn zoon heeft tien jaar oud.']],
    'verb-agreement': [['Mijn vader werkt in Utrecht.', 'Mijn vader werk in Utrecht.']],
    'determiner-agreement': [['Het huis staat te koop.', 'De huis staat te koop.']],
    'adjective-agreement': [['Ze heeft een nieuwe fiets.', 'Ze heeft een nieuw fiets.']],
    'noun-number': [['Ik heb twee broers.', 'Ik heb twee broer.']],
  },
  sv: {
    article: [
      ['Det ligger en bok på bordet.', 'Det ligger bok på bordet.'],
      ['Min bil är ny.', 'Min bilen är ny.'],
    ],
    preposition: [
      ['Vi väntar på tåget.', 'Vi väntar för tåget.'],
      ['Jag lyssnar på musik.', 'Jag lyssnar musik.'],
    ],
    pronoun: [
      ['I dag regnar det mycket.', 'I dag regnar mycket.'],
      ['Jag känner mig trött.', 'Jag känner trött.'],
    ],
    'helping-verb': [['Min syster är mycket trött.', 'Min syster mycket trött.']],
    'verb-form': [
      ['Han kan simma bra.', 'Han kan simmar bra.'],
      ['Vi har köpt en bil.', 'Vi har köpte en bil.'],
    ],
    phrase: [['Min son är tio år.', 'Min son har tio år.']],
    'determiner-agreement': [['De har ett hus på landet.', 'De har en hus på landet.']],
    'adjective-agreement': [['Huset är mycket stort.', 'Huset är mycket stor.']],
    'noun-number': [['Jag har två systrar.', 'Jag har två syster.']],
  },
  ru: {
    preposition: [
      ['Мой отец работает на заводе.', 'Мой отец работает в заводе.'],
      ['Мы играем в футбол.', 'Мы играем футбол.'],
    ],
    pronoun: [['Мне нравится этот город.', 'Я нравится этот город.']],
    'helping-verb': [
      ['Вчера я был дома.', 'Вчера я дома.'],
      ['Моя сестра очень высокая.', 'Моя сестра есть очень высокая.'],
    ],
    'verb-form': [['Я хочу купить книгу.', 'Я хочу куплю книгу.']],
    phrase: [['Мне двадцать лет.', 'Я двадцать лет.']],
    'verb-agreement': [
      ['Мои родители живут в Москве.', 'Мои родители живёт в Москве.'],
      ['Мама купила хлеб.', 'Мама купил хлеб.'],
    ],
    'determiner-agreement': [['Это моя комната.', 'Это мой комната.']],
    'adjective-agreement': [['У нас новая машина.', 'У нас новый машина.']],
    'noun-number': [['На столе пять книг.', 'На столе пять книга.']],
    case: [
      ['Я читаю книгу.', 'Я читаю книга.'],
      ['Мы живём в городе.', 'Мы живём в город.'],
    ],
  },
  lt: {
    preposition: [['Rytoj važiuosime į Kauną.', 'Rytoj važiuosime Kauną.']],
    pronoun: [['Man patinka šis miestas.', 'Aš patinka šis miestas.']],
    'helping-verb': [['Vakar aš buvau namie.', 'Vakar aš namie.']],
    'verb-form': [['Aš noriu pirkti knygą.', 'Aš noriu perku knygą.']],
    phrase: [['Man dvidešimt metų.', 'Aš esu dvidešimt metų.']],
    'verb-agreement': [['Mes gyvename Vilniuje.', 'Mes gyvena Vilniuje.']],
    'determiner-agreement': [['Ši knyga labai įdomi.', 'Šis knyga labai įdomi.']],
    'adjective-agreement': [['Mano sesuo yra aukšta.', 'Mano sesuo yra aukštas.']],
    'noun-number': [['Aš turiu du brolius.', 'Aš turiu du brolį.']],
    case: [
      ['Aš skaitau laikraštį.', 'Aš skaitau laikraštis.'],
      ['Aš neturiu automobilio.', 'Aš neturiu automobilį.'],
    ],
  },
  zh: {
    preposition: [['我在图书馆看书。', '我图书馆看书。']],
    'helping-verb': [
      ['我哥哥是老师。', '我哥哥老师。'],
      ['我没有时间。', '我不有时间。'],
    ],
    phrase: [['我有两个妹妹。', '我有二个妹妹。']],
  },
  ja: {
    preposition: [
      ['図書館で本を読みます。', '図書館に本を読みます。'],
      ['私は音楽が好きです。', '私は音楽を好きです。'],
    ],
    'helping-verb': [
      ['雨だから、家にいます。', '雨から、家にいます。'],
      ['この本は面白い。', 'この本は面白いだ。'],
    ],
    phrase: [['毎朝、薬を飲みます。', '毎朝、薬を食べます。']],
  },
};
