/** Languages that Calque has order counts for but cannot read. Only those whose treebanks need help appear here. */
import { baseRelation, isNominal, type Tree, type Word } from '../syntax/tree.ts';
import { words, type Language } from './language.ts';

/** Celtic verbal nouns do a verb's work. */
const verbalNoun = ({ tag, features }: Word): Partial<Word> | undefined =>
  tag === 'NOUN' && /^(Vnoun|Inf)$/.test(features.VerbForm ?? '') ? { tag: 'VERB' } : undefined;

const hasAdposition = (word: Word, tree: Tree) =>
  tree.some(({ head, relation }) => relation === 'case' && tree[head] === word);

export const natives: Language[] = [
  {
    code: 'af',
    negation: words('nie'),
    restate(word, tree) {
      // The closing "nie" repeats a negation; clauses under nouns are annotated as complements.
      if (word.tag === 'PART' && word.form === 'nie') return { relation: 'discourse' };
      const head = tree[word.head] as Word | undefined;
      return word.relation === 'ccomp' && head && isNominal(head) ? { relation: 'acl' } : undefined;
    },
  },
  {
    code: 'am',
    // Agreement affixes are annotated as pronouns.
    restate: ({ tag, gap, start }) => (tag === 'PRON' && gap === '' && start > 0 ? { relation: 'dep' } : undefined),
  },
  {
    code: 'ca',
    negation: words('no'),
    restate: (word, tree) =>
      baseRelation(word) === 'obj' && hasAdposition(word, tree) ? { relation: 'obl' } : undefined,
  },
  {
    code: 'cy',
    negation: words('ddim dim'),
    articles: words("y yr 'r"),
    restate: verbalNoun,
    questionWords: words('beth pwy ble pryd pam sut faint pa'),
  },
  { code: 'da', negation: words('ikke'), articles: words('en et den det de') },
  { code: 'fa', notAdpositions: words('را رو') },
  { code: 'ga', restate: verbalNoun },
  { code: 'is', negation: words('ekki') },
  {
    code: 'ko',
    negation: words('안 못'),
    demonstratives: words('이 그 저'),
    questionWords: words('무엇을 무엇이 뭐 뭘 무슨 누가 누구 어디 어디서 어디에 언제 왜 어떻게 어떤 얼마나'),
  },
  {
    code: 'mt',
    articles: words('il- l- iċ- id- in- ir- is- it- ix- iz- iż- tal- fil- mill- lill- għall- mal- bil-'),
    negation: words("ma m' mhux"),
    questionWords: words("x' xiex min fejn meta għaliex kif kemm liema"),
  },
  {
    code: 'th',
    negation: words('ไม่'),
    demonstratives: words('นี้ นั้น'),
    questionWords: words('อะไร ใคร ไหน ที่ไหน เมื่อไร ทำไม อย่างไร'),
  },
  { code: 'tl', negation: words('hindi di'), notAdpositions: words('na ng -ng g ang si') },
  {
    code: 'vi',
    negation: words('không chưa chẳng'),
    demonstratives: words('này đó ấy kia'),
    questionWords: words('gì ai đâu sao nào'),
  },
  {
    code: 'yue',
    negation: words('唔 未 冇'),
    demonstratives: words('呢 嗰 呢個 嗰個 呢啲 嗰啲'),
    questionWords: words('乜 乜嘢 咩 邊 邊個 邊度 點 點解 幾時 幾多'),
  },
];
