import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { knownModelFor } from '../../electron/translation/known-models.ts';
import { modelHub } from '../model-hub.js';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';
import { tinyMarian } from '../translation/tiny-marian.js';

const MODEL = tinyMarian({ source_lang: 'en', target_lang: 'fr+es+pt+pt_BR' });
const DECODER = 'onnx/decoder_model_merged_quantized.onnx';

const hub = modelHub((file) => MODEL[file]);
const { send, dataFolder, discard } = scratchCalque();
const scratch = scratchFolder();
afterAll(() => (discard(), rmSync(scratch, { recursive: true })));

const pair = { native: 'en', target: 'pt' };
const stored = () => readdirSync(join(dataFolder, 'translators'));
afterEach(() => send('removeTranslator', pair));

test.each([
  ['en', 'fr', 'en-fr'],
  ['en', 'pt', 'en-ROMANCE'],
  ['pt', 'en', 'ROMANCE-en'],
  ['lt', 'en', 'bat-en'],
  ['nb', 'de', 'no-de'],
  ['nl', 'sv', 'gem-gem'],
])('from %s into %s, the model is %s', (native, target, name) =>
  expect(knownModelFor({ native, target })).toBe(`Xenova/opus-mt-${name}`),
);

describe('the hub', () => {
  test('is not asked for a pair with no known model', async () => {
    const unserved = { native: 'en', target: 'lt' };
    expect(await send('translator', unserved)).toEqual({ isOnHub: false });
    await expect(send('lookUpTranslator', unserved)).rejects.toThrow(
      'no model to download from English into Lithuanian',
    );
    expect(hub.requests).toEqual([]);
  });

  test.each([false, true])('gives a model’s size, and names one that it lacks (a mirror: %s)', async (isMirror) => {
    hub.isMirror = isMirror;
    const bytes = Object.values(MODEL).reduce((sum, content) => sum + Buffer.byteLength(content), 0);
    expect(await send('lookUpTranslator', pair)).toEqual({ name: 'Xenova/opus-mt-en-ROMANCE', bytes });
    await expect(send('lookUpTranslator', { native: 'en', target: 'de' })).rejects.toThrow(
      'not offer Xenova/opus-mt-en-de',
    );
  });

  const download = (env) =>
    promisify(execFile)(process.execPath, ['bin/calque.js', 'translator', '--native=en', '--target=pt', '--download'], {
      env: { ...process.env, CALQUE_DATA_DIR: join(scratch, 'data'), ...env },
    });

  test('is reached through the system’s proxy', async () => {
    const proxy = createServer().on('connect', (_, socket) => {
      proxy.wasUsed = true;
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket
        .on('error', () => undefined)
        .pipe(connect(hub.port, '127.0.0.1'))
        .pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const address = `http://127.0.0.1:${proxy.address().port}`;
    const { stdout } = await download({ http_proxy: address, HTTP_PROXY: address, no_proxy: '', NO_PROXY: '' });
    expect([stdout, proxy.wasUsed]).toEqual(['Xenova/opus-mt-en-ROMANCE\n', true]);
  });

  test('is not asked where the runtime does not load', async () => {
    // ONNX Runtime has no addon for this processor, as it has none for an Intel Mac's.
    const preload = join(scratch, 'other-processor.cjs');
    writeFileSync(preload, "if (process.send) Object.defineProperty(process, 'arch', { value: 'mips' });");
    await expect(download({ NODE_OPTIONS: `--require ${JSON.stringify(preload)}` })).rejects.toThrow('cannot run here');
    expect(hub.requests).toEqual([]);
  });
});

describe('a download', () => {
  async function breakOff() {
    const part = join(dataFolder, 'translators', 'en_pt.part', hub.commit, DECODER);
    hub.onDownload = async (response, content) => {
      response.write(content.subarray(0, 20));
      await expect.poll(() => statSync(part, { throwIfNoEntry: false })?.size).toBe(20);
      response.destroy();
    };
    await expect(send('downloadTranslator', pair)).rejects.toThrow('cannot be reached');
    expect((await send('translator', pair)).name).toBeUndefined();
    Object.assign(hub, { requests: [], onDownload: undefined });
  }
  const fetched = () => hub.requests.filter((request) => request.startsWith('GET /cdn/'));

  test('shows its progress, and leaves nothing behind when it is cancelled', async () => {
    hub.onDownload = (response, content) => response.write(content.subarray(0, 20));
    const download = send('downloadTranslator', pair);
    expect((await send('translator', pair)).downloaded).toBe(0);
    await expect.poll(async () => (await send('translator', pair)).downloaded).toBeGreaterThan(0.5);
    await expect(send('downloadTranslator', pair)).rejects.toThrow('already being downloaded');
    await Promise.all([expect(download).rejects.toMatchObject({ code: 'cancelled' }), send('cancelDownload', pair)]);
    expect([await send('translator', pair), stored()]).toEqual([{ isOnHub: true }, []]);
  });

  test.each([false, true])(
    'that broke off goes on from there (with a mirror that has no ranges: %s)',
    async (isMirror) => {
      await breakOff();
      hub.isMirror = isMirror;
      await send('downloadTranslator', pair);
      expect([fetched(), stored()]).toEqual([[`GET /cdn/${DECODER} bytes=20-`], ['en_pt']]);
    },
  );

  test('begins again if the model has changed meanwhile', async () => {
    await breakOff();
    hub.commit = 'b'.repeat(40);
    await send('downloadTranslator', pair);
    expect([fetched().length, stored()]).toEqual([6, ['en_pt']]);
  });

  test('that arrives damaged is refused, and the next succeeds', async () => {
    hub.onDownload = (response, content) => response.end(Buffer.from(content).reverse());
    await expect(send('downloadTranslator', pair)).rejects.toThrow(`${DECODER} arrived damaged`);
    hub.onDownload = undefined;
    await send('downloadTranslator', pair);
    expect(stored()).toEqual(['en_pt']);
  });

  test('translates into the language that was asked for, without the hub, until it is removed', async () => {
    await send('downloadTranslator', pair);
    hub.requests = [];
    expect(await send('translate', { ...pair, text: 'Hello.' })).toBe('olá');
    await send('removeTranslator', pair);
    expect([hub.requests, stored()]).toEqual([[], []]);
    await expect(send('translate', { ...pair, text: 'Hello.' })).rejects.toThrow('no translation model');
  });
});

describe('a folder', () => {
  function folderFor(source_lang, target_lang) {
    const folder = join(scratch, `${source_lang}-${target_lang}`);
    for (const [file, content] of Object.entries(tinyMarian({ source_lang, target_lang }))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), content);
    }
    return folder;
  }

  test.each([
    ['tl', 'en', 'tl', 'en', 'hello'],
    ['lt', 'en', 'bat', 'eng', 'hello'],
    ['nb', 'de', 'no', 'de', 'hello'],
    ['en', 'zh', 'eng', 'zho', '你好'],
  ])(
    'serves from %s into %s with a model for %s and %s, and is never deleted',
    async (native, target, from, into, said) => {
      const folder = folderFor(from, into);
      await send('chooseTranslator', { native, target, folder });
      expect(await send('translate', { native, target, text: 'Hello.' })).toBe(said);
      await send('removeTranslator', { native, target });
      expect(existsSync(join(folder, 'config.json'))).toBe(true);
    },
  );

  test('must hold a whole model for the pair', async () => {
    const choose = (folder, target = 'de') => send('chooseTranslator', { native: 'en', target, folder });
    await expect(choose(scratch)).rejects.toThrow('has no config.json');
    await expect(choose(folderFor('bat', 'de'))).rejects.toThrow('does not translate from English into German');
    const folder = folderFor('en', 'de');
    await expect(choose(folder, 'fr')).rejects.toThrow('does not translate from English into French');
    rmSync(join(folder, 'tokenizer.json'));
    await expect(choose(folder)).rejects.toThrow('has no tokenizer.json');
  });
});
