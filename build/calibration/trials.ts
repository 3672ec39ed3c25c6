/** Tries every suggestion alone on sentences whose right form is known. */
import { suggestionsFor, type Checker } from '../../electron/engine/check/checker.ts';
import type { EditClass } from '../../electron/engine/check/confidence.ts';
import type { Signals } from '../../electron/engine/check/correction.ts';
import { phraseProposals } from '../../electron/engine/check/phrases.ts';
import { respellings } from '../../electron/engine/check/spelling.ts';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { withinLimit } from '../../electron/engine/text/sentences.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { changesBetween } from './word-changes.ts';

export interface Sample {
  learner: string;
  correct: string;
}

export interface Trial {
  editClass: EditClass;
  before: Signals;
  /** Left out where its result rules it out. */
  after?: Signals;
  /** Unknown for a change of capitals alone. */
  isRight?: boolean;
}

export interface TriedSentence {
  /** A word list flags it, at any threshold. */
  isListed: boolean;
  trials: Trial[];
}

/** Sentences that are read at a time. A reading is large. */
const SLICE = 200;

async function trySlice(samples: Sample[], checker: Checker): Promise<TriedSentence[]> {
  const { reader, language, speller } = checker;
  const typed = samples.map(({ learner }) => withinLimit(reader.tokenize(learner))[0]);
  const respelt = typed.map((tokens) => (speller ? respellings(tokens, language, speller, () => false) : []));
  const readings = await reader.read(typed.map((tokens, index) => respelt[index].at(-1)?.right ?? tokens));
  const attempts = readings.map((reading, index) =>
    suggestionsFor(reading, respelt[index].length, checker)
      .map((suggestion) => ({ suggestion, right: rewrite(reading.tree, suggestion.edits, language) }))
      .filter(({ right }) => right.length > 0),
  );
  const results = await reader.read(attempts.flat().map(({ right }) => right));

  let next = 0;
  return samples.map(({ learner, correct }, index) => {
    const reading = readings[index];
    const [wanted, made] = [correct, textOf(reading.tokens)].map((text) => new Set(changesBetween(learner, text)));
    const trials = attempts[index].map(({ suggestion, right }): Trial => {
      const changes = new Set(changesBetween(learner, textOf(right))).difference(made);
      const correction = suggestion.judge(reading.tree, right, results[next++]);
      return {
        editClass: suggestion.editClass,
        before: suggestion.signals,
        after: correction && { ...suggestion.signals, ...correction.signals },
        isRight: changes.size > 0 ? changes.isSubsetOf(wanted) : undefined,
      };
    });
    return { isListed: respelt[index].length + phraseProposals(reading, checker).length > 0, trials };
  });
}

export async function tryAll(samples: Sample[], checker: Checker): Promise<TriedSentence[]> {
  const tried: TriedSentence[] = [];
  for (let from = 0; from < samples.length; from += SLICE)
    tried.push(...(await trySlice(samples.slice(from, from + SLICE), checker)));
  return tried;
}
