/** A feedback sheet as a Word file, with each note also in the margin. */
import {
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  Document,
  HeadingLevel,
  Packer,
  Paragraph,
  Tab,
  TextRun,
  type IRunOptions,
  type ParagraphChild,
} from 'docx';
import { LOOKS, type Line } from '../../classroom/categories.ts';
import { changeOf, type Feedback, type Note } from '../../classroom/feedback.ts';
import { runsOf } from '../../classroom/marks.ts';
import { locale } from '../../engine/wording/locale.ts';
import { strings } from '../../engine/wording/strings.ts';
import { legendOf, tagOf } from './feedback.ts';

const words = strings.sheets.feedback;

const UNDERLINES = { solid: 'single', wavy: 'wave', dashed: 'dash', dotted: 'dottedHeavy', double: 'double' } as const;
const PLAIN: { line: Line; colour: string } = { line: 'solid', colour: '#22242a' };
const lookOf = ({ kind }: Note) => (kind ? LOOKS[kind] : PLAIN);

// Sizes are in half points, and distances in twentieths of a point.
const QUIET = { color: '5C5F67', size: 18 };
const HANGING = { left: 420, hanging: 420 };

/** XML cannot hold control characters or half a surrogate pair, and Word refuses a file that has one. */
const writable = (text: string) => text.toWellFormed().replace(/(?![\n\t])\p{Cc}|[\ufffe\uffff]/gu, '');
const run = (text: string, style: IRunOptions = {}) => new TextRun({ ...style, text: writable(text) });
const linesOf = (text: string, style?: IRunOptions) =>
  text.split('\n').map((line, index) => run(line, { ...style, break: index > 0 ? 1 : 0 }));
const paragraph = (...children: ParagraphChild[]) => new Paragraph({ children });
const heading = (text: string) => new Paragraph({ heading: HeadingLevel.HEADING_1, children: [run(text)] });

const numbered = (number: number, lines: TextRun[]) =>
  new Paragraph({
    indent: HANGING,
    tabStops: [{ type: 'left', position: HANGING.left }],
    keepLines: true,
    children: [run(String(number), { bold: true }), new TextRun({ children: [new Tab()] }), ...lines],
  });

function essayOf({ text, notes, language }: Feedback): Paragraph[] {
  const paragraphs: ParagraphChild[][] = [[]];
  const add = (...children: ParagraphChild[]) => paragraphs[paragraphs.length - 1].push(...children);
  for (const { text: part, over, opening, closing } of runsOf(text, notes)) {
    const look = over.length > 0 ? lookOf(over[0]) : undefined;
    const underline = look && { type: UNDERLINES[look.line], color: look.colour };
    for (const { number } of opening) if (number) add(new CommentRangeStart(number));
    (part || '‸').split(/\n+/).forEach((line, index) => {
      if (index > 0) paragraphs.push([]);
      add(run(line, { underline, language: { value: language, eastAsia: language } }));
    });
    for (const note of closing)
      if (note.number)
        add(
          new CommentRangeEnd(note.number),
          new TextRun({ children: [new CommentReference(note.number)] }),
          run(tagOf(note), {
            superScript: true,
            bold: true,
            font: 'Calibri',
            color: lookOf(note).colour,
            noProof: true,
          }),
        );
  }
  return paragraphs.map((children) => new Paragraph({ style: 'Essay', children }));
}

const saidIn = (note: Note) => [
  run(changeOf(note), { bold: true }),
  ...(note.title ? [run(`  ${note.title}`, QUIET)] : []),
  ...(note.comment ? linesOf(`\n${note.comment}`, { italics: true }) : []),
  ...(note.explanation && !note.isRepeat ? linesOf(`\n${note.explanation}`, QUIET) : []),
];

function marginOf(note: Note): Paragraph[] {
  const lines = [
    note.replacement !== undefined && changeOf(note),
    note.title,
    ...note.comment.split('\n'),
    note.explanation,
  ];
  return lines.flatMap((line) => (line ? paragraph(run(line)) : []));
}

const section = (title: string, content: Paragraph[]) => (content.length > 0 ? [heading(title), ...content] : []);

/** Has done all its wording when it returns. */
export function feedbackDocx(feedback: Feedback): Promise<Buffer> {
  const { learner, about, task, comment, workOn } = feedback;
  const notes = feedback.notes.flatMap((note) => (note.number ? { ...note, number: note.number } : []));
  const points = workOn.map(({ title, count, rule }, index) =>
    numbered(index + 1, [run(title, { bold: true }), run(`  ${count}`, QUIET), ...(rule ? linesOf(`\n${rule}`) : [])]),
  );
  const document = new Document({
    title: writable(learner),
    creator: 'Calque',
    lastModifiedBy: 'Calque',
    styles: {
      default: {
        document: {
          run: { font: 'Calibri', size: 21, language: { value: locale() } },
          paragraph: { spacing: { after: 80 } },
        },
        title: { run: { font: 'Georgia', size: 38, bold: true } },
        heading1: {
          run: { font: 'Georgia', size: 26, bold: true, color: '0B6B6B' },
          paragraph: { spacing: { before: 280, after: 80 }, keepNext: true },
        },
      },
      paragraphStyles: [
        {
          id: 'Essay',
          name: 'Essay',
          run: { font: 'Georgia', size: 24 },
          paragraph: { spacing: { before: 160, after: 160, line: 400 } },
        },
      ],
    },
    comments: {
      children: notes.map((note) => ({
        id: note.number,
        author: words.author,
        date: new Date(),
        children: marginOf(note),
      })),
    },
    sections: [
      {
        properties: { page: { margin: { top: 1100, bottom: 1100, left: 1200, right: 1200 } } },
        children: [
          new Paragraph({ heading: HeadingLevel.TITLE, children: [run(learner)] }),
          ...(about.length > 0 ? [paragraph(run(about.join(' · '), QUIET))] : []),
          paragraph(run(task)),
          ...essayOf(feedback),
          ...(feedback.legend.length > 0 ? [paragraph(run(legendOf(feedback), QUIET))] : []),
          ...section(words.comment, comment ? [paragraph(...linesOf(comment))] : []),
          ...section(words.workOn, points),
          ...section(
            words.notes,
            notes.map((note) => numbered(note.number, saidIn(note))),
          ),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}
