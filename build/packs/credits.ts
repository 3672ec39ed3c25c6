import { languageName } from '../../electron/engine/wording/formats.ts';
import type { DataFolder } from './data-folder.ts';

const TATOEBA = 'Everyday sentences by the contributors of [Tatoeba](https://tatoeba.org), CC BY 2.0 FR.';
const COMMON_VOICE =
  'Sentences collected by the contributors of [Mozilla Common Voice](https://commonvoice.mozilla.org), CC0 1.0.';
const FURTHER: Partial<Record<string, string>> = {
  en: 'The annotators and text sources of GUM, listed at <https://gucorpling.org/gum/>. Its non-commercial genres are left out.',
  it: COMMON_VOICE,
  sv: COMMON_VOICE,
  ja: 'The Tanaka Corpus (Yasuhito Tanaka and his students), which is part of Tatoeba.',
  zh: 'The table of traditional and simplified characters is from [OpenCC](https://github.com/BYVoid/OpenCC), Apache 2.0.',
};

const MAVEN = 'https://central.sonatype.com/artifact';
const LEXICONS: Partial<Record<string, string>> = {
  en: `LanguageTool’s [english-pos-dict](${MAVEN}/org.languagetool/english-pos-dict), LGPL 2.1`,
  fr: `LanguageTool’s [french-pos-dict](${MAVEN}/org.languagetool/french-pos-dict), CC BY-SA 4.0`,
  es: `Softcatalà’s [spanish-pos-dict](${MAVEN}/org.softcatala/spanish-pos-dict), LGPL 2.1`,
  de: `[german-pos-dict](${MAVEN}/de.danielnaber/german-pos-dict), CC BY-SA 4.0`,
  it: `Morph-it!, as it is in LanguageTool’s [language-it](${MAVEN}/org.languagetool/language-it), CC BY-SA 2.0`,
  pt: `LanguageTool’s [portuguese-pos-dict](${MAVEN}/org.languagetool/portuguese-pos-dict), LGPL 2.1`,
  nl: `LanguageTool’s [dutch-pos-dict](${MAVEN}/org.languagetool/dutch-pos-dict), CC BY 3.0`,
  sv: `DSSO (Göran Andersson, Tom Westerberg, Niklas Johansson), as it is in LanguageTool’s [language-sv](${MAVEN}/org.languagetool/language-sv), LGPL 2.1 or later`,
  ru: `AOT (converted by Yakov Reztsov), as it is in LanguageTool’s [language-ru](${MAVEN}/org.languagetool/language-ru), LGPL`,
  lt: 'ispell-lt, as it is in [dictionary-lt](https://www.npmjs.com/package/dictionary-lt), BSD 3-Clause; see LEXICON-LICENCE',
};

const MERLIN = 'MERLIN 1.2 (Wisniewski, Abel, Boyd, Meurers et al.), CC BY-SA 4.0.';
/** The open corpora of learners' sentences with their corrections. */
export const CORRECTED: Partial<Record<string, string>> = {
  es: 'COWS-L2H (Davidson, Yamada, Fernández Mira, Carando, Sánchez Gutiérrez and Sagae 2020), Apache 2.0.',
  en: 'REALEC (Vinogradova, Lyashevskaya et al., HSE University), CC BY-SA 4.0.',
  de: MERLIN,
  it: MERLIN,
};

export const rankerCredits = () => `# The pair model: sources

\`ranker.pack\`, and each target's \`learners.pack\`, hold weights, counts and single words, and no sentences. They were learned from
that target's everyday sentences and from these corpora, whose licences apply to them.

${[...new Set(Object.values(CORRECTED))].map((source) => `- ${source}\n`).join('')}`;

/** What a language's counts and word lists were learned from, in Markdown. */
export function creditsFor(code: string, data: DataFolder): string[] {
  const treebanks = data
    .treebanks(code, 'train')
    .map(
      ({ file, repository, licence, contributors }) =>
        `[${file.split(/[/.]/)[1]}](${repository}), ${licence}. By ${contributors}.`,
    );
  return [
    ...treebanks,
    data.everyday(code).training.length > 0 && TATOEBA,
    FURTHER[code],
    LEXICONS[code] && `The lexicon is from ${LEXICONS[code]}.`,
  ].filter((source) => typeof source === 'string');
}

/** The page that says what a pack was learned from. */
export const creditsOf = (code: string, data: DataFolder) => `# ${languageName(code)}: sources

This pack holds counts and single words, and no sentences. They were learned from these Universal Dependencies treebanks and
other sources, whose licences apply to it.

${creditsFor(code, data)
  .map((source) => `- ${source}`)
  .join('\n')}
`;
