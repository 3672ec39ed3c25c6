/** Words that cannot agree with their cue, however the lexicon reads the two. */
import { conflicts, differInAgreement, entriesFor, otherForms } from '../languages/lexicon/inflect.ts';
import type { LexiconEntry, Lexicon } from '../languages/lexicon/lexicon.ts';
import { isNominal, isVerbal, under, type Tree, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { replace, type WordEdit } from '../text/edit.ts';
import { MODIFIER, roleOf } from './agreement.ts';

/** A word and its cue. If they clash, there are cures: each is the forms that one of the two might take instead. */
export interface Concord {
  /** Pairs that go by one name clash about equally often in correct text. */
  rule: string;
  at: number;
  cue: number;
  cures: WordEdit[][];
  /** The words that outvote the cue. */
  witnesses?: number[];
}

type Values = LexiconEntry['features'];

const CLASSES: Partial<Record<string, RegExp>> = {
  DET: /^(DET|PRON|ADJ|NUM)$/,
  ADP: /^(ADP|DET)$/,
  ADJ: /^(ADJ|VERB|DET)$/,
  VERB: /^(VERB|AUX)$/,
  AUX: /^(VERB|AUX)$/,
  NOUN: /^NOUN$/,
  PRON: /^PRON$/,
};

/** All that the lexicon allows a word of its class to be. A noun is of the third person. */
function readingsOf(word: Word, lexicon: Lexicon): LexiconEntry[] {
  const isPlausible = ({ features: { VerbForm, Mood } }: LexiconEntry) =>
    !isVerbal(word) || (VerbForm === word.features.VerbForm && [undefined, 'Ind', word.features.Mood].includes(Mood));
  return lexicon
    .entriesOf(spellingOf(word))
    .filter((entry) => CLASSES[word.tag]?.test(entry.tag) && isPlausible(entry))
    .map((entry) => (word.tag === 'NOUN' ? { ...entry, features: { ...entry.features, Person: '3' } } : entry));
}

/** Its determiner narrows what a noun can be, and so does being a subject. Only the reader knows the number of a name. */
function cueReadings(tree: Tree, cue: number, isSubject: boolean, lexicon: Lexicon): Values[] {
  const word = tree[cue];
  if (word.tag === 'PROPN')
    return isSubject && word.features.Number ? [{ Number: word.features.Number, Person: '3' }] : [];
  const all = readingsOf(word, lexicon).map(({ features }) => features);
  if (!isSubject) return word.tag === 'NOUN' ? all : [];
  const determiners = under(tree, cue, /^det/).flatMap((det) => readingsOf(tree[det], lexicon));
  const asSubject = all.filter(({ Case = 'Nom' }) => Case === 'Nom');
  const determined = asSubject.filter((features) =>
    determiners.some((det) => conflicts(det.features, features).length === 0),
  );
  return determined.length > 0 ? determined : asSubject;
}

function concordAt(tree: Tree, at: number, lexicon: Lexicon): Concord | undefined {
  const word = tree[at];
  const own = /^(NOUN|PRON)$/.test(word.tag) ? [] : readingsOf(word, lexicon);
  if (own.length === 0) return undefined;
  const { id, cue } = roleOf(tree, at, own[0]);
  const isAttribute = MODIFIER.test(word.relation);
  // Nouns that are joined agree as one plural.
  if (cue === undefined || cue < 0 || under(tree, cue, /^conj/).length > 0) return undefined;
  const cues = cueReadings(tree, cue, !isAttribute, lexicon);
  const shared = ['Gender', 'Number', ...(isAttribute ? ['Case'] : id === 'verb-agreement' ? ['Person'] : [])];
  const shows = ({ features }: LexiconEntry) => shared.some((name) => features[name]);
  const fellowsOf = (entry: LexiconEntry) =>
    otherForms(entry, lexicon).filter((other) => differInAgreement(other, entry));
  const isInflected = (entry: LexiconEntry) =>
    shows(entry) || (entry.features.VerbForm === 'Fin' && fellowsOf(entry).some(shows));
  if (cues.length === 0 || !own.every(isInflected)) return undefined;

  // "Go" is for every subject that "goes" is not for.
  const agrees = (entry: LexiconEntry, others: Values[]): boolean =>
    others.some((other) =>
      shows(entry)
        ? conflicts(entry.features, other, shared).length === 0
        : !fellowsOf(entry).some((fellow) => shows(fellow) && other.Number && agrees(fellow, [other])),
    );
  const isFar = tree.slice(Math.min(at, cue) + 1, Math.max(at, cue)).some(isNominal);
  const helper = isVerbal(word) && id !== 'verb-agreement' ? under(tree, at, /^aux/).at(-1) : undefined;
  const rule = [
    id,
    tree[cue].tag === 'PRON'
      ? spellingOf(tree[cue])
      : tree[cue].tag === 'PROPN'
        ? 'name'
        : isFar
          ? 'far'
          : cue < at
            ? 'after'
            : 'before',
    isAttribute ? 'attribute' : helper === undefined ? word.tag : entriesFor(tree[helper], lexicon)[0]?.lemma,
  ].join(' ');
  if (own.some((entry) => agrees(entry, cues))) return { rule, at, cue, cures: [] };

  const formsFor = (position: number, entries: LexiconEntry[], others: Values[]) => {
    const fitting = entries.flatMap(fellowsOf).filter((fellow) => agrees(fellow, others));
    return Array.from(new Set(fitting.map(({ form }) => form)), (form) => replace(position, form));
  };
  const features = own.map((entry) => entry.features);
  const ofNoun = isAttribute ? formsFor(cue, entriesFor(tree[cue], lexicon), features) : [];
  return { rule, at, cue, cures: [formsFor(at, own, cues), ofNoun].filter(({ length }) => length > 0) };
}

/** Whether the word at `at` cannot agree with its cue, if it has this form. */
export const clashesAs = (form: string, tree: Tree, at: number, lexicon?: Lexicon) =>
  Boolean(lexicon && concordAt(tree.with(at, { ...tree[at], form }), at, lexicon)?.cures.length);

export function concordsIn(tree: Tree, lexicon?: Lexicon): Concord[] {
  const concords = lexicon ? tree.flatMap((_, at) => concordAt(tree, at, lexicon) ?? []) : [];
  // Where a determiner and the verb both go against their noun, it is the noun that is wrong: "les chat mangent".
  return concords.map((concord) => {
    const clashing = concords.filter(({ cue, cures }) => cue === concord.cue && cures.length > 0);
    const isOfCue = ([{ at }]: WordEdit[]) => at === concord.cue;
    const isOutvoted =
      clashing.some(({ at }) => isVerbal(tree[at])) && clashing.some(({ cures }) => cures.some(isOfCue));
    return isOutvoted
      ? { ...concord, cures: concord.cures.filter(isOfCue), witnesses: clashing.map(({ at }) => at) }
      : concord;
  });
}
