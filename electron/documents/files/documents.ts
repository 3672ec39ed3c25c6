import type { Document } from '../../engine/contrast/user-corpus.ts';
import { decodeText } from './decode.ts';
import { proseOf } from './prose.ts';
import { checkRuns } from './runs.ts';
import type { UserFile } from './user-file.ts';

/** A file of a corpus. */
export async function documentOf(file: UserFile): Promise<Document> {
  const { name, bytes } = file;
  const isConllu =
    /\.conllu?$/i.test(name) || /^1(-2)?\t(.*\t){8}/m.test(new TextDecoder().decode(bytes.subarray(0, 5000)));
  // A treebank may be in any language, not only in those that Calque reads.
  if (isConllu) return { name, kind: 'conllu', text: decodeText({ name, bytes }) };
  const text = await proseOf(file);
  checkRuns(text);
  return { name, kind: 'prose', text };
}
