import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const manifest = JSON.parse(read('package.json'));

test.each(Object.keys(manifest.allowScripts).filter((name) => !manifest.allowScripts[name]))(
  'the lock file tells npm 10 that %s has nothing to build (`node build/settle-lock.js` writes that)',
  (name) => {
    const { gypfile, hasInstallScript } = JSON.parse(read('package-lock.json')).packages[`node_modules/${name}`];
    expect({ gypfile, hasInstallScript }).toEqual({ gypfile: false });
  },
);

test('the files that stop the CUDA download are those that ONNX Runtime looks for', async () => {
  const { default: metadata } = await import('onnxruntime-node/script/install-metadata.js');
  expect(Object.entries(metadata.requirements).filter(([, { length }]) => length > 0)).toEqual([
    ['linux/x64', ['cuda12']],
  ]);
  for (const file of Object.keys(metadata.manifests['linux/x64:cuda12']))
    expect(read('bin/decline-cuda.js')).toContain(`'${/providers_(\w+)\.so$/.exec(file)[1]}'`);
});

test('every licence that a pack’s sources name is declared, and its text is in the build', () => {
  const named = read('out/licences/packs.md').match(
    /CC BY(-[A-Z]+)* \d\.\d|CC0 1\.0|L?GPL[- ](LR|\d\.\d)|Apache 2\.0/g,
  );
  const texts = readdirSync('out/licences').map((file) => file.replace(/(-only)?\.txt$/, ''));
  expect(texts).toEqual(
    expect.arrayContaining([...new Set(named)].map((name) => name.replaceAll(' ', '-').replace('-LR', 'LR'))),
  );
});

test.each([
  ['window.md', /@fontsource-variable\/inter[^]*SIL OPEN FONT LICENSE/i],
  ['window.md', /source-serif-4/],
  ['window.md', /## svelte/],
  ['engine.md', /## zod/],
  ['libraries.md', /## onnxruntime-node .*\n\nMIT License/],
])('%s has the licence of %s', (file, notice) => expect(read(`out/licences/${file}`)).toMatch(notice));
