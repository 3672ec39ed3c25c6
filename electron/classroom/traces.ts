/** How things that were made from a learner's texts are recognised. */
import type { Analysis } from '../engine/predict/analysis.ts';
import { marksOf, type Review } from './marks.ts';
import { mentions, nameKey, plainWords } from './names.ts';

/** Fewer words than this may be anybody's, unless they are a whole sentence. */
const TELLING_WORDS = 4;

export function tracesOf(names: string[], essays: { analysis: Analysis; review: Review; file: string }[]) {
  const flat = (text: string) => plainWords(text).join(' ');
  const sentencesIn = ({ text, sentences }: Analysis) => sentences.map(({ start, end }) => text.slice(start, end));
  const sentences = new Set(
    essays
      .flatMap(({ analysis, review }) => [
        ...sentencesIn(analysis),
        ...marksOf(analysis, review).map(({ corrected }) => corrected),
      ])
      .map(flat),
  );
  const texts = essays.flatMap(({ analysis }) => [analysis.text, analysis.corrected]).map((text) => ` ${flat(text)} `);
  const files = new Set(essays.map(({ file }) => nameKey(file)));

  function isTheirs(text: string): boolean {
    const words = plainWords(text);
    const run = words.join(' ');
    return sentences.has(run) || (words.length >= TELLING_WORDS && texts.some((own) => own.includes(` ${run} `)));
  }

  return {
    isTheirs,
    /** At least half of it is theirs. */
    isMostlyTheirs: (analysis: Analysis) =>
      isTheirs(analysis.text) || 2 * sentencesIn(analysis).filter(isTheirs).join(' ').length >= analysis.text.length,
    isTheirFile: (file: string) =>
      files.has(nameKey(file)) || names.some((name) => mentions(file.replace(/\.\w+$/, ''), name)),
  };
}
