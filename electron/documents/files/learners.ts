/** Whose file is which, from the way that learning platforms name files and folders. */
import { isPhoto } from './formats.ts';

/** Moodle: "Anna Smith_123456_assignsubmission_file_/essay.docx", or all that as one name. */
const MOODLE = /(?:^|\/)([^/]+?)_\d+_assignsubmission_/;

/** A folder with this many documents in it is a class's, not a learner's. */
export const CLASS_SIZE = 3;

const stemOf = (name: string) => name.replace(/(?<=.)\.[a-z]\w*$/i, '');

/** Teams has "Submitted files/Anna Smith/Assignment/Version 1/essay.docx", and the same under "Working files". */
const TEAMS = /(?:^|\/)(Submitted|Working) files\/([^/]+)\//i;

/** The end of a path, from the folder on that Moodle or Teams has named. */
export function platformPathOf(path: string): string | undefined {
  const found = MOODLE.exec(path) ?? TEAMS.exec(`${path}/`);
  return found ? path.slice(found.index).replace(/^\//, '') : undefined;
}

/** Leaves out the working copies of those who have handed in. */
export function withoutWorkingCopies(paths: string[]): string[] {
  const placeOf = (path: string) => TEAMS.exec(path)?.slice(1).join('/').toLowerCase() ?? '';
  const places = new Set(paths.map(placeOf));
  return paths.filter(
    (path) => !placeOf(path).startsWith('working/') || !places.has(placeOf(path).replace('working', 'submitted')),
  );
}

/** Google Classroom: "Anna Smith - My holidays.docx". Forms puts the name last. The title is the part that recurs. */
function withoutTitle(stems: string[]): string[] {
  const parts = stems.map((stem) => stem.split(' - '));
  const counts = Map.groupBy(
    parts.flatMap((own) => [...new Set(own)]),
    String,
  );
  const isTitle = (part: string) => (counts.get(part) ?? []).length >= Math.max(2, stems.length / 2);
  return parts.map((own, index) => {
    const rest = own.filter((part) => !isTitle(part)).join(' - ');
    // In "Anna - v1" and "Anna - v2", what recurs is the learner.
    return /^\P{N}+$/u.test(rest.replace(/\(\d+\)$/, '')) ? rest : stems[index];
  });
}

/** The learner of each file, given the paths within what was handed over. */
export function learnersOf(paths: string[]): string[] {
  const folders = paths.map((path) => path.split('/').slice(0, -1));
  const documents = Map.groupBy(
    paths.filter((path) => !isPhoto(path)),
    (path) => path.split('/').slice(0, -1).join('/'),
  );
  // Folders that hold everything name the class or the assignment.
  let shared = 0;
  while (paths.length > 1 && folders.every((own) => shared < own.length && own[shared] === folders[0][shared]))
    shared++;
  const stems = withoutTitle(paths.map((path) => stemOf(path.slice(path.lastIndexOf('/') + 1))));
  return paths.map((path, index) => {
    const isClassFolder = (documents.get(folders[index].join('/')) ?? []).length >= CLASS_SIZE;
    const folder = isClassFolder ? undefined : folders[index].at(shared);
    const name = MOODLE.exec(path)?.[1] ?? TEAMS.exec(path)?.[2] ?? folder ?? stems[index];
    return name.normalize('NFC').replace(/\s+/g, ' ').trim().slice(0, 200);
  });
}
