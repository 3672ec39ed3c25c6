/** Checks and analyses as the command line writes them: for programs, and for people. */
import type { Check } from '../../app/texts.ts';
import type { Finding } from '../../engine/check/findings.ts';
import type { Explanation } from '../../engine/mistakes/explanation.ts';
import type { Analysis, SentenceAnalysis } from '../../engine/predict/analysis.ts';
import { cardsOf, isLikely } from '../../engine/predict/likelihood.ts';
import { textOf } from '../../engine/text/token.ts';
import { languageName } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';

const explained = ({ construction, title, message, matchesNative }: Explanation) => ({
  construction,
  title,
  message,
  matchesNative,
});
export const findingJson = ({ kind, start, end, replacement, also, ...explanation }: Finding) => ({
  kind,
  start,
  end,
  replacement,
  ...explained(explanation),
  also: also.map(explained),
});

export function predictionJson({ text, language, corrected, sentences }: Analysis) {
  const reordered = sentences.flatMap(({ inTargetOrder }, index) =>
    inTargetOrder === undefined
      ? []
      : text.slice(sentences[index - 1]?.end ?? sentences[0].start, sentences[index].start) + textOf(inTargetOrder),
  );
  const mistakes = sentences.flatMap(({ start, end, mistakes }) =>
    mistakes.map((mistake) => ({
      kind: mistake.kind,
      text: mistake.text,
      likelihood: mistake.likelihood,
      ...explained(mistake),
      start,
      end,
    })),
  );
  if (reordered.length > 0)
    return {
      text,
      language,
      mistakes,
      inTargetOrder: reordered.join(''),
      glosses: sentences.flatMap(({ inTargetOrder = [] }) =>
        inTargetOrder.flatMap(({ form, gloss }) => (gloss === undefined ? [] : { word: form, gloss })),
      ),
      setPhrases: sentences.flatMap(({ setPhrases = [] }) => setPhrases),
      steps: sentences.flatMap(({ steps }) => steps.map(explained)),
    };
  return {
    text,
    language,
    mistakes,
    corrected,
    questions: sentences.flatMap(({ question }) => question ?? []),
    findings: sentences.flatMap(({ findings }) => findings.map(findingJson)),
  };
}

const reasonLine = ({ title, message }: Explanation) => `    ${title}. ${message}\n`;
const findingLines = (text: string, finding: Finding) =>
  `  ${text.slice(finding.start, finding.end)} → ${finding.replacement}\n${[finding, ...finding.also].map(reasonLine).join('')}`;

export const checkForPeople = ({ text, corrected, findings }: Check, nothingFound: string) =>
  findings.length === 0
    ? `${nothingFound}\n`
    : `${corrected.trim()}\n\n${findings.map((finding) => findingLines(text, finding)).join('')}`;

function sentenceForPeople(
  { text, language }: Analysis,
  { start, end, findings, mistakes, question, otherLanguage, inTargetOrder, setPhrases = [], steps }: SentenceAnalysis,
): string {
  const opening = `${text.slice(start, end)}\n`;
  if (otherLanguage) return `${opening}  ${strings.analysis.otherLanguage({ expected: languageName(language) })}\n`;
  if (inTargetOrder !== undefined) {
    const glosses = inTargetOrder.flatMap(({ form, gloss }) => (gloss ? `${form} = ${gloss}` : []));
    return (
      opening +
      setPhrases.map((warning) => `  ! ${warning}\n`).join('') +
      (steps.length > 0
        ? `  → ${textOf(inTargetOrder)}\n${steps.map(reasonLine).join('')}`
        : '  No words need to move.\n') +
      (glosses.length > 0 ? `  Glosses, not a translation: ${glosses.join(', ')}\n` : '')
    );
  }
  const asked =
    question &&
    `  ? ${strings.teaching.question(question)} ${question.tags.map((tag) => strings.grammar.tags[tag]).join(' / ')}\n`;
  const predicted = cardsOf(mistakes).map(
    (mistake) => `  ✗ ${mistake.text}  (${isLikely(mistake) ? 'likely' : 'possible'})\n${reasonLine(mistake)}`,
  );
  return (
    opening +
    findings.map((finding) => findingLines(text, finding)).join('') +
    (predicted.join('') + (asked ?? '') || '  No likely mistake.\n')
  );
}

export const predictionForPeople = (analysis: Analysis) =>
  analysis.sentences.map((sentence) => sentenceForPeople(analysis, sentence)).join('\n');
