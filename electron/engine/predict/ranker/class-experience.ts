/** Trains the ranker further on one class's corrected sentences. */
import { Random } from '../../random.ts';
import type { Predictor } from '../mistakes.ts';
import { attestedWords, examplesIn, foldsOf, pairsOf, type Corrected } from './examples.ts';
import { fitWeights, type Example } from './fit.ts';
import { traitOf } from './occasion.ts';
import type { Experience } from './ranker.ts';

const SETTINGS = { steps: 80, rate: 0.08, pull: 6 };
const KEPT = { order: 0.5, words: 0.3 };
/** That a class makes many mistakes, or that only some were confirmed, says nothing of which they make. */
const LEVEL = ['class', 'its level', 'its teacher', 'its marking'].map(traitOf);

export async function experienceOf(sentences: Corrected[], predictor: Predictor): Promise<Experience> {
  const pairs = pairsOf(sentences, predictor);
  const [examples, random] = [new Array<Example[]>(), new Random(1)];
  for (const { part, attested } of foldsOf(pairs, predictor)) {
    const ranker = predictor.ranker.with({ weights: [], attested });
    examples.push(await examplesIn(part, { ...predictor, ranker }, KEPT, random));
  }
  const weights = fitWeights(
    examples.flat().map((example) => ({ ...example, traits: [...example.traits, ...LEVEL] })),
    SETTINGS,
  );
  return { weights: weights.filter(([trait]) => !LEVEL.includes(trait)), attested: attestedWords(pairs, predictor) };
}
