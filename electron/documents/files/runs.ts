import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';

/** Characters between two spaces, or two Chinese or Japanese stops. */
const LONGEST_RUN = 50_000;
const RUN = /[^\s。、，！？]+/g;

/** Refuses a "word" so long that the patterns which find words would run out of stack. */
export function checkRuns(text: string): void {
  if (text.length > LONGEST_RUN && text.matchAll(RUN).some(([run]) => run.length > LONGEST_RUN))
    throw new Refusal('input', strings.refusals.text.longRun({ limit: LONGEST_RUN }));
}
