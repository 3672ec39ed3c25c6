import dictionary from 'dictionary-lt';
import type { PackedLexicon } from '../../electron/engine/languages/lexicon/lexicon.ts';
import { isCapitalised, plain } from '../../electron/engine/text/letters.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { NO_ANALOGIES } from './analogies.ts';
import { rootsIn } from './hunspell.ts';
import { LexiconBuilder } from './lexicon-builder.ts';
import { Notation } from './notation.ts';

/**
 * A spelling dictionary gives the forms of each root, but no features.
 * A verb takes dozens of prefixes, so they are listed only for the roots that everyday sentences use.
 */
export function lithuanianLexicon(data: DataFolder): PackedLexicon {
  const [builder, notation] = [new LexiconBuilder(), new Notation({})];
  const words = plain(data.everyday('lt').training.join(' ')).match(/\p{L}+/gu) ?? [];
  const tails = new Set(words.flatMap((word) => Array.from(word.slice(3), (_, cut) => word.slice(cut))));
  for (const { forms, prefixes } of rootsIn(dictionary)) {
    const [inflection] = notation.read(isCapitalised(forms[0]) ? 'PROPN' : 'X');
    const isInUse = forms.some((form) => tails.has(form));
    builder.add(
      { lemma: plain(forms[0]), forms: Array.from(new Set(forms.map(plain)), (form) => ({ form, inflection })) },
      isInUse ? prefixes : prefixes.filter((prefix) => prefix.length <= 3 && !prefix.startsWith('ne')),
    );
  }
  return builder.packed(NO_ANALOGIES);
}
