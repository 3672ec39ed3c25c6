/**
 * The OPUS-MT models that the hub has in ONNX form, from Transformers.js's list of its conversions. Left out are en-jap,
 * which learned from the Bible alone, and the two for all languages, which are too poor to learn from.
 */
import type { Pair } from '../engine/languages/pair.ts';

const BOTH_WAYS = [
  ...'af ar cs da de es fi fr hi hu id it nl ru sv uk vi xh zh'.split(' ').map((code) => `en-${code}`),
  ...'de-es de-fr es-fr es-it es-ru fr-ro fr-ru ru-uk'.split(' '),
];
const ONE_WAY = 'da-de en-ro et-en fi-de it-fr ja-en ko-en nl-fr no-de pl-en th-en tr-en'.split(' ');
const FOR_GROUPS = ['en-ROMANCE', 'ROMANCE-en', 'bat-en', 'gem-gem'];

/** Best first. */
const MODELS = [...BOTH_WAYS.flatMap((name) => [name, name.split('-').reverse().join('-')]), ...ONE_WAY, ...FOR_GROUPS];

const GROUPS: Partial<Record<string, string[]>> = {
  ROMANCE: ['ca', 'es', 'fr', 'gl', 'it', 'pt', 'ro'],
  bat: ['lt', 'lv'],
  gem: ['af', 'da', 'de', 'en', 'is', 'nb', 'nl', 'sv'],
  no: ['nb'],
};

export const isGroup = (side: string) => Object.hasOwn(GROUPS, side);

/** OPUS-MT writes `fra`, `cmn_Hans` and `pt_BR`. The standard form of `tl` is `fil`. */
export const languageIn = (code: string) =>
  /^[a-z]{2,3}(_|$)/.test(code) ? new Intl.Locale(code.split('_')[0]).language : undefined;

/** Whether what a model calls one of its sides takes in a language. */
export const covers = (side: string, code: string) =>
  GROUPS[side]?.includes(code) ?? (languageIn(side) ?? side) === (languageIn(code) ?? code);

export function knownModelFor({ native, target }: Pair): string | undefined {
  const name = MODELS.find((name) => covers(name.split('-')[0], native) && covers(name.split('-')[1], target));
  return name && `Xenova/opus-mt-${name}`;
}
