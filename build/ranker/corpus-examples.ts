/** What the ranker's starting weights are fitted on: the open corpora of corrected sentences. */
import { trueOrderOf, type SentencePair } from '../../electron/engine/mistakes/sentence-pair.ts';
import { attestedWords, examplesIn, foldsOf, pairsOf } from '../../electron/engine/predict/ranker/examples.ts';
import type { Example } from '../../electron/engine/predict/ranker/fit.ts';
import { traitOf } from '../../electron/engine/predict/ranker/occasion.ts';
import { Random } from '../../electron/engine/random.ts';
import { packedLanguages } from '../../electron/packs/packs.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { predictorOf } from './predictors.ts';

/** Of a corpus's sentences with their words in order, about so many are read. All the others are. */
const SAMPLE = 3000;
const LONGEST = 32;
const KEPT = { order: 0.4, words: 0.1 };

export const SETTINGS = { steps: 150, rate: 0.1, pull: 3, parts: 5 };

const isReordered = (pair: SentencePair) => trueOrderOf(pair).some((at, rank) => at !== rank);

/** The examples, and the edits that the corpus attests. Nothing, for a language that has no corpus. */
export async function corpusExamples(data: DataFolder, target: string) {
  const sentences = data.corrected(target, 'train');
  const known = new Set(packedLanguages()).difference(new Set([target]));
  const plain = await predictorOf(target, target, []);
  const pairs = pairsOf(
    sentences.map(({ learner, correct }) => ({ written: learner, right: correct })),
    plain,
  ).map((pair, index) => ({ ...pair, native: sentences[index].native ?? '' }));

  const isUsable = ({ native, right }: (typeof pairs)[number]) => known.has(native) && right.length <= LONGEST;
  const share = Math.min(1, SAMPLE / pairs.filter(isUsable).length);
  const [examples, random] = [new Array<Example[]>(), new Random(1)];
  for (const { part, attested } of foldsOf(pairs, plain))
    for (const [native, own] of Map.groupBy(part.filter(isUsable), ({ native }) => native)) {
      const predictor = await predictorOf(native, target, [{ weights: [], attested }]);
      // How good these writers were is no fact about their language, so it gets a trait that is never used again.
      const level = traitOf(`writers of ${target} from ${native}`);
      for (const [isAll, group] of Map.groupBy(own, isReordered)) {
        const read = group.filter(() => isAll || random.chance(share));
        examples.push(
          (await examplesIn(read, predictor, KEPT, random)).map((example) => ({
            ...example,
            traits: [...example.traits, level],
          })),
        );
      }
    }
  return { examples: examples.flat(), attested: attestedWords(pairs, plain) };
}
