/** The entry of a worker process, under either launcher. */
import { answerer } from './answer.ts';
import type { Request } from './protocol.ts';

if (process.send) {
  const answer = answerer((reply) => process.send?.(reply, () => undefined));
  process.on('message', (request: Request) => void answer(request));
  process.on('disconnect', () => process.exit());
} else {
  const answer = answerer((reply) => process.parentPort.postMessage(reply));
  process.parentPort.on('message', ({ data }) => void answer(data as Request));
}
