import { words, type Language } from './language.ts';

export const swedish: Language = {
  code: 'sv',
  negation: words('inte ej icke'),
  degreeWords: words('mycket för så ganska väldigt mer mest mindre lite hur helt rätt'),
  needsSubject: true,
  questionWords: words('vad vem vems var vart varifrån när varför hur vilken vilket vilka'),
  demonstratives: words('denna detta dessa denne'),
  variableOrders: ['yes-no-question'],
  writing: { abbreviations: words('kl dvs osv resp prof dr kap sid') },
};
