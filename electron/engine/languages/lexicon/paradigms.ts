/** How lexemes inflect: the stems that each has, and the endings that each stem takes. */
import { folded } from '../../text/letters.ts';

export interface PackedParadigms {
  /** Each is the lemma's ending and then its parts, as `table,tail,removed,inserted`, with `|` between. */
  paradigms: string[];
  /** Each is its endings, as `ending:inflection,inflection.rank`, with `|` between. */
  tables: string[];
}

/**
 * One stem of a paradigm, as a change to the first stem, `tail` letters from its end: "aufmach" to "aufgemach".
 * The change can be undone, so any stem leads to all the others.
 */
export interface Part {
  table: number;
  tail: number;
  removed: string;
  inserted: string;
}

interface Paradigm {
  lemmaEnding: string;
  parts: Part[];
}

export interface Ending {
  ending: string;
  inflection: number;
  /** Its place among the forms of the same cell; 0 for the preferred one. */
  rank: number;
}

const replaced = (stem: string, tail: number, from: string, to: string) =>
  stem.slice(0, stem.length - tail - from.length) + to + stem.slice(stem.length - tail);

export const stemOf = (first: string, { tail, removed, inserted }: Part) => replaced(first, tail, removed, inserted);
export const firstStemOf = (stem: string, { tail, removed, inserted }: Part) => replaced(stem, tail, inserted, removed);

/** Unpacks each paradigm and table when it is first needed. */
export class Paradigms {
  readonly #packed: PackedParadigms;
  readonly #paradigms = new Map<number, Paradigm>();
  readonly #tables = new Map<number, Map<string, Ending[]>>();

  constructor(packed: PackedParadigms) {
    this.#packed = packed;
  }

  at(index: number): Paradigm {
    let paradigm = this.#paradigms.get(index);
    if (!paradigm) {
      const [lemmaEnding, ...written] = this.#packed.paradigms[index].split('|');
      const parts = written.map((part) => {
        const [table, tail = '0', removed = '', inserted = ''] = part.split(',');
        return { table: Number(table), tail: Number(tail), removed, inserted };
      });
      this.#paradigms.set(index, (paradigm = { lemmaEnding, parts }));
    }
    return paradigm;
  }

  /** By folded ending. */
  endingsOf({ table }: Part): Map<string, Ending[]> {
    let endings = this.#tables.get(table);
    if (!endings) {
      this.#tables.set(table, (endings = new Map<string, Ending[]>()));
      for (const row of this.#packed.tables[table].split('|')) {
        const [ending, cells] = row.split(':');
        const key = folded(ending);
        const readings = cells.split(',').map((cell) => {
          const [inflection, rank = '0'] = cell.split('.');
          return { ending, inflection: Number(inflection), rank: Number(rank) };
        });
        endings.set(key, endings.get(key)?.concat(readings) ?? readings);
      }
    }
    return endings;
  }
}
