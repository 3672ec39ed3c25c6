import type { Document } from '../../engine/corpus/user-corpus.ts';
import { decodeText } from './decode.ts';
import { proseOf } from './prose.ts';
import type { UserFile } from './user-file.ts';

/** A file of a corpus. */
export async function documentOf(file: UserFile): Promise<Document> {
  const { name, bytes } = file;
  const isConllu =
    /\.conllu?$/i.test(name) || /^1(-2)?\t(.*\t){8}/m.test(new TextDecoder().decode(bytes.subarray(0, 5000)));
  // A treebank may be in any language, not only in those that Calque reads.
  return isConllu
    ? { name, kind: 'conllu', text: decodeText({ name, bytes }) }
    : { name, kind: 'prose', text: await proseOf(file) };
}
