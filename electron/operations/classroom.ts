import * as z from 'zod';
import type { Calque } from '../app/calque.ts';
import { reportCsv } from '../app/exports.ts';
import { FEEDBACK_FORMATS, feedbackFiles, feedbackPages, markedEssayOf } from '../app/feedback.ts';
import { FEEDBACK_LEVELS } from '../classroom/feedback.ts';
import { withoutNames } from '../classroom/report.ts';
import { locale, LOCALES, type Locale } from '../engine/wording/locale.ts';
import { code, file, name, operation, pair } from './operation.ts';

const id = z.int();
const flag = z.boolean().default(false);
const label = z.object({ learner: z.string(), native: z.string().optional() });
const submissions = z.array(label.extend({ text: z.string() }));
const level = z.enum(FEEDBACK_LEVELS);
const format = z.enum(FEEDBACK_FORMATS);

const reportRequest = { classId: id, assignmentId: id.optional(), isAnonymous: flag };
function report(
  { classId, assignmentId, isAnonymous }: z.output<z.ZodObject<typeof reportRequest>>,
  { classroom, storage }: Calque,
) {
  const essays = classroom.essaysOf(classId, assignmentId);
  const names = storage.store.classes.learners({ classId }).map(({ name }) => name);
  return classroom.report(classroom.roster.classOf(classId).target, isAnonymous ? withoutNames(essays, names) : essays);
}

const feedbackRequest = { essays: z.array(id).min(1), level, locale: z.enum(LOCALES) };
const marked = ({ essays, locale }: { essays: number[]; locale: Locale }, { classroom: { roster } }: Calque) =>
  essays.map((essay) => markedEssayOf(roster.entryOf(essay), locale));

const sent = ({ name, bytes }: { name: string; bytes: Uint8Array }) => ({
  name,
  base64: Buffer.from(bytes).toString('base64'),
});

export const classroomOperations = {
  // Reading files, saying whose their essays are, and adding them are separate steps: the teacher corrects in between.
  readEssays: operation(
    { file, columns: z.object({ learner: name, text: name, native: name.optional() }).optional() },
    (input, { readers }) => readers.run('readEssays', input),
  ),
  attributeEssays: operation(
    { classId: id, native: code, labels: z.array(label) },
    ({ labels, classId, native }, { classroom }) => classroom.attribute(labels, classId, native),
  ),
  addEssay: operation(
    {
      assignmentId: id,
      native: code,
      essay: z.object({
        learner: name.min(1),
        text: z.string(),
        native: code.optional(),
        file: z.string().max(500).optional(),
        isSeparate: flag,
      }),
    },
    ({ essay, assignmentId, native }, { classroom }) => classroom.add(essay, assignmentId, native),
  ),

  classReport: operation(reportRequest, report),
  classReportCsv: operation(reportRequest, (request, calque) => reportCsv(report(request, calque))),
  reportUnsaved: operation({ ...pair, essays: submissions, isAnonymous: flag }, async (request, { classroom }) => {
    const { essays, ...said } = await classroom.checkUnsaved(request.essays, request);
    return {
      report: classroom.report(request.target, request.isAnonymous ? withoutNames(essays, []) : essays),
      ...said,
    };
  }),

  feedbackPages: operation(feedbackRequest, (request, calque) => feedbackPages(marked(request, calque), request)),
  /** One essay gives its file, and several a zip of theirs. */
  feedbackFile: operation({ ...feedbackRequest, format }, async (request, calque) => {
    const files = await feedbackFiles(marked(request, calque), request, request.format);
    if (files.length === 1) return sent(files[0]);
    const { zipSync } = await import('fflate');
    const contents = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
    return sent({ name: 'feedback.zip', bytes: zipSync(contents, { level: 1 }) });
  }),
  feedbackUnsaved: operation({ ...pair, essays: submissions, level, format }, async (request, { classroom }) => {
    const { essays, ...said } = await classroom.checkUnsaved(request.essays, request);
    const latest = essays
      .filter(({ isSuperseded }) => !isSuperseded)
      .map(({ learner, text, marks }) => ({
        learner,
        text,
        marks,
        language: request.target,
        about: [],
        comment: '',
        keepsExplanations: true,
      }));
    const files = await feedbackFiles(latest, { level: request.level, locale: locale() }, request.format);
    return { files: files.map(sent), ...said };
  }),

  hardSentences: operation(
    { classId: id, native: code, text: z.string() },
    ({ text, classId, native }, { classroom }) => classroom.hardSentences(text, classId, native),
  ),
};
