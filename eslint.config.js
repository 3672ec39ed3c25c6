import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const ELECTRON = { regex: '^electron$', message: 'Only main.ts, preload.ts and shell/ import Electron.' };
const TESTS = ['test/**/*.js', 'test/**/*.cjs', 'eslint.config.js', '.dependency-cruiser.js'];

export default defineConfig(
  { ignores: ['out', 'dist', '.cache'] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // Tests are untyped, and svelte-check is what knows the types of components.
  { files: [...TESTS, '**/*.svelte'], extends: [ts.configs.disableTypeChecked] },

  // The directions in which imports may point.
  forbid(
    ['electron/**'],
    [ELECTRON, { regex: '/(renderer|build|test)/' }],
    ['electron/{main,preload}.ts', 'electron/shell/**'],
  ),
  forbid(
    ['electron/engine/**'],
    [
      ELECTRON,
      {
        regex:
          '^node:(?!util$)|/(app|classroom|documents|hosts|packs|shell|store|translation|workers|renderer|build|test)/',
        message: 'The engine does no I/O.',
      },
    ],
  ),
  forbid(
    ['renderer/**'],
    [
      ELECTRON,
      {
        regex: '^node:|/electron/(api|app|hosts|packs|shell|store|translation|workers)\\b',
        allowTypeImports: true,
        message: 'Use send().',
      },
    ],
  ),
);
