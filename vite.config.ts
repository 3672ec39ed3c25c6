import { renameSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { writeLicences } from './build/licences.ts';

/** Packages stay outside the bundles that Node and Electron run, but for those that every start would load file by file. */
const external = /^(?!zod|intl-messageformat|@formatjs)[^./\0](?!:)/;

const license = { fileName: 'licences.md' };

export default defineConfig({
  root: 'renderer',
  base: './',
  logLevel: 'warn',
  plugins: [svelte({ configFile: false })],
  // The first start builds, and these warnings are about the web, or about a slow computer.
  build: { chunkSizeWarningLimit: 5000, rolldownOptions: { checks: { bundlerTimings: false } } },
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      writeLicences('out/licences');
      renameSync('out/renderer/licences.md', 'out/licences/window.md');
      renameSync('out/main/licences.md', 'out/licences/engine.md');
    },
  },
  environments: {
    client: {
      // The content policy allows no data: URLs.
      build: {
        outDir: '../out/renderer',
        emptyOutDir: true,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1500,
        modulePreload: false,
        license,
      },
    },
    // A sandboxed preload is one CommonJS file.
    preload: {
      consumer: 'server',
      build: {
        outDir: '../out/preload',
        emptyOutDir: true,
        rolldownOptions: {
          input: 'electron/preload.ts',
          external,
          output: { format: 'cjs', entryFileNames: 'preload.cjs' },
        },
      },
    },
    ssr: {
      consumer: 'server',
      resolve: { noExternal: ['zod', 'intl-messageformat', /^@formatjs/] },
      build: {
        outDir: '../out/main',
        emptyOutDir: true,
        target: 'node24',
        license,
        rolldownOptions: {
          input: { main: 'electron/main.ts', cli: 'electron/hosts/cli/cli.ts', worker: 'electron/workers/worker.ts' },
          external,
          // All in one folder, so that paths relative to a module are the same in every chunk.
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
