import type { Segmenter } from './segmenter.ts';

/** What a pack has learned about where words end, in the languages where a rule cannot say. */
export interface PackedBoundaries {
  segmenter?: Uint8Array;
  /** Pairs of characters: a traditional one, then its simplified form. */
  simplified?: string;
  encliticExceptions?: string[];
}

export interface WordBoundaries {
  segmenter?: Segmenter;
  /** Folded words for which the rule about enclitics gives the wrong answer. */
  encliticExceptions?: ReadonlySet<string>;
}

export function unpackBoundaries({ segmenter, simplified = '', encliticExceptions }: PackedBoundaries): WordBoundaries {
  const simplifications = new Map(
    Array.from(simplified.matchAll(/(.)(.)/gu), ([, traditional, simple]) => [traditional, simple]),
  );
  const simplify = (text: string) =>
    simplified ? text.replace(/./gu, (character) => simplifications.get(character) ?? character) : text;
  return {
    segmenter: segmenter && { weights: new Int8Array(segmenter), simplify },
    encliticExceptions: new Set(encliticExceptions),
  };
}
