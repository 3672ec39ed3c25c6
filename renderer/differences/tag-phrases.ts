import { languageOf } from '../../electron/engine/languages/languages.ts';
import type { Tag } from '../../electron/engine/text/tags.ts';
import { TAGGED_PHRASES } from '../../resources/tagged-phrases.ts';

export interface ShownWord {
  form: string;
  gap: string;
  /** It is one of the pair. */
  isMarked: boolean;
}

/** With more words between them, a phrase shows nothing about the two. */
const FARTHEST = 3;
/** What a phrase that does not show the pair counts as, when the nearest is sought. */
const ABSENT = 2 * FARTHEST;

function shown(phrase: string, [first, second]: readonly Tag[], code: string) {
  const words = phrase.split(' ').map((word) => word.split('/'));
  const placesOf = (tag: Tag) => words.flatMap(([, own], at) => (own === tag ? at : []));
  const nearest = placesOf(first)
    .flatMap((one) => placesOf(second).map((other) => ({ places: [one, other], distance: Math.abs(one - other) })))
    .sort((a, b) => a.distance - b.distance)
    .at(0);
  if (!nearest || nearest.distance > FARTHEST) return undefined;
  const gap = languageOf(code).writing?.unspaced ? '' : ' ';
  return {
    distance: nearest.distance,
    words: words.map(([form], at): ShownWord => ({
      form,
      gap: at > 0 ? gap : '',
      isMarked: nearest.places.includes(at),
    })),
  };
}

/** For each language, a phrase with both parts of speech, if it has one: the same phrase in all, where that can be. */
export function phrasesWith(tags: readonly Tag[], codes: string[]): (ShownWord[] | undefined)[] {
  const candidates = codes.map((code) => (TAGGED_PHRASES[code] ?? []).map((phrase) => shown(phrase, tags, code)));
  const costOf = (index: number) => candidates.reduce((sum, own) => sum + (own[index]?.distance ?? ABSENT), 0);
  return candidates.map(
    (own) =>
      [...own.keys()]
        .sort((a, b) => costOf(a) - costOf(b))
        .flatMap((index) => own[index] ?? [])
        .at(0)?.words,
  );
}
