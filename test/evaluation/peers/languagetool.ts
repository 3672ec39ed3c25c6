import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Splice } from '../../../electron/engine/check/apply.ts';
import { PEERS_FOLDER, type Peer } from './peer.ts';

const PORT = 8391;
const VARIANTS: Partial<Record<string, string>> = {
  en: 'en-US',
  de: 'de-DE',
  pt: 'pt-BR',
  zh: 'zh-CN',
  ja: 'ja-JP',
  ru: 'ru-RU',
};

interface Match {
  offset: number;
  length: number;
  replacements: { value: string }[];
}

/** LanguageTool's own server, from Maven Central, on loopback. Needs Java and Maven. */
export async function startLanguageTool(): Promise<Peer> {
  const jars = join(PEERS_FOLDER, 'languagetool');
  if (!existsSync(jars))
    execFileSync('mvn', [
      '-q',
      '-f',
      join(import.meta.dirname, 'pom.xml'),
      'dependency:copy-dependencies',
      `-DoutputDirectory=${jars}`,
    ]);
  const server = spawn(
    'java',
    ['-Xmx6g', '-cp', join(jars, '*'), 'org.languagetool.server.HTTPServer', '--port', String(PORT)],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  for await (const line of createInterface(server.stdout)) if (line.includes('Server started')) break;
  server.stdout.resume();

  const api = `http://127.0.0.1:${PORT}/v2`;
  const known = new Set(
    ((await (await fetch(`${api}/languages`)).json()) as { code: string }[]).map(({ code }) => code),
  );
  return {
    pid: server.pid,
    knows: (target) => known.has(target),
    stop: () => void server.kill(),
    async suggest(sentences, target, native, withSpelling) {
      // Each sentence is a paragraph. Spelling suggestions take most of the time, so they are asked for only when scored.
      const text = sentences.join('\n\n');
      const body = new URLSearchParams({
        text,
        language: VARIANTS[target] ?? target,
        ...(!withSpelling && { disabledCategories: 'TYPOS' }),
        ...(known.has(native) && { motherTongue: native }),
      });
      const { matches } = (await (await fetch(`${api}/check`, { method: 'POST', body })).json()) as {
        matches: Match[];
      };
      let next = 0;
      return sentences.map(({ length }): Splice[] => {
        const start = (next += length + 2) - length - 2;
        return matches
          .filter(({ offset }) => offset >= start && offset < start + length)
          .flatMap(({ offset, length, replacements }) =>
            replacements.map(({ value }) => ({
              start: offset - start,
              end: offset - start + length,
              replacement: value,
            })),
          );
      });
    },
  };
}
