import { notices } from './notices.svelte.ts';
import { bridge } from './send.ts';

const flushes = new Set<() => Promise<void>>();
let hasWarned = false;

/** The window waits for `flush` before it closes. Returns the function that withdraws it. */
export function onClosing(flush: () => Promise<void>): () => void {
  flushes.add(flush);
  return () => void flushes.delete(flush);
}

/** A failure is shown and keeps the window open, once: closing it again gives up what could not be saved. */
async function flushAll(): Promise<boolean> {
  const results = await Promise.allSettled(Array.from(flushes, async (flush) => flush()));
  const failure = results.find((result) => result.status === 'rejected');
  const mayClose = !failure || hasWarned;
  hasWarned = failure !== undefined;
  if (failure) await notices.guard(() => Promise.reject(failure.reason as Error));
  return mayClose;
}

if (bridge) bridge.onClosing(flushAll);
// A browser waits for nothing, but hides a page before it closes it.
else globalThis.document?.addEventListener('visibilitychange', () => document.hidden && void flushAll());
