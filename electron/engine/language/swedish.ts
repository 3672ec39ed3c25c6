import { words, type Language } from './language.ts';

export const swedish: Language = {
  code: 'sv',
  negation: words('inte ej icke'),
  questionWords: words('vad vem vems var vart varifrån när varför hur vilken vilket vilka'),
  demonstratives: words('denna detta dessa denne'),
  writing: { abbreviations: words('kl dvs osv resp prof dr kap sid') },
};
