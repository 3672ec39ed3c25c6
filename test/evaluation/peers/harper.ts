import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Splice } from '../../../electron/engine/check/apply.ts';
import { PEERS_FOLDER, type Peer } from './peer.ts';

interface Lint {
  span(): { start: number; end: number };
  suggestions(): { get_replacement_text(): string }[];
}
type Linter = new (options: { binary: unknown }) => {
  lint(text: string, options: { language: 'plaintext' }): Promise<Lint[]>;
};

export async function startHarper(): Promise<Peer> {
  const folder = join(PEERS_FOLDER, 'node_modules/harper.js/dist');
  if (!existsSync(folder)) execFileSync('npm', ['install', '--prefix', PEERS_FOLDER, 'harper.js@2.10.0']);
  const load = (file: string) => import(pathToFileURL(join(folder, file)).href);
  const [{ LocalLinter }, { binary }] = (await Promise.all([load('index.js'), load('binary.js')])) as [
    { LocalLinter: Linter },
    { binary: unknown },
  ];
  const linter = new LocalLinter({ binary });
  const suggestionsIn = (lint: Lint): Splice[] => {
    const { start, end } = lint.span();
    return lint.suggestions().map((suggestion) => ({ start, end, replacement: suggestion.get_replacement_text() }));
  };
  return {
    pid: process.pid,
    knows: (target) => target === 'en',
    stop: () => undefined,
    suggest: (sentences) =>
      Promise.all(
        sentences.map(async (text) => (await linter.lint(text, { language: 'plaintext' })).flatMap(suggestionsIn)),
      ),
  };
}
