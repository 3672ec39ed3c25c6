import { attempt } from '../result.ts';
import { jobs } from './jobs.ts';
import type { Reply, Request } from './protocol.ts';

export async function answer({ job, input }: Request, reply: (reply: Reply) => void): Promise<void> {
  const run = jobs[job] as (input: unknown, report: (progress: number) => void) => Promise<unknown>;
  reply({ result: await attempt(() => run(input, (progress) => reply({ progress }))) });
}
