import type { Class } from '../../electron/app/classroom.ts';
import type { Send } from '../../electron/client.ts';
import type { Columns, Submission } from '../../electron/documents/files/essays.ts';
import { attempt } from '../../electron/result.ts';
import { sentFile } from '../app/files.ts';

export interface ColumnsQuestion {
  fileName: string;
  headings: string[];
  /** With nothing, the file is skipped. */
  answer: (columns?: Columns) => void;
}

/** Brings essays in one at a time. A bad one is named and the rest go on; cancelling keeps those that are in. */
export class Importer {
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

  /** Each source is a file, or a text that was pasted. */
  async run(sources: (File | Submission)[], group: Class): Promise<void> {
    if (this.progress !== undefined) return;
    Object.assign(this, { progress: 0, added: 0, repeated: 0, problems: [] });
    this.#isCancelled = false;
    for (const [done, source] of sources.entries()) {
      const essays =
        source instanceof File ? ((await this.#tolerating(() => this.#read(source, group.target))) ?? []) : [source];
      for (const [index, essay] of essays.entries()) {
        const result = await this.#tolerating(() => this.#send('addEssay', { ...group, essay }));
        if (result) this[result.isNew ? 'added' : 'repeated']++;
        this.problems = [...this.problems, ...(result?.notes ?? [])];
        this.progress = (done + (index + 1) / essays.length) / sources.length;
      }
    }
    this.progress = undefined;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.question?.answer();
  }

  async #tolerating<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    if (this.#isCancelled) return undefined;
    const result = await attempt(work);
    if (!result.ok) this.problems = [...this.problems, result.message];
    return result.ok ? result.value : undefined;
  }

  async #read(file: File, target: string, columns?: Columns): Promise<Submission[]> {
    const found = await this.#send('readEssays', { file: await sentFile(file, target), columns });
    if ('essays' in found) return found.essays;
    const chosen = await new Promise<Columns | undefined>(
      (answer) => (this.question = { fileName: file.name, headings: found.headings, answer }),
    );
    this.question = undefined;
    return chosen ? this.#read(file, target, chosen) : [];
  }
}
