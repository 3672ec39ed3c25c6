import { execFile } from 'node:child_process';
import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../scratch-calque.ts';
import { writeTinyModel } from './tiny-model.js';

function tinyModel() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return writeTinyModel(folder);
}

/** In a process of its own, which must end by itself, and in which the `missing` packages cannot load. */
async function runWithout(missing, { file, externalData }) {
  const script = `
    process.getBuiltinModule('node:module').registerHooks({
      resolve(name, context, next) {
        if (${JSON.stringify(missing)}.includes(name)) throw new Error('The specified module could not be found.');
        return next(name, context);
      },
    });
    const { openModel } = await import('./electron/packs/onnx-runtime.ts');
    const answer = await openModel(...${JSON.stringify([file, externalData, { threads: 2 }])})
      .then((model) => model.run({ ids: { data: Int32Array.of(2, 0), dims: [1, 2] } }))
      .then(({ scores }) => ({ data: [...scores.data], dims: scores.dims }), ({ code, message }) => ({ code, message }));
    console.log(JSON.stringify(answer));`;
  const main = join(dirname(file), 'main.mjs');
  writeFileSync(main, script.replace('./electron', new URL('../../electron', import.meta.url).href));
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['-r', './test/no-network.cjs', main]);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe.each([
  ['the addon', ['onnxruntime-web']],
  ['WebAssembly', ['onnxruntime-node']],
])('on %s', (_, missing) => {
  test('a model runs with its external weights', async () => {
    expect(await runWithout(missing, tinyModel())).toEqual({ data: [14, 25, 10, 21], dims: [1, 2, 2] });
  });

  test.each([
    ['a missing model', (file) => rmSync(file)],
    ['a model cut short', (file) => truncateSync(file, 40)],
    ['missing weights', (file) => rmSync(join(dirname(file), 'shift.data'))],
    ['weights cut short', (file) => truncateSync(join(dirname(file), 'table.data'), 8)],
  ])('%s is refused', async (_, damage) => {
    const model = tinyModel();
    damage(model.file);
    expect((await runWithout(missing, model)).message).toMatch(/missing or damaged\. Install Calque again/);
  });
});

test('with neither runtime, the refusal says so', async () => {
  expect(await runWithout(['onnxruntime-node', 'onnxruntime-web'], tinyModel())).toMatchObject({
    code: 'storage',
    message: expect.stringContaining('cannot start ONNX Runtime'),
  });
});
