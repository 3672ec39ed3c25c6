import { bucketsOf, COST_UNIT, PROFILE_SIZE, type Profiles } from '../../electron/engine/text/identify.ts';

/** The share of any text that is taken to be names, loans and typos, which no profile explains. */
const UNEXPLAINED = 0.02;

/** From each language's sample sentences. */
export function profilesOf(samples: Map<string, string[]>): Profiles {
  const costs = new Uint8Array(PROFILE_SIZE * samples.size);
  [...samples.values()].forEach((sentences, language) => {
    const counts = new Float64Array(PROFILE_SIZE);
    for (const sentence of sentences) for (const bucket of bucketsOf(sentence)) counts[bucket]++;
    const total = counts.reduce((sum, count) => sum + count);
    counts.forEach((count, bucket) => {
      const share = ((1 - UNEXPLAINED) * count) / total + UNEXPLAINED / PROFILE_SIZE;
      costs[bucket * samples.size + language] = Math.round(-Math.log(share) / COST_UNIT);
    });
  });
  return { codes: [...samples.keys()], costs };
}
