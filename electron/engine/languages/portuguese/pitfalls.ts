/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  going: 'ir voltar viajar vir',
  'direct-verb': 'ajudar conhecer visitar convidar encontrar ver ouvir cumprimentar abraçar',
  'de-verb': 'gostar depender duvidar desistir cuidar',
  'em-verb': 'acreditar confiar insistir morar',
  'a-infinitive': 'começar aprender voltar ajudar ensinar',
  'bare-infinitive': 'querer poder dever preferir conseguir tentar decidir desejar',
  modal: 'querer poder dever conseguir',
  wishing: 'querer esperar desejar duvidar pedir preferir exigir recomendar',
  'reflexive-verb': 'queixar arrepender divertir tornar apaixonar comportar atrever despedir',
  state: 'cansado ocupado preocupado pronto sentado atrasado grávido',
  person: 'amigo amiga mãe pai irmão irmã filho filha avô avó tio tia professor professora marido mulher',
  city: 'lisboa paris londres madrid madri berlim roma coimbra brasília luanda salvador',
  'masculine-country': 'brasil japão canadá méxico peru chile',
  vehicle: 'carro ônibus autocarro comboio trem avião metrô metro táxi bicicleta barco',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // Most countries, and things in general, take the article; Portugal and most cities do not.
    ['>o/det @masculine-country/nsubj', 4],
    ['em>no @masculine-country', 4],
    ['de>do @masculine-country', 3],
    ['no>em portugal', 3],
    ['na|no>em @city', 3],
    ['^ >o|a/det NOUN/Sing/nsubj', 3],
    ['todos|todas >os|as NOUN', 5],
    ['ambos|ambas >os|as NOUN', 2],
    ['>a/det maioria', 2],
    ['a>às NUM horas', 3],
    ['em>no|na próximo|próxima|último|última|sábado|domingo', 3],
    // No article before a demonstrative or "cada"; "o" is never "el" or "lo".
    'o|um> este|esse|cada NOUN',
    ['lo>o que', 3],
  ],
  preposition: [
    // Verbs and adjectives govern their own preposition.
    ['~gostar >de NOUN|VERB|PRON|PROPN|DET', 5],
    ['@de-verb o>do NOUN', 4],
    ['@de-verb a>da NOUN', 4],
    ['~precisar >de NOUN|um|uma', 3],
    ['~depender em|sobre>de', 3],
    ['~pensar de|a>em VERB/Inf', 2],
    ['@em-verb a|de>em PROPN|PRON', 3],
    ['@em-verb o|ao>no NOUN', 2],
    ['~sonhar de|sobre>com', 3],
    ['~casar|~preocupar|~concordar a|de>com', 3],
    ['perto|longe|antes|depois|dentro|medo >de', 3],
    // A person as direct object takes no "a".
    ['@direct-verb a> meu|meus|seu|seus|um @person/obj', 3],
    ['~procurar|~buscar para> DET NOUN/obj', 2],
    // "De" for transport, "a" on foot, "em" for where one is, "há" for time gone by.
    ['@going em|com>de @vehicle', 4],
    ['em|por|com>a pé ... @going', 2],
    ['~estar|~ficar|~trabalhar|~viver a>em casa|@city', 3],
    ['desde>há NUM anos|meses|dias|semanas', 4],
    ['em|a>de manhã', 2],
    // "Por" gives a cause or an agent, "para" a goal.
    ['obrigado|obrigada para>por', 4],
    ['para>por exemplo|favor|causa', 2],
    ['VERB/Pass para>por PROPN/obl', 2],
    // Before an infinitive: "de", "a" or nothing, as the first word demands.
    ['~ir a> VERB/Inf', 5],
    ['@bare-infinitive de|a> VERB/Inf', 4],
    ['@a-infinitive >a VERB/Inf', 4],
    ['~começar|~aprender de>a VERB/Inf', 3],
    ['~parar|~gostar|~desistir a>de VERB/Inf', 3],
    ['é importante|possível|necessário|preciso de> VERB/Inf', 3],
  ],
  pronoun: [
    // Pronominal verbs keep their pronoun, in the person of the subject.
    ['>se|me @reflexive-verb/Fin', 3],
    ['@reflexive-verb >-se|-me', 3],
    ['eu se>me VERB', 3],
    ['eu me> ~gostar|~ficar|~morar|~cair', 3],
    // A preposition takes "mim" and "ti", and "com" fuses with them.
    ['para|de|por|sem eu|me>mim', 4],
    ['para|de|por|sem tu|te>ti', 2],
    ['com> mim|eu>comigo', 4],
    ['com> ti|tu>contigo', 3],
    ['mim|me>eu/nsubj VERB|AUX', 2],
    // "O, a" for a direct object, "lhe" for an indirect one.
    ['o>lhe ~dizer|~dar|~perguntar|~pedir|~telefonar', 3],
    ['-o>-lhe ... ~dizer|~dar|~perguntar|~pedir|~telefonar', 2],
    // "Que" links a clause and is never left out.
    ['NOUN quem>que/nsubj', 4],
    ['NOUN >que/obj PRON', 3],
    ['~achar|~dizer|~saber|~pensar >que/mark PRON|DET', 3],
  ],
  auxiliary: [
    // "Ser" says what a thing is, "estar" how and where it is.
    ['~ser>~estar @state', 4],
    ['~ser>~estar bem|aqui|com ... eu|nós|você|ele|ela/nsubj', 3],
    ['~estar>~ser/cop um|uma|o NOUN', 5],
    ['~estar>~ser importante|possível|necessário|verdade|brasileiro|português|inteligente', 4],
    ['~ser>~estar VERB/Ger', 4],
    ['~ser>~estar a VERB/Inf', 3],
    // Compound tenses and age take "ter"; an adjective needs its verb.
    ['~ser>~ter/aux sido|estado|tido|ido|havido', 3],
    ['~ser|~estar>~ter NUM anos', 4],
    ['_/nsubj >é|são|está|estão/cop ADJ|ADV|DET', 3],
    ['eu sou> VERB/Fin/Pres', 2],
    // A negative word after the verb needs "não" before it.
    ['>não VERB nada|ninguém|nenhum|nenhuma', 4],
    ['no>não VERB|AUX', 2],
  ],
  'verb-form': [
    // A participle follows "ter", an infinitive a modal or preposition, a gerund "estar".
    ['~ter|~ser/aux ~_/Inf>VERB/Part', 3],
    ['@modal|~ir ~_/Ind/Pres/Sing>VERB/Inf', 4],
    ['de|para|sem ~_/Ind/Pres/Sing>VERB/Inf', 3],
    ['de|para|sem ~_/Ger>VERB/Inf', 2],
    ['~estar ~_/Inf>VERB/Ger', 3],
    ['eu|ele|ela|nós/nsubj ~_/Inf>VERB/Fin', 3],
    // Wish, doubt and some conjunctions call for the subjunctive; "se" and "quando" for its future.
    ['@wishing que ~_/Ind>_/Sub/Pres', 5],
    ['@wishing que _/nsubj ~_/Ind>_/Sub/Pres', 5],
    ['embora|talvez|caso ... ~_/Ind>_/Sub/Pres', 4],
    ['para que ... ~_/Ind>_/Sub/Pres', 4],
    ['se|quando ... ~_/Ind/Fut>_/Sub/Fut', 4],
    ['quando ... ~_/Sub/Pres>_/Sub/Fut', 3],
    ['^ se ... ~_/Cnd>_/Sub/Imp', 4],
  ],
  agreement: [
    // "Gente" is singular; the adverb "muito" never changes; "dois" does.
    ['gente ~_/Plur>_/Fin/Sing', 4],
    ['muita>muito/advmod ADJ/Fem/Sing', 3],
    ['muitos>muito/advmod ADJ/Masc/Plur', 2],
    ['dois>duas NOUN', 4],
  ],
  contraction: [
    // "De", "em", "a" and "por" fuse with the article, and the first two with pronouns too.
    ['de>do o>', 5],
    ['de>dos os>', 5],
    ['de>da a>', 5],
    ['de>das as>', 5],
    ['em>no o>', 5],
    ['em>nos os>', 5],
    ['em>na a>', 5],
    ['em>nas as>', 5],
    ['a>ao o>', 4],
    ['a>aos os>', 4],
    ['a>à a>', 4],
    ['a>às as>', 4],
    ['por>pelo o>', 4],
    ['por>pelos os>', 4],
    ['por>pela a>', 4],
    ['por>pelas as>', 4],
    ['de>dele ele>', 3],
    ['de>dela ela>', 3],
    ['de>deles eles>', 3],
    ['de>deste este>', 3],
    ['de>desta esta>', 3],
    ['de>desse esse>', 3],
    ['de>dessa essa>', 3],
    ['de>daquele aquele>', 3],
    ['de>disso isso>', 3],
    ['em>nele ele>', 3],
    ['em>nela ela>', 3],
    ['em>neles eles>', 3],
    ['em>neste este>', 3],
    ['em>nesta esta>', 3],
    ['em>nesse esse>', 3],
    ['em>nessa essa>', 3],
    ['em>naquele aquele>', 3],
    ['em>nisso isso>', 3],
  ],
  phrase: [
    // "Bom" and "mau" go with nouns, "bem" and "mal" with verbs.
    ['~falar|~cantar|~dormir|~trabalhar|~conhecer|~jogar bom>bem', 4],
    ['um|uma bem>bom|boa NOUN', 3],
    ['um mal>mau NOUN', 2],
    // A comparative is marked once, and some have a word of their own.
    ['mais> melhor|pior|maior|menor', 3],
    ['mais> bom>melhor', 3],
    ['mais> grande>maior', 4],
    ['mais|menos que>de NUM', 2],
    ['tanto>tão ADJ|ADV', 3],
    // "Tudo" stands alone, "todo" goes with a noun.
    ['tudo>todo|toda o|a NOUN', 4],
    ['VERB todo>tudo', 4],
    // One knows a fact with "saber", a person or a place with "conhecer".
    ['~saber>~conhecer PROPN', 3],
    ['~conhecer>~saber que|se|onde', 3],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
