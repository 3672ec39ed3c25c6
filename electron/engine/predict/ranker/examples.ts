/** Turns corrected sentences into what the ranker learns from. */
import { attestedIn, type AttestedEdit } from '../../mistakes/attested.ts';
import { pairOf, type SentencePair } from '../../mistakes/sentence-pair.ts';
import type { Grammar } from '../../mistakes/word-kind.ts';
import type { Random } from '../../random.ts';
import { folded } from '../../text/letters.ts';
import { PREDICTED_KINDS, undoneByChecker, type Predictor } from '../mistakes.ts';
import type { Example } from './fit.ts';
import { madeIn } from './made.ts';

export interface Corrected {
  written: string;
  right: string;
}

/** Of the mistakes that were not made, the share that is learned from. */
type Kept = Record<'order' | 'words', number>;

/** Sentences that are read at a time. A reading is large. */
const SLICE = 100;

/** Names and slips of the pen are no pattern, and are not to be kept. */
export function attestedWords(pairs: SentencePair[], { language, lexicon }: Grammar): AttestedEdit[] {
  const isWord = (form: string) =>
    lexicon
      ? [...lexicon.entriesOf(form), ...lexicon.behind(form)].some(({ tag }) => tag !== 'PROPN')
      : form.length === 1;
  return attestedIn(pairs, language).filter(
    ([right, written]) =>
      folded(right) !== folded(written) && isWord(right) && (written === '' || isWord(written.replace(/^\+/, ''))),
  );
}

export const pairsOf = (sentences: Corrected[], { reader }: Pick<Predictor, 'reader'>) =>
  sentences.map(({ written, right }) => pairOf(reader.tokenize(written), reader.tokenize(right)));

/** A mistake that the checker would let pass counts as not made, since it could never be shown. */
export async function examplesIn(pairs: SentencePair[], predictor: Predictor, kept: Kept, random: Random) {
  const { reader, ranker } = predictor;
  const examples: Example[] = [];
  for (let from = 0; from < pairs.length; from += SLICE) {
    const slice = pairs.slice(from, from + SLICE);
    const readings = await reader.read(slice.map(({ right }) => right));
    const occasions = readings.flatMap((reading, index) => {
      const wasMade = madeIn(slice[index].wrong, reading.tokens);
      return ranker
        .occasionsIn(reading, predictor, PREDICTED_KINDS)
        .map((occasion) => ({ reading, occasion, wasWritten: occasion.edits.every(wasMade) }));
    });
    const undone = await undoneByChecker(
      occasions.filter(({ wasWritten }) => wasWritten),
      predictor,
    );
    const made = new Set(undone.map(({ occasion }) => occasion));
    for (const { occasion } of occasions) {
      const { traits, kind } = occasion;
      const share = made.has(occasion) ? 1 : kept[kind === 'order' ? kind : 'words'];
      if (random.chance(share))
        examples.push({ traits, prior: ranker.scoreOf(occasion), wasMade: made.has(occasion), weight: 1 / share });
    }
  }
  return examples;
}

const FOLDS = 4;

/** An edit that was counted in a sentence would seem a sure guide to it, so each part comes with the edits of the others. */
export function* foldsOf<Pair extends SentencePair>(pairs: Pair[], grammar: Grammar) {
  for (let fold = 0; fold < FOLDS; fold++) {
    // In runs, which keeps most writers to one part.
    const { part = [], others = [] } = Object.groupBy(pairs, (_, index) =>
      Math.floor((FOLDS * index) / pairs.length) === fold ? 'part' : 'others',
    );
    yield { part, attested: attestedWords(others, grammar) };
  }
}
