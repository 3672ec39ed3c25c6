/** The entry of a worker process, under either launcher. */
import { answer } from './answer.ts';
import type { Request } from './protocol.ts';

if (process.send) {
  process.on('message', (request: Request) => void answer(request, (reply) => process.send?.(reply, () => undefined)));
  process.on('disconnect', () => process.exit());
} else {
  process.parentPort.on(
    'message',
    ({ data }) => void answer(data as Request, (reply) => process.parentPort.postMessage(reply)),
  );
}
