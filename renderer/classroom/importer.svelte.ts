import type { Attribution } from '../../electron/app/classroom.ts';
import { nameKey } from '../../electron/classroom/names.ts';
import type { Send } from '../../electron/client.ts';
import type { Columns } from '../../electron/documents/files/essays.ts';
import type { Submission } from '../../electron/documents/files/submission.ts';
import { attempt } from '../../electron/result.ts';
import { sentFile } from '../app/files.ts';

export interface ColumnsQuestion {
  fileName: string;
  headings: string[];
  /** With nothing, the file is skipped. */
  answer: (columns?: Columns) => void;
}

/** A text that waits for the teacher to confirm whose it is. */
export interface Row extends Attribution {
  file: string;
  text: string;
  /** The teacher's word on whether it is a draft. */
  isSeparate?: boolean;
  problem?: string;
}

interface Destination {
  classId: number;
  /** For new learners whose own is not given. */
  native: string;
  target: string;
}

/** Learners whose texts are checked side by side, to keep the workers busy. One learner's drafts go in order. */
const AT_ONCE = 4;

/** Reads files into a table, and stores it once the teacher has corrected it. A bad one is named and the rest go on. */
export class Importer {
  rows = $state<Row[]>([]);
  /** The share that is done, while it is at work. */
  progress = $state<number>();
  added = $state(0);
  repeated = $state(0);
  problems = $state.raw<string[]>([]);
  question = $state.raw<ColumnsQuestion>();
  readonly #send: Send;
  #isCancelled = false;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Earlier drafts first, as they will be stored. */
  get #inOrder(): Row[] {
    return this.rows.toSorted((a, b) => a.version - b.version);
  }

  /** The same learner's texts that will be stored before this one. */
  before(row: Row): Row[] {
    const rows = this.#inOrder;
    return rows.slice(0, rows.indexOf(row)).filter(({ learner }) => nameKey(learner) === nameKey(row.learner));
  }

  /** Two texts that come together under one name and version may well be by two people, so neither replaces the other. */
  hasTwin(row: Row): boolean {
    return row.learner.trim() !== '' && this.before(row).some(({ version }) => version === row.version);
  }

  isSeparate(row: Row): boolean {
    return row.isSeparate ?? this.hasTwin(row);
  }

  /** Each source is a file, or a text that was pasted. Nothing is stored. */
  read(sources: (File | Submission)[], destination: Destination): Promise<void> {
    return this.#each(sources, async (source) => {
      const result = await attempt(async () => {
        const [file, found] =
          source instanceof File ? [source.name, await this.#essaysIn(source, destination.target)] : ['', [source]];
        this.problems = [...this.problems, ...found.flatMap(({ problem }) => problem ?? [])];
        const essays = found.filter(({ problem }) => !problem);
        const labels = essays.map(({ learner, native }) => ({ learner, native }));
        const attributions = await this.#send('attributeEssays', { ...destination, labels });
        return essays.map(({ text }, index) => ({ ...attributions[index], file, text }));
      });
      if (!result.ok) this.problems = [...this.problems, result.message];
      const isListed = (row: Row) =>
        this.rows.some(({ text, learner }) => text === row.text && learner === row.learner);
      for (const row of result.ok ? result.value : []) if (!isListed(row)) this.rows.push(row);
    });
  }

  /** A text that is refused stays in the table with the reason, as do those that cancelling has not reached. */
  store(assignmentId: number, native: string): Promise<void> {
    for (const row of this.rows) row.isSeparate ??= this.hasTwin(row) || undefined;
    const store = async (drafts: Row[]) => {
      for (const row of drafts) {
        const result = await attempt(() => this.#send('addEssay', { assignmentId, native, essay: row }));
        if (!result.ok) row.problem = result.message;
        else {
          this[result.value.isNew ? 'added' : 'repeated']++;
          this.drop(row);
        }
      }
    };
    return this.#each([...Map.groupBy(this.#inOrder, ({ learner }) => nameKey(learner)).values()], store, AT_ONCE);
  }

  drop(row: Row): void {
    this.rows = this.rows.filter((other) => other !== row);
  }

  /** Forgets the table, and what was said about the last. */
  clear(): void {
    Object.assign(this, { rows: [], added: 0, repeated: 0, problems: [] });
  }

  cancel(): void {
    this.#isCancelled = true;
    this.question?.answer();
  }

  async #each<Item>(items: Item[], work: (item: Item) => Promise<void>, atOnce = 1): Promise<void> {
    if (this.progress !== undefined) return;
    Object.assign(this, { progress: 0, added: 0, repeated: 0 });
    if (this.rows.length === 0) this.problems = [];
    this.#isCancelled = false;
    const waiting = items.values();
    let done = 0;
    const takeTurns = async () => {
      for (const item of waiting) {
        if (this.#isCancelled) return;
        await work(item);
        this.progress = ++done / items.length;
      }
    };
    await Promise.all(Array.from({ length: atOnce }, takeTurns));
    this.progress = undefined;
  }

  async #essaysIn(file: File, target: string, columns?: Columns): Promise<Submission[]> {
    const found = await this.#send('readEssays', { file: await sentFile(file, target), columns });
    if ('essays' in found) return found.essays;
    const chosen = await new Promise<Columns | undefined>(
      (answer) => (this.question = { fileName: file.name, headings: found.headings, answer }),
    );
    this.question = undefined;
    return chosen ? this.#essaysIn(file, target, chosen) : [];
  }
}
