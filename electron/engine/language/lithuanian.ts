import { FREE_ORDER, words, type Language } from './language.ts';

export const lithuanian: Language = {
  code: 'lt',
  negation: words('ne'),
  questionWords: words(
    'kas ką ko kam kuo kur kada kodėl kaip kiek koks kokia kokį kokią kokie kokios kuris kuri kieno',
  ),
  ...FREE_ORDER,
  writing: {},
};
