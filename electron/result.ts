import { Refusal } from './engine/refusal.ts';
import { strings } from './engine/wording/strings.ts';

export interface Failure {
  ok: false;
  /** `fault` is Calque's own. */
  code: Refusal['code'] | 'fault';
  message: string;
}

/** Failures cross between processes as values, because only an error's message would survive being thrown. */
export type Result<Value> = { ok: true; value: Value } | Failure;

const CAUSES: [RegExp, keyof typeof strings.refusals.causes][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'forbidden'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'busy'],
  [/^(ENOENT|ENOTDIR|EEXIST|EISDIR)/, 'misplaced'],
  [/^(EIO|SQLITE_IOERR)/, 'disk'],
];

/** Why a file could not be read or written, to go inside a sentence. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const known = CAUSES.find(([pattern]) => pattern.test(code));
  return known ? strings.refusals.causes[known[1]] : message;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { ok: false, code: error.code, message: error.message };
  return { ok: false, code: 'fault', message: error instanceof Error ? error.message : String(error) };
}

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return failureOf(error);
  }
}

export function valueOf<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw result.code === 'fault' ? new Error(result.message) : new Refusal(result.code, result.message);
}
