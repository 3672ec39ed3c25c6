import { words, type Language } from './language.ts';

export const japanese: Language = {
  code: 'ja',
  negation: words('ない なかっ なく なけれ ず ぬ ん'),
  questionWords: words('何 なに なん 誰 だれ どこ いつ なぜ どう どれ どの どちら どんな いくら いくつ'),
  demonstratives: words('この その あの'),
  // Verb endings are annotated as words of their own.
  leansOn: ({ relation, start }, head) =>
    /^(aux|cop|mark|fixed)/.test(relation) && head && head.start < start ? 'previous' : undefined,
  variableOrders: ['object-and-circumstance', 'adverb-and-object', 'pronoun-and-adverb', 'question-word'],
  writing: { unspaced: true },
};
