import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../electron/hosts/server.ts';
import { scratchCalque } from '../scratch-calque.ts';

const { calque, discard } = scratchCalque();
let server, url;
beforeAll(async () => (url = new URL((server = await serve(calque, 0)).url)));
afterAll(() => {
  server.close();
  discard();
});

/** With `node:http`, since `fetch` would tidy the path and refuse to set Host. */
async function statusOf(path, { body, ...options } = {}) {
  const [response] = await once(
    request({ host: url.hostname, port: url.port, path, ...options }).end(body),
    'response',
  );
  return response.resume().statusCode;
}
const post = (name, body) => fetch(`${url}api/${name}`, { method: 'POST', body }).then((response) => response.json());

test('serves the page on loopback, under a strict content policy', async () => {
  const response = await fetch(url);
  expect([url.hostname, response.status]).toEqual(['127.0.0.1', 200]);
  expect(response.headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
});

test('performs operations, and answers bad ones with a failure', async () => {
  expect(await post('languages', '{}')).toMatchObject({
    ok: true,
    value: expect.arrayContaining([expect.objectContaining({ code: 'fr' })]),
  });
  expect(await post('check', '{"target": 7}')).toMatchObject({
    ok: false,
    code: 'usage',
    message: expect.stringContaining('“Target language” is missing'),
  });
  expect(await post('constructor', '{}')).toMatchObject({ ok: false, message: 'Unknown operation.' });
  expect(await post('check', '{')).toMatchObject({ ok: false, message: 'The request is not JSON.' });
});

test('the secret is needed, and is new at every launch', async () => {
  const other = await serve(calque, 0);
  other.close();
  expect(await statusOf('/')).toBe(403);
  expect(await statusOf('/api/languages', { method: 'POST', body: '{}' })).toBe(403);
  expect(await statusOf(new URL(other.url).pathname)).toBe(403);
});

test('a foreign Host or Origin is refused even with the secret', async () => {
  const call = (headers) => statusOf(`${url.pathname}api/languages`, { method: 'POST', body: '{}', headers });
  expect(await call({ origin: url.origin })).toBe(200);
  expect(await call({ origin: 'https://site.example' })).toBe(403);
  expect(await call({ host: `site.example:${url.port}` })).toBe(403);
});

test.each(['../main/cli.js', '..%2Fmain%2Fcli.js', '%'])('nothing outside the renderer is served: %s', async (path) => {
  expect(await statusOf(url.pathname + path)).toBe(404);
});

test('a port that is taken gets a message', () =>
  expect(serve(calque, Number(url.port))).rejects.toThrow(/Choose another/));
