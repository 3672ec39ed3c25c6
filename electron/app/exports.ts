import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { applyEdits, shifted } from '../engine/check/apply.ts';
import { counts, marksOf } from '../classroom/marks.ts';
import type { ClassReport } from '../classroom/report.ts';
import { languageName } from '../engine/wording/formats.ts';
import type { Entry } from '../store/library.ts';
import { csvOf } from './csv.ts';

export const reportCsv = ({ findings }: ClassReport) =>
  csvOf(
    ['learner', 'native', 'sentence', 'corrected', 'construction', 'title', 'written', 'replacement', 'message'],
    findings,
  );

/** Each wrong sentence of an entry, found or predicted, with its right one. */
function mistakesOf({ analysis, review }: Entry) {
  const found = marksOf(analysis, review)
    .filter(counts)
    .map(({ sentence, corrected, construction, message }) => ({
      kind: 'found',
      wrong: sentence,
      right: corrected,
      construction,
      message,
    }));
  const predicted = analysis.sentences.flatMap(({ start, end, findings, mistakes }) => {
    const right = applyEdits(
      analysis.text.slice(start, end),
      findings.map((finding) => shifted(finding, -start)),
    );
    return mistakes.map(({ text, construction, message }) => ({
      kind: 'predicted',
      wrong: text,
      right,
      construction,
      message,
    }));
  });
  return [...found, ...predicted];
}

/** A row for each mistake, and one with its text for an entry that has none. */
const libraryCsv = (entries: Entry[]) =>
  csvOf(
    [
      'saved',
      'native',
      'target',
      'class',
      'learner',
      'title',
      'tags',
      'notes',
      'kind',
      'construction',
      'wrong',
      'right',
      'message',
      'text',
    ],
    entries.flatMap((entry) => {
      const about = { ...entry, saved: entry.savedAt, class: entry.className, tags: entry.tags.join(', ') };
      const mistakes = mistakesOf(entry);
      const rows: object[] =
        mistakes.length > 0
          ? mistakes.map((mistake) => ({ ...about, ...mistake }))
          : [{ ...about, text: entry.analysis.text }];
      return rows;
    }),
  );

const ANKI_HEADER = [
  'separator:tab',
  'html:false',
  'notetype:Basic',
  'guid column:1',
  'deck column:2',
  'tags column:5',
];

/** A card's id comes from its front, so that importing again updates it. Cards name no learner. */
function ankiCards(entries: Entry[]): string {
  const cards = entries.flatMap((entry) =>
    Array.from(
      Map.groupBy(mistakesOf(entry), ({ wrong }) => wrong),
      ([wrong, mistakes]) => [
        createHash('sha256').update(`${entry.target} ${wrong}`).digest('hex').slice(0, 20),
        `Calque::${languageName(entry.target, 'en')}`,
        `✗ ${wrong}`,
        [`✓ ${mistakes[0].right}`, ...mistakes.map(({ message }) => message)].join(' ').trim(),
        [...new Set([...mistakes.map(({ construction }) => construction), ...entry.tags])]
          .map((tag) => tag.replace(/\s+/g, '_'))
          .join(' '),
      ],
    ),
  );
  const unique = new Map(cards.reverse().map((card) => [card[0], card]));
  return ANKI_HEADER.map((line) => `#${line}\n`).join('') + stringify([...unique.values()], { delimiter: '\t' });
}

export const LIBRARY_EXPORTS = {
  csv: libraryCsv,
  json: (entries: Entry[]) => JSON.stringify(entries),
  anki: ankiCards,
};
