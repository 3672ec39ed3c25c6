/** Finds a table's headings, and which of its columns hold the learners, their texts and their native languages. */
import { folded } from '../../engine/text/letters.ts';
import type { Row } from './readers/tables.ts';

/** The headings of a table's columns. */
export type Columns = Record<'learner' | 'text', string> & { native?: string };

export const USUAL_COLUMNS: Columns = { learner: 'learner', text: 'text', native: 'native' };

/** Where they are. A name may be in two columns. */
export interface Layout {
  heading: Row;
  learner: number[];
  text: number;
  native?: number;
}

/** Titles and notes may come before the headings, but not more of them than this. */
export const OPENING_ROWS = 30;
/** A form's heading is its whole question. This much of it is shown, and is enough to choose it by. */
const HEADING_LENGTH = 80;

const plainHeading = (heading: string) =>
  folded(heading.normalize('NFKC').slice(0, 400))
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, HEADING_LENGTH / 2);
const keys = (list: string) => list.split(', ').map(plainHeading);

/** As spreadsheets, forms and learning platforms have them, likeliest first. */
const KNOWN = {
  learner: keys(
    'learner, student, pupil, full name, student name, learner name, your name, élève, étudiant, apprenant, nom complet, nom et prénom, nom prénom, prénom et nom, alumno, alumna, estudiante, nombre completo, nombre y apellidos, Schüler, Schülerin, Schüler/in, vollständiger Name, studente, aluno, 姓名, 学生, 学生姓名, name, nom, nombre, nome, naam, namn, имя, 名前, 氏名',
  ),
  given: keys('first name, given name, forename, prénom, Vorname, nombre, nome, voornaam, förnamn, имя, 名'),
  family: keys(
    'last name, surname, family name, nom de famille, Nachname, Familienname, apellidos, apellido, apellido(s), cognome, sobrenome, achternaam, efternamn, фамилия, 姓, nom, name',
  ),
  text: keys(
    'text, essay, texte, rédaction, texto, redacción, Aufsatz, testo, composition, writing, online text, answer, response, réponse, respuesta, Antwort, 作文, 文本',
  ),
  native: keys(
    'native, native language, first language, mother tongue, home language, L1, langue maternelle, lengua materna, idioma materno, Muttersprache, Erstsprache, lingua madre, madrelingua, 母语',
  ),
};

export const tidy = (cell = '') => cell.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Five words, or as much in Chinese or Japanese. */
export const isProse = (cell = '') =>
  /(\p{L}{2}\S* +(\S+ +)?){4}\S|[\p{sc=Han}\p{sc=Hiragana}]{8}/u.test(cell.slice(0, 300).replace(/\s/g, ' '));

function columnOf({ cells }: Row, wanted: string[]): number | undefined {
  const places = new Map([...cells].reverse().map(([column, cell]) => [plainHeading(cell), column]));
  return wanted.map((key) => places.get(key)).find((column) => column !== undefined);
}

/** The columns that hold prose. A quiz's export repeats the question in every row, which is no essay. */
export function proseColumns(rows: Row[]): number[] {
  const sample = rows.slice(0, 200);
  return [...new Set(sample.flatMap(({ cells }) => [...cells.keys()]))].filter((column) => {
    const filled = sample.flatMap(({ cells }) => cells.get(column) ?? []);
    const isRepeated = filled.length > 1 && new Set(filled).size === 1;
    return !isRepeated && 2 * filled.filter(isProse).length >= filled.length;
  });
}

function layoutUnder(heading: Row, below: Row[], columns: Columns): Layout | undefined {
  /** A heading that the user has chosen must be there; the usual one may go by other names. */
  const find = (role: keyof Columns, chosen = columns[role] ?? role) =>
    columnOf(heading, chosen === USUAL_COLUMNS[role] ? KNOWN[role] : [plainHeading(chosen)]);
  const [given, family] = [columnOf(heading, KNOWN.given), columnOf(heading, KNOWN.family)];
  const whole = find('learner') ?? (columns.learner === USUAL_COLUMNS.learner ? (given ?? family) : undefined);
  if (whole === undefined) return undefined;
  const isInTwo = given !== undefined && family !== undefined && [given, family].includes(whole);
  const learner = isInTwo ? [given, family] : [whole];

  const prose = proseColumns(below).filter((column) => heading.cells.has(column) && !learner.includes(column));
  const text = find('text') ?? (columns.text === USUAL_COLUMNS.text && prose.length === 1 ? prose[0] : undefined);
  return text === undefined || text === whole ? undefined : { heading, learner, text, native: find('native') };
}

export const layoutOf = (rows: Row[], columns: Columns): Layout | undefined =>
  rows
    .slice(0, OPENING_ROWS)
    .values()
    .map((row, index) => layoutUnder(row, rows.slice(index + 1, index + 200), columns))
    .find((layout) => layout !== undefined);

/** The row to offer to the user: the one above the first essay, and failing that the first of several cells. */
export function headingsOf(rows: Row[]): string[] | undefined {
  const opening = rows.slice(0, OPENING_ROWS).filter(({ cells }) => cells.size > 1);
  const isAboveEssay = (row: Row, index: number) => {
    const next = opening.at(index + 1)?.cells;
    return next !== undefined && next.size <= row.cells.size && next.values().some(isProse);
  };
  const cells = (opening.find(isAboveEssay) ?? opening.at(0))?.cells.values().map(tidy);
  return cells?.map((cell) => (cell.length > HEADING_LENGTH ? `${cell.slice(0, HEADING_LENGTH)}…` : cell)).toArray();
}
