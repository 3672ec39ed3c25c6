import type { Analysis } from './analysis.ts';

/** What a text seems to be in, if none of its sentences is in the language that it was read as. */
export const otherLanguageOf = ({ sentences }: Analysis) =>
  sentences.every(({ otherLanguage }) => otherLanguage) ? sentences.at(0)?.otherLanguage : undefined;
