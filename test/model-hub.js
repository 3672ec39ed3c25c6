import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';

const FILES = [
  ...['config', 'generation_config', 'tokenizer', 'tokenizer_config'].map((name) => `${name}.json`),
  ...['encoder_model', 'decoder_model_merged'].map((name) => `onnx/${name}_quantized.onnx`),
];

const digest = (kind, ...parts) => parts.reduce((hash, part) => hash.update(part), createHash(kind)).digest('hex');

function sibling(rfilename, content) {
  const size = content.length;
  if (rfilename.endsWith('.onnx'))
    return { rfilename, size, blobId: 'a pointer', lfs: { sha256: digest('sha256', content) } };
  return { rfilename, size, blobId: digest('sha1', `blob ${size}\0`, content) };
}

/**
 * Stands in for the model hub, on loopback, for the length of a suite. It has every OPUS-MT model but en-de. As on the
 * hub, files are at a commit, and come by way of a redirection.
 */
export function modelHub(contentOf) {
  const hub = {};
  beforeEach(() => {
    Object.assign(hub, { requests: [], commit: 'a'.repeat(40), isMirror: false, onDownload: undefined });
  });
  const server = createServer(({ method, url, headers }, response) => {
    hub.requests.push([method, url, headers.range].join(' ').trim());
    const bytesOf = (file) => Buffer.from(contentOf(file));
    if (url.includes('opus-mt-en-de')) return response.writeHead(401).end();
    if (url.startsWith('/api/models/')) {
      const siblings = FILES.map((file) => (hub.isMirror ? { rfilename: file } : sibling(file, bytesOf(file))));
      return response.end(JSON.stringify({ sha: hub.commit, siblings }));
    }
    const [, named] = url.split(`/resolve/${hub.commit}/`);
    if (named) return response.writeHead(302, { Location: `/cdn/${named}` }).end();
    if (!url.startsWith('/cdn/')) return response.writeHead(404).end();

    const file = url.slice('/cdn/'.length);
    const from = hub.isMirror ? 0 : Number(/\d+/.exec(headers.range) ?? 0);
    const content = bytesOf(file).subarray(from);
    response.writeHead(from > 0 ? 206 : 200, { 'Content-Length': content.length });
    if (method === 'GET' && hub.onDownload && file.includes('decoder')) hub.onDownload(response, content);
    else response.end(content);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    hub.requests = [];
    hub.port = server.address().port;
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.port}`);
    for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '127.0.0.1');
  });
  afterAll(() => server.close().closeAllConnections());
  return hub;
}
