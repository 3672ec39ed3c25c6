import type { Kind } from '../../mistakes/kinds.ts';
import type { Token } from '../../text/token.ts';
import type { Correction } from '../correction.ts';
import type { SwapPatterns } from './swap-patterns.ts';

/** What follows from a pair's lessons, for sentences like theirs. Every effect needs shared words, or is small. */
export interface LessonEffects {
  readonly swaps: SwapPatterns;
  /** A word is given its taught class where it has one of the neighbours that it had in the lesson. */
  tokenize(text: string): Token[];
  /** A respelling also says which word it is of, since that may be excused only between the same neighbours. */
  excuses(key: string, tokens?: readonly Token[], position?: number): boolean;
  /** The user has said how this very sentence should read, so Calque has nothing to add. */
  settles(tokens: readonly Token[]): boolean;
  /** The user's own corrections, which are made before any of Calque's. */
  correctionsOf(tokens: readonly Token[], kinds?: readonly Kind[]): Correction[];
}
