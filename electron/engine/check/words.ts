/** Corrections of single words. The reader proposes them, and must like the sentence better for them. */
import { candidatesFor } from '../mistakes/candidates.ts';
import type { Change, Grammar } from '../mistakes/word-kind.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import { calquesIn, explainCalque } from '../mistakes/phrase.ts';
import { isOptionalSubject } from '../mistakes/pronoun.ts';
import { kindOf, WORD_KINDS } from '../mistakes/word-kinds.ts';
import type { Reader } from '../reader/reader.ts';
import type { Doubt, Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { insert, remove, replace, type WordEdit } from '../text/edit.ts';
import { isAllCapitals, isCapitalised } from '../text/letters.ts';
import { isAdded, type Token } from '../text/token.ts';
import { correctionKey, type Proposal } from './correction.ts';

export interface WordContext extends Grammar {
  reader: Reader;
  sides: KnownSides;
}

const logOdds = (probability: number) => Math.log(probability / (1 - probability + 1e-9));

/** Of the words that may be meant, so many are tried in turn. */
const MOST_FORMS = 2;
/** In log-odds. An edit beside another that is this likely is taken for a part of it: "du" for "de le". */
const PART_OF_ONE = 0;

/** Numbers, addresses, names and words with marks of gender are the writer's own. */
function isEditable({ tree }: Reading, at: number): boolean {
  const { form, gap, tag } = tree[at];
  const isName = tag === 'PROPN' && isCapitalised(form);
  const isSuffix = gap === '' && /[\d/@#_.-]$/.test(tree[at - 1]?.form ?? '');
  return (
    /^[-'’]?\p{L}[\p{L}\p{M}'’-]*$/u.test(form) && !isName && !isSuffix && !(isAllCapitals(form) && form.length > 2)
  );
}

/** Correctors cut what is merely wordy, and the reader has learned that from them. Calque cuts only what is wrong. */
function isDispensable({ tree }: Reading, at: number, { language }: Grammar): boolean {
  const { tag, form } = tree[at];
  const isRepeated = [at - 1, at + 1].some((other) => tree[other]?.form === form);
  return isRepeated || !(/^(NOUN|PROPN|VERB|ADJ|NUM)$/.test(tag) || isOptionalSubject(tree, at, language));
}

/** The edits whose probability is above `least`, the likeliest first. */
function likelyEdits(reading: Reading, context: WordContext, least: number): { edit: WordEdit; score: number }[] {
  const { tokens, doubts } = reading;
  const edits = doubts.flatMap((doubt, at) => {
    const isLikely = (type: keyof Doubt) =>
      logOdds(doubt[type]) > least && (type === 'insert' || isEditable(reading, at));
    const chosen = (type: 'replace' | 'insert') =>
      isLikely(type)
        ? context.reader
            .choose(reading, at, type, type === 'replace' ? candidatesFor(tokens[at].form, context) : [])
            .filter(
              ({ form }) =>
                type === 'insert' ||
                (form !== tokens[at].form &&
                  (form !== spellingOf(tokens[at]) || context.language.spelling?.nounCapitals)),
            )
            .slice(0, MOST_FORMS)
            .map(({ form, probability }) => ({
              edit: (type === 'insert' ? insert : replace)(at, form),
              score: logOdds(doubt[type] * probability),
            }))
        : [];
    return [
      ...chosen('insert'),
      ...chosen('replace'),
      ...(isLikely('delete') && isDispensable(reading, at, context)
        ? [{ edit: remove(at), score: logOdds(doubt.delete) }]
        : []),
    ];
  });
  return edits.filter(({ score }) => score > least).sort((a, b) => b.score - a.score);
}

/** Where in `after` the word that was at `at` has gone, or else the next that is still there. */
function placeOf(before: Tree, at: number, after: readonly Token[]): number {
  const kept = before.slice(at).find((word) => !isAdded(word) && after.some(({ start }) => start === word.start));
  return kept ? after.findIndex(({ start }) => start === kept.start) : after.length;
}

function changeOf(edit: WordEdit, before: Tree, after: Tree): Change {
  const place = placeOf(before, edit.at, after);
  if (edit.type === 'delete') return { wrong: before[edit.at], before, after };
  const isThere = after[place]?.start === before[edit.at]?.start && edit.type === 'replace';
  // A word that has fused with the one before it is found there.
  return {
    wrong: edit.type === 'replace' ? before[edit.at] : undefined,
    right: after[isThere ? place : Math.max(0, place - 1)],
    before,
    after,
  };
}

/** How much the reader would like to take an edit back, or to change its word again. */
function doubtAfter(edit: WordEdit, { right, before, after }: Change, { doubts }: Reading): number {
  if (!right) return doubts[placeOf(before, edit.at, after)].insert;
  const doubt = doubts[after.indexOf(right)];
  return doubt.delete + doubt.replace;
}

/** A correction that leaves more doubt than this is no correction. */
const STILL_WRONG = 0.6;

export function wordProposals(reading: Reading, context: WordContext, threshold: number): Proposal[] {
  const least = Math.min(threshold, PART_OF_ONE);
  const likely = likelyEdits(reading, context, least);
  // An insertion is half a place before its word.
  const placeOfEdit = ({ type, at }: WordEdit) => at - (type === 'insert' ? 0.5 : 0);
  return likely
    .filter(({ score }) => score > threshold)
    .map(({ edit, score }) => {
      const part = likely.find(
        (other) =>
          other.score > PART_OF_ONE &&
          [edit, other.edit].filter(({ type }) => type === 'replace').length === 1 &&
          Math.abs(placeOfEdit(other.edit) - placeOfEdit(edit)) <= 1 &&
          placeOfEdit(other.edit) !== placeOfEdit(edit) &&
          isFusion([edit, other.edit], reading.tree, context),
      );
      const edits = part ? [edit, part.edit] : [edit];
      const main = edits.find(({ type }) => type === 'replace') ?? edit;
      return {
        edits,
        margin: score - threshold,
        judge(wrong, right, result) {
          const change = changeOf(main, reading.tree, result.tree);
          if (doubtAfter(main, change, result) > STILL_WRONG) return undefined;
          const kind = kindOf(change, context);
          const key = correctionKey(kind, [
            reading.tree[main.at - 1],
            change.wrong,
            change.right,
            reading.tree[main.at + Number(main.type !== 'insert')],
          ]);
          const explain = () => WORD_KINDS[kind].explain(change, context, context.sides);
          return { kind, edits, wrong, right, key, score, explain };
        },
      };
    });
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

const totalDoubt = ({ doubts }: Reading) =>
  doubts.reduce((sum, doubt) => sum + doubt.replace + doubt.delete + doubt.insert, 0);

/** A set phrase is wrong wherever it stands, but its pattern may have met other words that only look like it. */
const MORE_DOUBT = 1.2;
/** They go before all else, since they mend several words at once. */
const PHRASE_MARGIN = 100;

export const phraseProposals = (reading: Reading, context: WordContext): Proposal[] =>
  calquesIn(reading.tree, context).map(({ setPhrase, edits }) => ({
    edits,
    margin: PHRASE_MARGIN + edits.length,
    judge(wrong, right, result) {
      if (totalDoubt(result) > totalDoubt(reading) + MORE_DOUBT) return undefined;
      const key = correctionKey('phrase', [{ form: setPhrase[0] }]);
      return { kind: 'phrase', edits, wrong, right, key, explain: () => explainCalque(setPhrase, context.sides) };
    },
  }));
