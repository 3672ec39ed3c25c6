import { afterEach, describe, expect, test } from 'vitest';
import { forkWorker, inThisProcess } from '../../electron/workers/launchers.ts';
import { fileOf, parse, proseIn } from '../calque.js';
import { hasNativeBackend } from '../native-backend.js';
import { scratchCalque } from '../scratch-calque.ts';

const pair = { native: 'en', target: 'fr' };
const QUICK = { runs: 2, cellSize: 8 };
let app;
const start = (launch = forkWorker) => (app = scratchCalque({ launch, launchReader: inThisProcess })).send;
afterEach(() => app.discard());

/** A launcher that may change each request on its way, or kill the worker instead. */
const meddling = (meddle) => (listener) => {
  const channel = forkWorker(listener);
  return { ...channel, send: (request) => meddle(request, channel) };
};
const onWasm = meddling((request, channel) =>
  channel.send({ ...request, input: { ...request.input, backend: 'wasm' } }),
);

describe('tag vectors', () => {
  test('on WebAssembly they give a provisional ranking, then a final one that is stored and puts pronoun and verb high', async () => {
    const send = start(onWasm);
    const training = send('completeModel', pair);
    await expect.poll(async () => (await send('trainingProgress', pair))?.provisional?.pairs.length).toBe(91);
    expect((await training).backend).toBe('wasm');

    const { pairs, map, noiseFloor, losses } = (await send('differences', pair)).tagRanking;
    expect(pairs.slice(0, 10)).toContainEqual(expect.objectContaining({ tags: ['PRON', 'VERB'], aboveNoise: true }));
    expect(pairs[0].score).toBeGreaterThan(3 * noiseFloor);
    expect(losses.at(-1)).toBeLessThan(losses[0]);
    expect(map.flatMap(({ native, target }) => [...native, ...target]).every((value) => value >= 0 && value <= 1)).toBe(
      true,
    );
    expect(await send('completeModel', pair)).not.toHaveProperty('backend');
  }, 400_000);

  test.runIf(hasNativeBackend)('they are trained on tfjs-node where it loads, with either objective', async () => {
    const send = start();
    const { id, backend } = await send('trainModel', { ...pair, settings: { ...QUICK, objective: 'reconstruction' } });
    expect(backend).toBe('native');
    // A decoder that is told the whole sequence is hardly surprised by it.
    expect((await send('differences', { ...pair, model: id })).tagRanking.losses.at(-1)).toBeLessThan(1.5);
  });

  test('a crash of the native addon only moves the training to WebAssembly', async () => {
    const send = start(
      meddling((request, channel) => (request.input.backend === 'native' ? channel.kill() : channel.send(request))),
    );
    expect((await send('trainModel', { ...pair, settings: QUICK })).backend).toBe('wasm');
  });

  test.each([
    ['cancelled', forkWorker, /Cancelled/],
    ['killed', meddling((_, channel) => channel.kill()), /stopped unexpectedly/],
  ])('a training that is %s leaves the previous model in use', async (how, launch, message) => {
    const send = start(launch);
    await send('choosePair', pair);
    const before = await send('models', pair);
    const training = expect(send('trainModel', { ...pair, settings: { seed: 7 } })).rejects.toThrow(message);
    if (how === 'cancelled') await send('cancelTraining', pair);
    await training;
    expect(await send('models', pair)).toEqual(before);
    expect(await send('trainingProgress', pair)).toBeUndefined();
  });
});

describe('own corpora', () => {
  const firstMistake = async (send, native, text) =>
    (await send('analyse', { native, target: 'fr', texts: [text], kinds: ['order'] }))[0].value.sentences[0].mistakes[0]
      ?.text;

  test('predictions change with the corpus; models can be compared, chosen and deleted', async () => {
    const send = start();
    const text = 'Il lui pose une question.';
    expect(await firstMistake(send, 'en', text)).toBe('Il pose lui une question.');

    // These learners already write correct French.
    const own = await send('trainModel', {
      ...pair,
      learnersTexts: true,
      nativeFiles: [fileOf('essays.txt', proseIn('fr', 40))],
      settings: QUICK,
    });
    expect(await firstMistake(send, 'en', text)).toBeUndefined();
    const [newer, builtIn] = await send('models', pair);
    expect(newer).toMatchObject({
      id: own.id,
      inUse: true,
      recipe: { native: { language: 'fr', files: ['essays.txt'] }, settings: QUICK },
    });
    const { constructions } = await send('compareModels', { first: builtIn.id, second: own.id });
    expect(constructions.rows).toContainEqual({
      item: 'Object pronoun and verb',
      first: expect.any(Number),
      second: null,
    });

    await send('useModel', { id: builtIn.id });
    expect(await firstMistake(send, 'en', text)).toBe('Il pose lui une question.');
    await send('deleteModel', { id: builtIn.id });
    expect(await send('models', pair)).toMatchObject([{ id: own.id, inUse: true }]);
  });

  test('a CoNLL-U file adds a native language, which then works like the others', async () => {
    const send = start();
    await send('addLanguage', {
      code: 'fy',
      name: 'Frisian',
      files: [fileOf('treebank.conllu', await parse('nl', proseIn('nl', 40)))],
    });
    expect((await send('typology', {})).find(({ code }) => code === 'fy').order.adjective).toBeGreaterThan(0.9);
    expect(await firstMistake(send, 'fy', 'Nous avons vendu la maison.')).toBe('Nous avons la maison vendu.');
    await expect(send('addLanguage', { code: 'de', name: 'Other', files: [] })).rejects.toThrow('already has German');
    await send('removeLanguage', { code: 'fy' });
    await expect(firstMistake(send, 'fy', 'Il dort.')).rejects.toThrow(/Unknown language/);
  });

  test('removing a language ends its training, and leaves no model for the next language with its code', async () => {
    const send = start(meddling(() => undefined));
    const added = { native: 'fy', target: 'fr' };
    await send('addLanguage', {
      code: 'fy',
      name: 'Frisian',
      files: [fileOf('a.conllu', await parse('nl', proseIn('nl', 40)))],
    });
    const training = expect(send('completeModel', added)).rejects.toThrow(/Cancelled/);
    await expect.poll(() => send('trainings', {})).toMatchObject([added]);
    await send('removeLanguage', { code: 'fy' });
    await training;
    expect([await send('trainings', {}), await send('models', added)]).toEqual([[], []]);
  });

  test.each([
    ['en', fileOf('note.txt', 'The cat sleeps.'), /too small: 4 words in note.txt/],
    ['en', fileOf('buch.txt', proseIn('de')), /buch.txt seems to be in German, not English/],
    ['en', fileOf('bad.conllu', '# text\n1\tCats\n'), /Line 2 of bad.conllu/],
    ['fi', fileOf('kirja.txt', 'Kissa nukkuu.'), /cannot tag Finnish.*CoNLL-U/],
  ])('a corpus that will not do is refused with the cause (%#)', (native, file, message) =>
    expect(start()('trainModel', { native, target: 'fr', nativeFiles: [file] })).rejects.toThrow(message),
  );
});

test('a reader that dies fails its request and is replaced for the next', async () => {
  let requests = 0;
  app = scratchCalque({
    launchReader: meddling((request, channel) => (requests++ === 0 ? channel.kill() : channel.send(request))),
  });
  const check = () => app.send('check', { target: 'fr', texts: ['Il pose lui une question.'] });
  await expect(check()).rejects.toThrow(/stopped unexpectedly/);
  expect(await check()).toMatchObject([{ value: { corrected: 'Il lui pose une question.' } }]);
});
