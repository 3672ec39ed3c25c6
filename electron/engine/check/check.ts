import type { Reader } from '../network/reader.ts';
import type { KnownSides } from '../order/transfer.ts';
import { identify, type Profiles } from '../text/identify.ts';
import { textOf, type Token } from '../text/token.ts';
import type { Tree } from '../syntax/tree.ts';
import { correctionsOf } from './corrections.ts';
import { findingsOf, type Finding } from './findings.ts';

export interface CheckedSentence {
  findings: Finding[];
  /** After its corrections. */
  readonly tree: Tree;
}

export function checkSentences(
  sentences: Token[][],
  reader: Reader,
  sides: KnownSides,
  profiles: Profiles,
): CheckedSentence[] {
  const { code } = reader.language;
  const readings = reader.read(sentences);
  return correctionsOf(readings, reader, sides.target).map((found, index) => {
    // A quotation in another language is not a mistake.
    const corrections = found.length > 0 && identify(textOf(sentences[index]), [code], profiles) === code ? found : [];
    return {
      findings: findingsOf(corrections, reader.language, sides),
      get tree() {
        return corrections.at(-1)?.right ?? readings[index].tree;
      },
    };
  });
}
