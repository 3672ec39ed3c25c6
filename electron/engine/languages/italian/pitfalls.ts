/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  motion:
    'andare venire arrivare partire uscire entrare tornare nascere morire restare rimanere diventare cadere succedere piacere riuscire stare sembrare',
  going: 'andare venire tornare arrivare',
  'avere-verb':
    'camminare viaggiare dormire nuotare ballare lavorare parlare ridere telefonare cenare pranzare passeggiare sciare avere',
  seeing:
    'aiutare amare aspettare ascoltare guardare vedere conoscere invitare ringraziare incontrare chiamare salutare',
  'dative-verb': 'telefonare rispondere piacere parlare somigliare assomigliare credere sembrare',
  'di-infinitive': 'cercare decidere finire smettere sperare dimenticare tentare promettere accettare evitare credere',
  'a-infinitive': 'andare cominciare iniziare imparare continuare riuscire provare aiutare venire',
  'bare-infinitive': 'volere potere dovere preferire desiderare piacere bisognare amare',
  modal: 'volere potere dovere',
  wishing: 'volere sperare bisognare preferire temere desiderare dubitare',
  'reflexive-verb':
    'svegliare alzare divertire sentire vestire annoiare arrabbiare addormentare accorgere vergognare riposare sedere lamentare innamorare',
  kin: 'madre padre fratello sorella moglie marito figlio figlia zio zia cugino cugina',
  person:
    'amico amica madre padre fratello sorella moglie marito figlio figlia zio zia nonno nonna genitore professore ragazzo ragazza bambino',
  city: 'roma milano napoli firenze venezia torino bologna parigi londra berlino madrid palermo genova mosca pechino',
  country:
    'italia francia spagna germania inghilterra cina russia america europa giappone svizzera grecia brasile portogallo toscana sicilia',
  vehicle: 'treno autobus macchina aereo bici bicicletta taxi metropolitana tram',
  sport: 'calcio tennis pallavolo basket pallacanestro golf scacco',
  instrument: 'pianoforte chitarra violino flauto batteria',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // A possessive takes the article, except with one close relative.
    ['>il|la|i|le/det mio|mia|miei|mie|tuo|tua|suo|sua|suoi|nostro|nostra NOUN', 5],
    ['^ il> mio|tuo|suo @kin', 4],
    ['VERB|con|e|per la> mia|tua|sua @kin', 4],
    // Countries, years, hours and things in general take the article; cities do not.
    [">l'|la|il/det @country/nsubj", 4],
    ["^ >il|la|l'|i|gli|le/det NOUN/nsubj", 4],
    ["~piacere >il|la|l'|i|gli|le/det NOUN", 4],
    ['tutti|tutte|tutto|tutta >i|gli|le|il|la NOUN', 4],
    ['in>nel NUM !NOUN', 4],
    ['a>alle NUM', 3],
    ['nella>in @country', 3],
    ['alla>a @city', 2],
    'il|un> questo|ogni|qualche NOUN',
  ],
  preposition: [
    // "A" with cities, "in" with countries and vehicles, "da" with people.
    ['in>a @city', 5],
    ['a>in @country', 5],
    ['a|su|per>in @vehicle', 3],
    ['in|con|per>a piedi', 2],
    ['@going al>dal medico|dottore|dentista|parrucchiere', 3],
    ['a>in ufficio|banca|biblioteca|centro|montagna|vacanza|cucina|palestra|chiesa', 3],
    ['~venire|~uscire|~dipendere di>da', 3],
    ['per>da NUM anni|mesi|giorni|ore ... VERB/Pres/Fin', 3],
    ['qualcosa|niente|molto di|a>da VERB/Inf', 2],
    // Some verbs take their object directly, others with "a" or "di".
    ['@seeing a> PROPN/obj', 3],
    ['@seeing a> mio|mia|tuo|tua|suo|sua @person/obj', 3],
    ['~aspettare|~cercare per> DET NOUN/obj', 4],
    ['~telefonare|~rispondere >a DET|PROPN', 3],
    ['~pensare in|su>a DET|PRON|PROPN', 3],
    ['bisogno|voglia|paura >di', 4],
    ['~giocare >a @sport', 3],
    // Before an infinitive: "di", "a" or nothing, as the first word demands.
    ['@di-infinitive >di _/Inf', 5],
    ['@di-infinitive a>di _/Inf', 3],
    ['@a-infinitive >a|ad _/Inf', 5],
    ['@a-infinitive di>a|ad _/Inf', 3],
    ['@bare-infinitive di|a> _/Inf', 4],
    ['è importante|difficile|facile|possibile|necessario|bello|meglio di> _/Inf', 4],
    ['prima >di _/Inf', 3],
  ],
  pronoun: [
    // Reflexive verbs keep their pronoun, in the person of the subject.
    ['>mi|ti|si|ci|vi @reflexive-verb/Fin !DET|che', 4],
    ['si>mi @reflexive-verb/Fin/Sing/1', 2],
    // "Lo, la, li" for a direct object, "gli, le" for one with "a".
    ['lo|la>gli|le @dative-verb', 4],
    ['gli>lo|la/obj @seeing', 3],
    ['io>mi ~piacere', 4],
    // Stressed forms follow a preposition; "me" and "te" precede another pronoun.
    ['con|per|a|di|da io|mi>me', 3],
    ['con|per|a|di|da tu|ti>te', 3],
    ['me>mi VERB|AUX', 3],
    ['mi>me lo|la|li|ne', 2],
    // "Che" links a clause and is never left out; a preposition takes "cui".
    ['NOUN chi>che/nsubj', 4],
    ['in|con|di|a|da|su che>cui', 4],
    ['NOUN >che/obj VERB|AUX', 3],
    ['~dire|~sapere >che/mark', 2],
    "ADP NOUN >c' è|era un|una",
  ],
  auxiliary: [
    // Verbs of motion and change, and all reflexives, take "essere"; the others take "avere".
    ['~avere>~essere/aux ... @motion/Part', 5],
    ['si ~avere>~essere/aux VERB/Part', 4],
    ['~avere>~essere stato|stata|stati|state', 4],
    ['~essere>~avere/aux @avere-verb/Part', 4],
    ['~essere>~avere/aux VERB/Part DET NOUN/obj', 3],
    // The compound past needs its auxiliary, and an adjective its verb.
    ['>ho|hai|ha|abbiamo|hanno/aux VERB/Part DET', 3],
    ['_/nsubj >è|sono/cop ADJ|ADV|DET', 3],
    // The progressive takes "stare"; age and sensations take "avere".
    ['~essere>~stare VERB/Ger', 4],
    ['~essere>~avere NUM anni', 4],
    ['~essere>~avere fame|sete|paura|ragione|sonno|bisogno|fretta', 4],
    // A negative word after the verb needs "non" before it.
    ['>non VERB|AUX niente|nulla|nessuno', 4],
    ['no>non VERB|AUX', 3],
  ],
  'verb-form': [
    // A participle follows an auxiliary, an infinitive a modal or preposition, a gerund "stare".
    ['~avere|~essere/aux ~_/Inf>VERB/Part', 4],
    ['@modal ~_/Ind/Pres/Sing>VERB/Inf', 4],
    ['di|a|per|senza ~_/Ind/Pres/Sing>VERB/Inf', 3],
    ['di|per|senza ~_/Ger>VERB/Inf', 2],
    ['~stare ~_/Inf>VERB/Ger', 3],
    ['dopo >aver ~_/Inf>VERB/Part', 2],
    ['io|tu|lui|lei|noi/nsubj ~_/Inf>VERB/Fin', 3],
    // Wish and some conjunctions call for the subjunctive, as does an unreal "se".
    ['@wishing che ~_/Ind>_/Sub', 5],
    ['@wishing che _/nsubj ~_/Ind>_/Sub', 4],
    ['benché|sebbene|affinché|purché ... ~_/Ind>_/Sub', 4],
    ['^ se ~_/Cnd/Pres>_/Sub/Imp', 5],
  ],
  agreement: [
    // The verb follows what is liked or what there is; "qualche" and "gente" are singular; the adverb "molto" never changes.
    ['piace>piacciono i|gli|le', 5],
    ['ci è>sono ... NOUN/Plur/nsubj', 3],
    ['qualche|ogni ~_/Plur>NOUN/Sing', 4],
    ['gente ~_/Plur>_/Fin/Sing', 3],
    ['molta>molto/advmod ADJ/Fem/Sing', 3],
    ['molti>molto/advmod ADJ/Masc/Plur', 3],
  ],
  contraction: [
    // "Di", "a", "da", "in" and "su" fuse with the article.
    ['di>del il>', 4],
    ['di>della la>', 4],
    ["di>dell' l'>", 3],
    ['di>dei i>', 3],
    ['di>delle le>', 3],
    ['di>degli gli>', 2],
    ['di>dello lo>', 2],
    ['a>al il>', 4],
    ['a>alla la>', 4],
    ["a>all' l'>", 3],
    ['a>ai i>', 3],
    ['a>alle le>', 3],
    ['a>agli gli>', 2],
    ['a>allo lo>', 2],
    ['da>dal il>', 4],
    ['da>dalla la>', 4],
    ["da>dall' l'>", 3],
    ['da>dai i>', 3],
    ['da>dalle le>', 3],
    ['da>dagli gli>', 2],
    ['da>dallo lo>', 2],
    ['in>nel il>', 4],
    ['in>nella la>', 4],
    ["in>nell' l'>", 3],
    ['in>nei i>', 3],
    ['in>nelle le>', 3],
    ['in>negli gli>', 2],
    ['in>nello lo>', 2],
    ['su>sul il>', 4],
    ['su>sulla la>', 4],
    ["su>sull' l'>", 3],
    ['su>sui i>', 3],
    ['su>sulle le>', 3],
    ['su>sugli gli>', 2],
    ['su>sullo lo>', 2],
    // The article follows the sound of the next word.
    ['il>lo/det', 5],
    ["il|lo|la>l'/det", 5],
    ['i>gli/det', 5],
    ['un>uno/det', 4],
    ["una|un>un'", 3],
    ["un'>un NOUN/Masc", 2],
    ['lo>il/det', 2],
    ['gli>i/det', 2],
    ['uno>un/det', 2],
    ["del>dello|dell'", 3],
    ['dei>degli', 3],
    ["al>allo|all'", 3],
    ['ai>agli', 2],
    ["nel>nello|nell'", 2],
    ['quello>quel NOUN', 3],
    ['quelli>quei|quegli NOUN', 2],
    ['bello>bel NOUN', 3],
    ['buono>buon NOUN', 3],
    ["ci>c' è|era", 3],
  ],
  phrase: [
    // "Buono" and "migliore" go with nouns, "bene" and "meglio" with verbs.
    ['VERB buono>bene', 4],
    ['DET meglio>migliore NOUN', 3],
    ['DET bene>buon|buona NOUN', 2],
    // A comparative is marked once, and takes "di" before a pronoun or number.
    ['più> migliore|meglio|peggiore|peggio', 3],
    ['più|meno ADJ che|come>di me|te|lui|lei|noi|PROPN', 3],
    ['più|meno che>di NUM', 3],
    ['molto> *issimo|*issima', 2],
    // One knows a fact with "sapere", a person or a place with "conoscere".
    ['~sapere>~conoscere PROPN', 3],
    ['~conoscere>~sapere che|se|dove', 3],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
