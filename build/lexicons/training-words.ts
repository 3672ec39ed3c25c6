import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { plain } from '../../electron/engine/text/letters.ts';
import type { DataFolder } from '../packs/data-folder.ts';

/** The first lines of prose are for evaluation. */
const PROSE_SET_ASIDE = 1000;

/** How often each word is used in the text that training may see. */
export function trainingWords(data: DataFolder, code: string): Map<string, number> {
  const prose = join(data.path, 'prose', `${code}.txt.gz`);
  const lines = [
    data.everyday(code).training,
    existsSync(prose) ? gunzipSync(readFileSync(prose)).toString().split('\n').slice(PROSE_SET_ASIDE) : [],
    ...data.treebanks(code, 'train').map((row) => data.conllu(row).match(/(?<=^[\d-]+\t)[^\t]+/gm) ?? []),
  ].flat();
  const uses = new Map<string, number>();
  for (const line of lines)
    for (const word of plain(line).match(/\p{L}+/gu) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
  return uses;
}
