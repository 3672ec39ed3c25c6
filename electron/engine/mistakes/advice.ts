/** The wording that all kinds share. */
import { featuresOfNative, type NativeFeature } from '../languages/typology.ts';
import { unhyphenated } from '../text/letters.ts';
import { isPunctuation, type Token } from '../text/token.ts';
import type { Topic } from '../wording/constructions.ts';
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

/** Advice that goes on to say how the native language differs, if it is known to have `feature`. */
export function advice(
  construction: Topic,
  sentences: string[],
  { native }: KnownSides,
  feature?: NativeFeature | false,
): Advice {
  const contrast =
    native &&
    feature &&
    featuresOfNative(native.code).includes(feature) &&
    strings.grammar.natives[feature]({ language: nameOf(native) });
  return { construction, message: paragraphOf(...sentences, contrast), matchesNative: Boolean(contrast) };
}
