import { words, type Language } from './language.ts';

const te = words('te');

export const dutch: Language = {
  code: 'nl',
  negation: words('niet'),
  degreeWords: words('heel erg zeer te zo vrij nogal genoeg veel minder meer hoe helemaal'),
  needsSubject: true,
  questionWords: words('wat wie waar wanneer waarom hoe hoeveel welk welke waarheen waarover waarmee'),
  demonstratives: words('deze dit die dat'),
  possessives: words("mijn jouw je uw zijn haar ons onze jullie hun m'n z'n"),
  leansOn: (word) => (word.relation === 'mark' && te.has(word) ? 'next' : undefined),
  variableOrders: ['yes-no-question'],
  writing: { abbreviations: words('mr dr drs prof ir nr mevr dhr st enz bijv blz') },
};
