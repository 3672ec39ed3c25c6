import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { perform } from '../api.ts';
import type { Calque } from '../app/calque.ts';
import { LIMITS } from '../engine/limits.ts';
import { Refusal } from '../engine/refusal.ts';
import { rendererFile, SECURITY_HEADERS } from './renderer-files.ts';

const LARGEST_REQUEST = 4 * LIMITS.fileBytes;

const refused = (status: number, message: string) =>
  Response.json({ ok: false, code: 'usage', message }, { status, headers: SECURITY_HEADERS });

async function respond(calque: Calque, secret: string, request: IncomingMessage): Promise<Response> {
  // Host stops a site that has rebound its name to this machine; Origin stops one that posts from its own.
  const { host = '', origin, 'content-length': length = Infinity } = request.headers;
  const isOwnHost = [`127.0.0.1:${request.socket.localPort}`, `localhost:${request.socket.localPort}`].includes(host);
  if (!isOwnHost || (origin !== undefined && origin !== `http://${host}`))
    return refused(403, 'Calque answers only its own page.');

  const [, given = '', path] = /^\/([^/?]*)(\/[^?]*)/.exec(request.url ?? '') ?? [];
  if (Buffer.byteLength(given) !== secret.length || !timingSafeEqual(Buffer.from(given), Buffer.from(secret)))
    return refused(403, 'Open the address that “calque serve” printed. It changes at every launch.');

  if (request.method === 'GET') return rendererFile(path);
  if (request.method !== 'POST' || !path.startsWith('/api/')) return refused(405, 'Operations are posted to api/NAME.');
  if (Number(length) > LARGEST_REQUEST)
    return refused(413, `A request must state its length, at most ${LARGEST_REQUEST / 1e6} MB.`);
  return json(request).then(
    async (input) =>
      Response.json(await perform(calque, path.slice('/api/'.length), input), { headers: SECURITY_HEADERS }),
    () => refused(400, 'The request is not JSON.'),
  );
}

/** Serves the renderer and the operations on loopback, under a path that is a new secret at every launch. */
export async function serve(calque: Calque, port: number): Promise<{ url: string; close(): void }> {
  const secret = randomBytes(18).toString('base64url');
  const server = createServer((request, reply) => {
    void respond(calque, secret, request).then(async (response) => {
      reply.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.bytes());
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new Refusal(
      'input',
      `Cannot serve on port ${port} (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
    );
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`,
    close: () => server.close().closeAllConnections(),
  };
}
