/** Finds the essays in a file: one in a document, a row each in a table, a file each in a zip. */
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { filesIn } from './archive.ts';
import { USUAL_COLUMNS, type Columns } from './columns.ts';
import { formatOf } from './format-of.ts';
import { checkFileSize, largestFileOfEssays } from './formats.ts';
import { CLASS_SIZE, learnersOf, platformPathOf } from './learners.ts';
import { proseOf } from './prose.ts';
import type { Submission, Submissions } from './submission.ts';
import { essaysInSeparatedText, essaysInWorkbook, isTabSeparated } from './table-essays.ts';
import { withoutTask } from './task.ts';
import { readAs, type UserFile } from './user-file.ts';

export type { Columns };

/** A zip may hold the zips that learners handed in, or that a platform gave; those may hold none. */
const DEEPEST = 2;

async function essaysInArchive(
  archive: UserFile,
  owner: string,
  columns: Columns,
  depth: number,
): Promise<Submission[]> {
  const files = await readAs('zip', archive, () => filesIn(archive));
  const folder = `${archive.name.replace(/\.zip$|\/$/i, '')}/`;
  // Its own name counts only where a platform has given it. A folder that is named like its zip is only a wrapper.
  const pathOf = ({ name }: UserFile) =>
    platformPathOf(folder + name) ?? (name.startsWith(folder) ? name.slice(folder.length) : name);
  const paths = files.map(pathOf);
  // A small zip within a zip is one learner's.
  const isOwn = depth > 0 && files.length < CLASS_SIZE && !paths.some(platformPathOf);
  const learners = isOwn ? paths.map(() => owner) : learnersOf(paths);
  const essays: Submission[] = [];
  for (const [index, file] of files.entries()) {
    const learner = learners[index];
    try {
      const found = await read(file, learner, columns, depth + 1);
      if ('headings' in found) throw new Refusal('input', strings.refusals.file.unreadTable({ name: file.name }));
      essays.push(...found.essays);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      essays.push({ learner, text: '', problem: error.message });
    }
  }
  return essays;
}

async function read(file: UserFile, learner: string, columns: Columns, depth: number): Promise<Submissions> {
  checkFileSize(file.name, file.bytes.length, largestFileOfEssays(file.name));
  const format = await formatOf(file);
  if (format === 'zip' && depth < DEEPEST) return { essays: await essaysInArchive(file, learner, columns, depth) };
  if (/^(xlsx|xls|ods)$/.test(format)) return essaysInWorkbook(file, columns);
  if (/^[ct]sv$/.test(format) || (format === 'txt' && (await isTabSeparated(file, columns))))
    return essaysInSeparatedText(file, columns);
  return { essays: [{ learner, text: await proseOf(file, LIMITS.essay) }] };
}

export async function submissionsIn(file: UserFile, columns = USUAL_COLUMNS): Promise<Submissions> {
  const found = await read(file, learnersOf([file.name])[0], columns, 0);
  if ('headings' in found) return found;
  return { essays: found.essays.map((essay) => ({ ...essay, text: withoutTask(essay.text, file.language) })) };
}
