import { Refusal } from './engine/refusal.ts';
import { refusalFor } from './foreign-errors.ts';

export interface Failure {
  ok: false;
  /** `fault` is Calque's own. */
  code: Refusal['code'] | 'fault';
  message: string;
}

/** Failures cross between processes as values, because only an error's message would survive being thrown. */
export type Result<Value> = { ok: true; value: Value } | Failure;

export function failureOf(error: unknown): Failure {
  const refusal = error instanceof Refusal ? error : refusalFor(error);
  if (refusal) return { ok: false, code: refusal.code, message: refusal.message };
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
