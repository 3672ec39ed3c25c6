/** The edits that the reader's own doubts suggest. */
import { candidatesFor } from '../mistakes/candidates.ts';
import { clashesAs } from '../mistakes/clashes.ts';
import type { Grammar } from '../mistakes/word-kind.ts';
import type { Doubt, Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { insert, remove, replace, type WordEdit } from '../text/edit.ts';
import { capitalise, isAllCapitals, isCapitalised, withoutAccents } from '../text/letters.ts';
import type { Token } from '../text/token.ts';
import { logOdds, type Scored, type WordContext } from './word-edits.ts';

/** Of the words that may be meant, so many are tried in turn. */
const MOST_FORMS = 2;
/** Where the reader wavers between words, several are often right, so a choice counts for less than the doubt. */
const CHOICE = 0.7;
/** If the lexicon rules out nearly all that the reader would choose, the rest does not become sure. */
const LEAST_LEFT = 0.2;
/** In log-odds. An edit beside another that is this likely is taken for a part of it: "du" for "de le". */
const PART_OF_ONE = 0;
/** Where no word seems even this likely to be missing, a prefix was merely one too many. */
const SOME_GAP = 0.2;

/** Numbers, addresses, names and words with marks of gender are the writer's own. */
function isEditable({ tree }: Reading, at: number, { language }: Grammar): boolean {
  const { form, gap, tag } = tree[at];
  const isName = tag === 'PROPN' && isCapitalised(form) && !language.declinesNames;
  const isSuffix = gap === '' && /[\d/@#_.-]$/.test(tree[at - 1]?.form ?? '');
  return (
    /^[-'’]?\p{L}[\p{L}\p{M}'’-]*$/u.test(form) && !isName && !isSuffix && !(isAllCapitals(form) && form.length > 2)
  );
}

/** Correctors cut what is merely wordy, and the reader has learned that from them. Calque cuts only what is wrong. */
function isDispensable({ tree }: Reading, at: number): boolean {
  const { tag, form } = tree[at];
  const isRepeated = [at - 1, at + 1].some((other) => tree[other]?.form === form);
  return isRepeated || !/^(NOUN|PROPN|VERB|ADJ|NUM)$/.test(tag);
}

/** A capital counts only where nouns have one, and an accent on it only where capitals take them. "Oe" will do for "œ", and the Swiss "ss" for "ß". */
function isChange(token: Token, form: string, { language: { spelling } }: Grammar): boolean {
  const isBareCapital = spelling?.bareCapitals && withoutAccents(capitalise(form)[0]) + form.slice(1) === token.form;
  const isLigature = /[œß]/.test(form) && form.replace('œ', 'oe').replaceAll('ß', 'ss') === spellingOf(token);
  return (
    form !== token.form &&
    !isBareCapital &&
    !isLigature &&
    (form !== spellingOf(token) || spelling?.nounCapitals !== undefined)
  );
}

/** The reader knows the gender of few nouns. Where a word clashes with its cue, the lexicon rules out the forms that do too. */
function replacementsFor(reading: Reading, at: number, context: WordContext) {
  const { tree } = reading;
  const choices = context.reader
    .choose(reading, at, 'replace', candidatesFor(tree[at].form, context))
    .filter(({ form }) => isChange(tree[at], form, context));
  const clashes = ({ form }: { form: string }) => clashesAs(form, tree, at, context.lexicon);
  const barred = clashes(tree[at]) ? choices.filter(clashes) : [];
  const left = 1 - barred.reduce((sum, { probability }) => sum + probability, 0);
  return choices
    .filter((choice) => !barred.includes(choice))
    .map(({ form, probability }) => ({ form, probability: probability / Math.max(left, LEAST_LEFT) }));
}

/** The edits whose probability is above `least`, the likeliest first. */
function likelyEdits(reading: Reading, context: WordContext, least: number): { edit: WordEdit; score: number }[] {
  const edits = reading.doubts.flatMap((doubt, at) => {
    const isLikely = (type: keyof Doubt) =>
      logOdds(doubt[type]) > least && (type === 'insert' || isEditable(reading, at, context));
    const chosen = (type: 'replace' | 'insert') =>
      (!isLikely(type)
        ? []
        : type === 'insert'
          ? context.reader.choose(reading, at, type, [])
          : replacementsFor(reading, at, context)
      )
        .slice(0, MOST_FORMS)
        .map(({ form, probability }) => ({
          edit: (type === 'insert' ? insert : replace)(at, form),
          score: logOdds(doubt[type] * probability ** CHOICE),
        }));
    return [
      ...chosen('insert'),
      ...chosen('replace'),
      ...(isLikely('delete') && isDispensable(reading, at) ? [{ edit: remove(at), score: logOdds(doubt.delete) }] : []),
    ];
  });
  return edits.filter(({ score }) => score > least).sort((a, b) => b.score - a.score);
}

/** Whether two edits turn an adposition and its article into one word, or one such word into two. */
function isFusion(edits: WordEdit[], tree: Tree, { language }: Grammar): boolean {
  const forms = edits.flatMap((edit) => (edit.type === 'replace' ? [edit.form, spellingOf(tree[edit.at])] : []));
  const other = edits.find(({ type }) => type !== 'replace') as WordEdit;
  const word = other.type === 'delete' ? tree[other.at] : other;
  return (
    forms.some((form) => language.writing?.fusedArticles?.has(form)) &&
    Boolean(language.articles?.has(word) || language.prepositions?.includes(spellingOf(word)))
  );
}

/** A prefix that leaves its verb goes where the reader most misses a word: "ich stehe früh auf". */
function prefixLeftBy(edit: WordEdit, { tokens, doubts }: Reading, { language }: Grammar): WordEdit | undefined {
  if (edit.type !== 'replace' || !spellingOf(tokens[edit.at]).endsWith(edit.form)) return undefined;
  const prefix = { form: spellingOf(tokens[edit.at]).slice(0, -edit.form.length) };
  const gaps = doubts.map((doubt, at) => (at > edit.at ? doubt.insert : 0));
  const isSeparated = language.separablePrefixes?.has(prefix) && Math.max(...gaps) > SOME_GAP;
  return isSeparated ? insert(gaps.indexOf(Math.max(...gaps)), prefix.form) : undefined;
}

export function doubtedEdits(reading: Reading, context: WordContext, least: number): Scored[] {
  const likely = likelyEdits(reading, context, least);
  // An insertion is half a place before its word.
  const placeOf = ({ type, at }: WordEdit) => at - (type === 'insert' ? 0.5 : 0);
  return likely.map(({ edit, score }) => {
    const part = likely.find(
      (other) =>
        other.score > PART_OF_ONE &&
        [edit, other.edit].filter(({ type }) => type === 'replace').length === 1 &&
        [0.5, 1].includes(Math.abs(placeOf(other.edit) - placeOf(edit))) &&
        isFusion([edit, other.edit], reading.tree, context),
    );
    const other = part?.edit ?? prefixLeftBy(edit, reading, context);
    return { edits: other ? [edit, other] : [edit], score, signals: { choice: Math.min(7, score) } };
  });
}
