import { table, words, type Language } from '../language.ts';

const zu = words('zu');
const abbreviations = words('dr prof st nr ca bzw usw etc vgl evtl ggf hr fr str z b');

export const german: Language = {
  code: 'de',
  negation: words('nicht'),
  articles: words('der die das den dem des ein eine einen einem einer eines'),
  prepositions: ['in', 'zu', 'auf', 'mit', 'an', 'für', 'von', 'nach', 'bei', 'aus', 'um', 'über'],
  hasTwoPerfects: true,
  separablePrefixes: words(
    'ab an auf aus ein fern fest her hin los mit nach statt teil vor vorbei weg weiter zu zurück zusammen um kennen',
  ),
  degreeWords: words('sehr zu so ganz ziemlich recht genug viel etwas wie besonders äußerst völlig total'),
  needsSubject: true,
  questionWords: words(`
    was wer wen wem wessen wo wohin woher wann warum wieso weshalb wie wieviel welcher welche welches welchen welchem
    worauf worüber woran womit wofür wovon wozu`),
  demonstratives: words('dieser diese dieses diesen diesem jener jene jenes jenen jenem'),
  leansOn: (word) => (word.relation === 'mark' && zu.has(word) ? 'next' : undefined),
  // The treebank hangs a time or place on a predicate as it would on a noun: "im Sommer bin ich glücklich".
  restate(word, tree) {
    const copula = tree.find(({ head, relation }) => head === word.head && relation === 'cop');
    const isOfClause = word.relation === 'nmod' && copula && word.start < tree[word.head].start;
    return isOfClause ? { relation: 'obl' } : undefined;
  },
  asksByVoice: true,
  spelling: {
    accents: true,
    nounCapitals: { titles: words('herr herrn frau familie dr dr. doktor prof prof. professor professorin') },
    compounds: true,
    standIns: (word) => word.replace(/(?<=[ao]|(?<![aeq])u)e/g, ''),
    chat: table(
      'vllt=vielleicht vlt=vielleicht eig=eigentlich wg=wegen nich=nicht jz=jetzt iwie=irgendwie iwas=irgendwas',
    ),
  },
  senses: {
    time: words(`
      wann jetzt dann heute gestern morgen bald früh spät schon immer nie oft manchmal wieder abends morgens tag
      tage tagen woche wochen wochenende monat monaten jahr jahre jahren vormittag nachmittag abend nacht mittag
      uhr stunde stunden minute minuten zeit frühling sommer herbst winter montag dienstag mittwoch donnerstag
      freitag samstag sonntag januar februar märz april mai juni juli august september oktober november dezember`),
    place: words(`
      wo wohin woher hier da dort draußen oben unten in im ins an am ans auf aus bei beim nach zum zur unter
      hinter neben zwischen`),
    passive: words('werde wirst wird werden werdet wurde wurden worden'),
    agent: words('von vom'),
  },
  writing: {
    divides: /(?=-)|(?<=-)|(?=['’]s$)/giu,
    abbreviations: { has: (word) => abbreviations.has(word) || word.form.endsWith('str') },
    fusedArticles: table(`
      im=in+dem ins=in+das am=an+dem ans=an+das zum=zu+dem zur=zu+der vom=von+dem beim=bei+dem aufs=auf+das
      übers=über+das fürs=für+das ums=um+das durchs=durch+das`),
    optionalFusions: words('aufs übers fürs ums durchs'),
    allowsUnfused: true,
    keepsCapital: ({ tag, form, features, relation }) =>
      (tag === 'NOUN' && !(form === 'Morgen' && /^(obl|advmod)/.test(relation))) ||
      /^Ihnen$/.test(form) ||
      (form === 'Sie' && features.Person === '2'),
  },
};
