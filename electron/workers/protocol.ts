import type { Locale } from '../engine/wording/locale.ts';
import type { Result } from '../result.ts';
import type { JobName } from './jobs.ts';

/** A worker is given one at a time. */
export interface Request {
  job: JobName;
  input: object;
  /** The input's `setup` is left out, since it is that of the worker's last job to have one. */
  hasSameSetup?: true;
  locale: Locale;
}

export type Reply = { progress: number } | { result: Result<unknown> };

/** A running worker, from the outside. */
export interface Channel {
  send(request: Request): void;
  kill(): void;
}

/** Starts a worker. `onExit` is called when it ends, for whatever reason. */
export type Launcher = (listener: { onReply: (reply: Reply) => void; onExit: () => void }) => Channel;
