import { words, type Language } from '../language.ts';

const suffixes = words('了 着 过 過 著 的 地 得 之 们 們');
/** Annotated as verbs, but to a learner they are prepositions. */
const coverbs = words('在 给 給 跟 对 對 从 從 用 往 向 为 為');

export const chinese: Language = {
  code: 'zh',
  negation: words('不 没 没有 未 别 沒 沒有 別'),
  degreeWords: words('很 太 非常 最 更 挺 真 比较 特别 十分 有点 这么 那么'),
  questionWords: words('什么 什麼 谁 誰 哪 哪里 哪裡 哪儿 哪个 怎么 怎麼 怎么样 怎样 为什么 為什麼 多少 如何 何时'),
  demonstratives: words('这 那 这个 那个 这些 那些 這 這個 那個 這些 该 此'),
  notAdpositions: suffixes,
  leansOn: (word) =>
    word.relation === 'clf' || (suffixes.has(word) && /^(aux|case|mark|compound)/.test(word.relation))
      ? 'previous'
      : undefined,
  restate(word) {
    // Suffixes are annotated as auxiliaries and subordinators, which would make those seem to follow their verb.
    if (/^(aux|mark)/.test(word.relation) && suffixes.has(word)) return { relation: 'compound' };
    return /^(advcl|acl)$/.test(word.relation) && coverbs.has(word) ? { relation: 'obl' } : undefined;
  },
  lacks: ['pronoun-and-adverb'],
  senses: {
    time: words(
      '现在 今天 昨天 明天 今年 去年 明年 每天 早上 上午 中午 下午 晚上 已经 常常 经常 总是 时候 以前 以后 周末 点',
    ),
    place: words('在 从 往 里 上 下 这里 那里 这儿 那儿 哪里'),
    recipient: words('给 对'),
  },
  writing: {
    unspaced: true,
    // The segmenter's dictionary joins a negation to its verb, a number to its measure word, and a verb to 了.
    divides:
      /(?<=[没沒])(?![有法事错錯什收落空用])|(?<=不)(?=[吃喝去来來做走看忙贵貴难難])|(?<=[一二两兩三四五六七八九十几幾那这這哪])(?=[本张張件位只条條辆輛双雙])|(?<![为為除不])(?=了(?![解如]))/gu,
  },
};
