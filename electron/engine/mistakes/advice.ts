/** The wording that all kinds share. */
import { featuresOfNative, type NativeFeature } from '../languages/typology.ts';
import { unhyphenated } from '../text/letters.ts';
import { isPunctuation, type Token } from '../text/token.ts';
import type { Topic } from './topics.ts';
import { nameOf, paragraphOf } from '../wording/formats.ts';
import { strings } from '../wording/strings.ts';
import type { Advice, Change } from './word-kind.ts';
import type { KnownSides } from './order/transfer.ts';

export const quoted = (word?: Token) => unhyphenated(word?.form ?? '');

/** What to do, whatever the reason. */
export function instruction({ wrong, right, after }: Change): string {
  const { edits } = strings.grammar;
  if (!right) return edits.delete({ wrong: quoted(wrong) });
  if (wrong) return edits.replace({ wrong: quoted(wrong), right: quoted(right) });
  const next = after[after.indexOf(right) + 1] as Token | undefined;
  return next && !isPunctuation(next)
    ? edits.insertBefore({ right: quoted(right), next: quoted(next) })
    : edits.insert({ right: quoted(right) });
}

export interface Parts {
  /** The target's own rule, where one fits. */
  rule?: string;
  /** What holds in any language, to be said where none does. */
  plain?: string;
  /** What is to be done with these words. */
  here: string;
  /** What a native language may do without, which would explain the mistake. */
  lacked?: NativeFeature | false;
}

/** The rule, then how the native language differs if it is known to, then what to write. */
export function advice(construction: Topic, { rule, plain, here, lacked }: Parts, { native }: KnownSides): Advice {
  const contrast =
    native &&
    lacked &&
    featuresOfNative(native.code).includes(lacked) &&
    strings.grammar.natives[lacked]({ language: nameOf(native) });
  const opening = rule ?? plain;
  return {
    construction,
    message: opening ? paragraphOf(opening, contrast, here) : paragraphOf(here, contrast),
    ...(rule && { rule }),
    matchesNative: Boolean(contrast),
  };
}
