import { table, words, type Language } from './language.ts';

const zu = words('zu');

export const german: Language = {
  code: 'de',
  negation: words('nicht'),
  degreeWords: words('sehr zu so ganz ziemlich recht genug viel etwas wie besonders äußerst völlig total'),
  needsSubject: true,
  questionWords: words(`
    was wer wen wem wessen wo wohin woher wann warum wieso weshalb wie wieviel welcher welche welches welchen welchem
    worauf worüber woran womit wofür wovon wozu`),
  demonstratives: words('dieser diese dieses diesen diesem jener jene jenes jenen jenem'),
  leansOn: (word) => (word.relation === 'mark' && zu.has(word) ? 'next' : undefined),
  variableOrders: ['yes-no-question'],
  threshold: 1,
  writing: {
    divides: /(?=-)|(?<=-)|(?=['’]s$)/giu,
    abbreviations: words('dr prof st nr ca bzw usw etc vgl evtl ggf hr fr str z b'),
    fusedArticles: table(`
      im=in+dem ins=in+das am=an+dem ans=an+das zum=zu+dem zur=zu+der vom=von+dem beim=bei+dem aufs=auf+das
      übers=über+das fürs=für+das ums=um+das durchs=durch+das`),
    keepsCapital: ({ tag, form, features }) =>
      tag === 'NOUN' || /^Ihnen$/.test(form) || (form === 'Sie' && features.Person === '2'),
  },
};
