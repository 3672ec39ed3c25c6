import { isVerbal, type Tree } from '../../syntax/tree.ts';
import { table, words, type Language, type Neighbour } from '../language.ts';

const FULL_FORMS = new Map(
  Object.entries({ "n't": 'not', "'m": 'am', "'re": 'are', "'ve": 'have', "'ll": 'will', ca: 'can', wo: 'will' }),
);

/** A contraction that has lost its host is written out. */
function fullForm(word: Neighbour, tree: Tree): string | undefined {
  const head = tree.at(word.head);
  const isPerfect = word.relation === 'aux' && head?.features.VerbForm === 'Part' && head.features.Tense === 'Past';
  if (word.plain === "'s") return word.tag === 'PRON' ? 'us' : isPerfect ? 'has' : 'is';
  if (word.plain === "'d") return isPerfect ? 'had' : 'would';
  return FULL_FORMS.get(word.plain);
}

const VOWEL_SOUND = /^(?!uni[^mnd]|u[bst][aeiou]|ur[ai]|uk|eu|ewe|once|one\b)([aeiou]|hour|honest|hono|heir|8|1[18]\b)/;
const alwaysCapital = words(`
  i monday tuesday wednesday thursday friday saturday sunday english french german spanish italian portuguese dutch
  swedish russian chinese japanese korean greek irish british american canadian mexican indian european african asian`);

const quantifiers = words('many much few fewer several more most less enough such');

/** British English takes them as plurals too. */
const collectives = words(
  'audience band class club committee company council couple crew crowd family government group jury majority police public staff team',
);

export const english: Language = {
  code: 'en',
  negation: words("not n't nt"),
  articles: words('a an the'),
  prepositions: ['in', 'to', 'of', 'on', 'at', 'for', 'with', 'from', 'about', 'by'],
  emptyAuxiliary: words('do does did'),
  degreeWords: words(
    'very too so quite rather really more most less least as enough extremely pretty fairly how much far completely totally',
  ),
  needsSubject: true,
  questionWords: words('what who whom whose which where when why how'),
  demonstratives: words('this that these those'),
  possessives: words('my your his her its our their'),
  leansOn: ({ form, tag, relation }) =>
    /^n['’]?t$/i.test(form) || (tag === 'PART' && relation === 'case') ? 'previous' : undefined,
  // Annotated as adjectives, but they stand where articles do in every language.
  restate: (word) => (word.relation === 'amod' && quantifiers.has(word) ? { relation: 'det' } : undefined),
  isEmptyHelper: (auxiliary, verb) => /^d(o|oes|id)$/i.test(auxiliary.form) || verb.form.endsWith('ing'),
  variableOrders: ['time-and-place'],
  // Adverbs of manner, and some of frequency, may also close the clause: "often drinks tea", "drinks tea often".
  allowsSwap: (first, second) =>
    [
      [first, second],
      [second, first],
    ].some(
      ([adverb, rest]) =>
        adverb.length === 1 &&
        /(^often|^sometimes|ly)$/.test(adverb[0].form) &&
        rest[0].tag === 'VERB' &&
        rest.length > 1,
    ),
  spelling: {
    chat: table(`
      u=you pls=please plz=please thx=thanks tnx=thanks cuz=because coz=because bcoz=because bcuz=because bc=because
      wat=what wut=what ppl=people tho=though thru=through luv=love gud=good nite=night tonite=tonight abt=about
      smth=something tmrw=tomorrow rly=really idk=I+don't+know im=I'm ive=I've youre=you're theyre=they're thats=that's
      whats=what's nt=n't`),
  },
  agreesBySense: (word, cue) => collectives.has(cue) && isVerbal(word) && !/s$/.test(word.form),
  senses: {
    time: words(`
      when now then today yesterday tomorrow tonight soon later early late already always never often sometimes
      usually ago again yet still just recently moment day days week weeks weekend month months year years morning afternoon evening night noon
      midnight hour hours minute minutes time o'clock spring summer autumn winter monday tuesday wednesday
      thursday friday saturday sunday january february march april may june july august september october
      november december`),
    place: words(`
      where here there home abroad outside inside away upstairs downstairs in on at to into onto from under over
      above below behind beside between near through across along towards`),
    recipient: words('to'),
    passive: words(`
      am is are was were be been being 'm 're`),
    agent: words('by'),
  },
  writing: {
    divides:
      /(?<=\p{L})(?=n['’]t$|['’](?:s|m|re|ve|ll|d)$)|(?<=^can)(?=not$)|(?<=^(?:gon|wan))(?=na$)|(?<=^(?:do|does|did|is|are|was|were|has|have|had|would|could|should|ca))(?=nt$)|(?<!^(?:e|co|re|non|pre|post|anti|ex|mid|semi))(?=-)|(?<=(?<!^(?:e|co|re|non|pre|post|anti|ex|mid|semi))-)/giu,
    abbreviations: words('mr mrs ms dr prof st jr sr inc ltd corp vs etc approx dept jan feb aug sept oct nov dec'),
    keepsCapital: (word) => alwaysCapital.has(word),
    join({ left, right, tree }) {
      if (right.tag === 'PART' && right.relation === 'case' && right.plain.startsWith("'")) return { gap: '' };
      const isArticle = left.tag === 'DET' && /^an?$/.test(left.plain);
      const article = VOWEL_SOUND.test(right.plain) ? 'an' : 'a';
      return {
        left: isArticle ? article : /^(ca|wo)$/.test(left.plain) ? fullForm(left, tree) : undefined,
        right: /^(n?')/.test(right.plain) ? fullForm(right, tree) : undefined,
      };
    },
  },
};
