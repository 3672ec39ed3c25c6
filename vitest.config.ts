import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: 'test/prepare.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // The engine runs as Node runs it, which is several times faster than through Vite's module runner.
    server: { deps: { external: [/\/electron\/(?!shell)[^.]*\.ts$/, /\/(build|resources)\/.*\.ts$/] } },
  },
});
