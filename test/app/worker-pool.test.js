import { afterEach, expect, test, vi } from 'vitest';
import { WorkerPool } from '../../electron/workers/worker-pool.ts';

afterEach(() => vi.useRealTimers());

/** A pool of one worker, which notes each request and answers at once. */
function noting() {
  const [requests, listeners] = [[], []];
  const launch = (listener) => {
    listeners.push(listener);
    return {
      send: (request) => requests.push(request) && queueMicrotask(() => listener.onReply({ result: { ok: true } })),
      kill: () => undefined,
    };
  };
  return { pool: new WorkerPool(launch, 1), requests, listeners };
}

test('a worker is sent a setup only when it does not hold it', async () => {
  const { pool, requests, listeners } = noting();
  const check = (modelId, lessons = []) => pool.run('check', { texts: [], setup: { code: 'fr', modelId, lessons } });
  await check('a');
  await check('a');
  await check('b');
  await check('b', [{ kind: 'fine' }]);
  listeners[0].onExit();
  await check('b', [{ kind: 'fine' }]);
  expect(requests.map(({ input }) => input.setup?.modelId)).toEqual(['a', undefined, 'b', 'b', 'b']);
});

test('a held pool starts its jobs when the last hold is over', async () => {
  vi.useFakeTimers();
  const { pool, requests } = noting();
  pool.hold(100);
  const job = pool.run('parse', { texts: [] });
  vi.advanceTimersByTime(90);
  pool.hold(100);
  vi.advanceTimersByTime(90);
  expect(requests).toEqual([]);
  vi.advanceTimersByTime(10);
  await job;
  expect(requests).toHaveLength(1);
});
