/** The record that ships beside the reader: what it learned from, how, and under which licences. */
import { languageName } from '../../electron/engine/wording/formats.ts';
import { CORRECTED, creditsFor } from '../packs/credits.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { LANGUAGES, MISTAKES, NETWORK, OPTIMISER, type Stage } from './recipe.ts';
import { CODES } from './sources.ts';

const COMMON_VOICE = 'Sentence collections of Mozilla Common Voice, CC0 1.0.';
const PROSE: Partial<Record<string, string>> = {
  de: 'Klexikon, as collected by Aumiller and Gertz (2022), CC BY-SA.',
  es: 'ParlaMint-ES (Calzada Pérez et al.), CC BY 4.0.',
  fr: `Europarl (Koehn 2005), from the proceedings of the European Parliament. ${COMMON_VOICE}`,
  ja: 'The Kyoto articles of Wikipedia, as collected by NICT, CC BY-SA 3.0.',
  pt: 'School texts collected by Gazzola et al., CC BY 4.0.',
  ...Object.fromEntries(['en', 'it', 'nl', 'sv', 'zh'].map((code) => [code, COMMON_VOICE])),
};

const sourcesOf = (code: string, data: DataFolder) => [
  ...creditsFor(code, data),
  ...[PROSE[code], CORRECTED[code]].flatMap((source) => source ?? []),
];

export const sourcesPageOf = (data: DataFolder) => `# The reader: sources

The reader is fine-tuned from [XLM-RoBERTa base](https://huggingface.co/${NETWORK.encoder}) (Conneau et al. 2020), which is under the MIT
licence. It holds weights and single words, and no sentences. They were learned from these sources, whose licences apply to it.
${CODES.map(
  (code) =>
    `\n## ${languageName(code)}\n\n${sourcesOf(code, data)
      .map((source) => `- ${source}\n`)
      .join('')}`,
).join('')}`;

export const manifestOf = (data: DataFolder, seed: number, stages: (Stage & { fingerprint: string })[]) => ({
  encoder: `${NETWORK.encoder} (Conneau et al. 2020), MIT`,
  licence: 'The weights are derived from the encoder and from the sources below, whose licences apply to them.',
  words: stages.reduce((sum, { words }) => sum + words, 0),
  settings: { seed, network: NETWORK, optimiser: OPTIMISER, languages: LANGUAGES, mistakes: MISTAKES },
  stages,
  sources: Object.fromEntries(CODES.map((code) => [code, sourcesOf(code, data)])),
});
