import { ROOT } from '../../syntax/tree.ts';
import { words, type Language } from '../language.ts';

const particles = words('は が を に で へ から も');

export const japanese: Language = {
  code: 'ja',
  negation: words('ない なかっ なく なけれ ず ぬ ん'),
  prepositions: ['に', 'を', 'で', 'が', 'の'],
  questionWords: words('何 なに なん 誰 だれ どこ いつ なぜ どう どれ どの どちら どんな いくら いくつ'),
  demonstratives: words('この その あの'),
  // Verb endings are annotated as words of their own.
  leansOn: ({ relation, start }, head) =>
    /^(aux|cop|mark|fixed)/.test(relation) && head && head.start < start ? 'previous' : undefined,
  variableOrders: ['object-and-circumstance', 'adverb-and-object', 'pronoun-and-adverb', 'question-word'],
  // Phrases that end in their particles may come in any order before the verb.
  allowsSwap: (first, second) =>
    [first, second].every((phrase) => phrase[0].tag !== 'ADP' && particles.has(phrase[phrase.length - 1])) &&
    [...first, ...second].every(({ head }) => head !== ROOT),
  // Its negation is itself an auxiliary, in a chain of endings that nothing else can enter. Its objects come in any order.
  lacks: ['negation-and-auxiliary', 'adverb-and-auxiliary', 'subordinate-negation', 'verb-bracket', 'indirect-object'],
  senses: {
    time: words('いつ 今 今日 昨日 明日 今年 去年 来年 毎日 朝 昼 夜 晩 今朝 今夜 もう いつも よく 時 週末'),
    place: words('どこ ここ そこ あそこ へ'),
  },
  writing: { unspaced: true },
};
