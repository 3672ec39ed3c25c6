/** Learns where words end, in the languages where a rule cannot say. */
import { Converter } from 'opencc-js/t2cn';
import type { Enclitics, Language } from '../../electron/engine/languages/language.ts';
import type { Random } from '../../electron/engine/random.ts';
import { isVerbal, type Tree } from '../../electron/engine/syntax/tree.ts';
import type { PackedBoundaries } from '../../electron/engine/text/boundaries.ts';
import { readEnclitics } from '../../electron/engine/text/enclitics.ts';
import { folded, plain } from '../../electron/engine/text/letters.ts';
import { gapsIn, SEGMENTER_SIZE } from '../../electron/engine/text/segmenter.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { Tally } from '../../electron/engine/tally.ts';

/** Logistic regression by AdaGrad, on the runs of characters that the tokenizer would hand to the segmenter. */
function trainSegmenter(trees: Tree[], random: Random): Uint8Array {
  const gaps = trees.flatMap((tree) => {
    const starts = new Set(tree.map(({ start }) => start));
    return tokenize(textOf(tree), { unspaced: true })
      .filter(({ form }) => !/^[\p{N}\p{sc=Latin}\p{P}]/u.test(form))
      .flatMap(({ form, start }) =>
        gapsIn(form, (text) => text).map(({ offset, features }) => ({ features, isCut: starts.has(start + offset) })),
      );
  });
  const weights = new Float32Array(SEGMENTER_SIZE);
  const squares = new Float32Array(SEGMENTER_SIZE).fill(0.1);
  for (let epoch = 0; epoch < 8; epoch++)
    for (const { features, isCut } of random.shuffled(gaps)) {
      const kept = features.filter(() => random.chance(0.8));
      const error = Number(isCut) - 1 / (1 + Math.exp(-kept.reduce((sum, feature) => sum + weights[feature], 0)));
      for (const feature of kept) weights[feature] += (0.2 * error) / Math.sqrt((squares[feature] += error * error));
    }
  const largest = weights.reduce((a, b) => Math.max(a, Math.abs(b)), 1e-9);
  return new Uint8Array(Int8Array.from(weights, (weight) => Math.round((127 * weight) / largest)).buffer);
}

function simplifiedCharacters(): string {
  const simplify = Converter({ from: 'tw', to: 'cn' });
  const ideographs = Array.from({ length: 0x9fff - 0x4e00 }, (_, index) => String.fromCodePoint(0x4e00 + index));
  const pairs = ideographs.map((character) => [character, simplify(character)]);
  return pairs
    .flatMap(([traditional, simple]) => (simple !== traditional && simple.length === 1 ? traditional + simple : []))
    .join('');
}

/**
 * Decides for every word of the corpus whether it is a verb with pronouns, and keeps those that the ending alone gets
 * wrong: _dime_ and _cállate_ are, _suerte_ and _Carlos_ are not.
 */
function encliticExceptions(enclitics: Enclitics, trees: Tree[], sentences: string[]): string[] {
  const [whole, divided, verbs] = [new Tally(), new Tally(), new Tally()];
  for (const tree of trees)
    tree.forEach((word, position) => {
      let end = position + 1;
      while (tree[end]?.tag === 'PRON' && tree[end].gap === '') end++;
      (isVerbal(word) && end > position + 1 ? divided : whole).add(folded(textOf(tree.slice(position, end))));
      if (isVerbal(word)) verbs.add(folded(word.form));
    });

  const [written, opening, afterArticle] = [new Tally(), new Tally(), new Tally()];
  const articles = new Set(
    trees.flatMap((tree) => tree.filter(({ relation }) => relation === 'det').map(({ form }) => plain(form))),
  );
  const names = new Tally();
  for (const sentence of sentences)
    (sentence.match(/\p{L}+/gu) ?? []).forEach((form, position, forms) => {
      written.add(plain(form));
      if (position === 0) opening.add(plain(form));
      else if (form !== plain(form)) names.add(plain(form));
      else if (articles.has(plain(forms[position - 1]))) afterArticle.add(plain(form));
    });
  const seen = new Set([...written.keys()].map(folded));

  const verdicts = new Tally();
  for (const [word, count] of written) {
    const key = folded(word);
    const reading = readEnclitics(key, enclitics);
    if (!reading || !word.endsWith(reading.pronouns.join(''))) continue;
    const hostExists = enclitics.freeForms(reading.host).some((form) => seen.has(form));
    const isNoun = afterArticle.count(word) + names.count(word) > 0.15 * count;
    const looksLikeCommand = key !== word || opening.count(word) > 0.5 * count;
    const isDivided =
      whole.count(key) !== divided.count(key)
        ? divided.count(key) > whole.count(key)
        : !isNoun &&
          (enclitics.host.test(reading.host)
            ? hostExists || count < 3
            : hostExists && looksLikeCommand && (key !== word || verbs.has(reading.host)));
    verdicts.add(key, isDivided === enclitics.host.test(reading.host) ? -count : count);
  }
  return verdicts
    .commonest({ atLeast: 1 })
    .map(([word]) => word)
    .sort();
}

export function learnBoundaries(
  { code, writing }: Language,
  trees: Tree[],
  sentences: string[],
  random: Random,
): PackedBoundaries {
  return {
    segmenter: writing?.unspaced && trainSegmenter(trees, random),
    simplified: code === 'zh' ? simplifiedCharacters() : undefined,
    encliticExceptions: writing?.enclitics && encliticExceptions(writing.enclitics, trees, sentences),
  };
}
