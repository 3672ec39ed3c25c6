import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Each explanation's message, less the sentences that an earlier one has said. */
export function withoutRepeats(explanations: Explanation[]): Map<Explanation, string> {
  const said = new Set<string>();
  const isNew = (sentence: string) => said.size < said.add(sentence.trim()).size;
  const sentencesOf = (message: string) => Array.from(SENTENCES.segment(message), ({ segment }) => segment);
  return new Map(explanations.map((each) => [each, sentencesOf(each.message).filter(isNew).join('').trim()]));
}
