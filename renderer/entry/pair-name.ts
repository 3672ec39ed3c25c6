import { languageName } from '../../electron/engine/wording/formats.ts';
import { strings } from '../../electron/engine/wording/strings.ts';
import type { Listing } from '../../electron/store/library.ts';

/** As it was saved, unless the learner's native language has been corrected since. */
export const pairNameOf = ({ summary: { names }, native, learnerNative }: Listing) =>
  strings.pair.name(native === learnerNative ? names : { ...names, native: languageName(learnerNative) });
