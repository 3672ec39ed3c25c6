import { setLocale } from '../engine/wording/locale.ts';
import { attempt } from '../result.ts';
import { jobs } from './jobs.ts';
import type { Reply, Request } from './protocol.ts';

/** One worker's way of answering. It keeps the last setup, which is large and seldom changes. */
export function answerer(reply: (reply: Reply) => void) {
  let setup: unknown;
  return async ({ job, input, hasSameSetup, locale }: Request): Promise<void> => {
    setLocale(locale);
    if ('setup' in input) ({ setup } = input);
    const whole = hasSameSetup ? { ...input, setup } : input;
    reply({ result: await attempt<unknown>(() => jobs[job](whole as never, (progress) => reply({ progress }))) });
  };
}
