import type { Inflection } from '../../electron/engine/languages/lexicon/lexicon.ts';
import { TAGS } from '../../electron/engine/text/tags.ts';

/**
 * Reads the recipes' shorthand for cells: a tag, then values, as in `VERB Fin Ind Pres 1/3 Sing marked`.
 * A stroke makes a cell for each value. A value belongs to the first feature that has it, unless it is
 * written in full: `Tense=Imp`. The same cell is always the same object.
 */
export class Notation {
  readonly #values: [feature: string, values: string[]][];
  readonly #inflections = new Map<string, Inflection>();
  readonly #read = new Map<string, Inflection[]>();

  constructor(features: Record<string, string>) {
    this.#values = Object.entries(features).map(([feature, values]) => [feature, values.split(' ')]);
  }

  read(cells: string): Inflection[] {
    let inflections = this.#read.get(cells);
    if (!inflections) this.#read.set(cells, (inflections = this.#parse(cells)));
    return inflections;
  }

  marked({ key }: Inflection): Inflection {
    return this.read(`${key} marked`)[0];
  }

  #parse(cells: string): Inflection[] {
    const [name, ...words] = cells.trim().split(/\s+/);
    const tag = TAGS.find((known) => known === name);
    if (!tag) throw new Error(`"${cells}" does not begin with a tag.`);
    const isMarked = words.includes('marked');
    const combinations = words
      .filter((word) => word !== 'marked')
      .reduce<Record<string, string>[]>(
        (rest, word) => rest.flatMap((cell) => word.split('/').map((value) => ({ ...cell, ...this.#feature(value) }))),
        [{}],
      );
    return combinations.map((cell) => {
      const pairs = Object.entries(cell).sort(([a], [b]) => (a < b ? -1 : 1));
      const key = [tag, ...pairs.map((pair) => pair.join('='))].join(' ');
      const inflection = this.#inflections.get(key + isMarked) ?? {
        tag,
        features: Object.fromEntries(pairs),
        key,
        ...(isMarked && { isMarked }),
      };
      this.#inflections.set(key + isMarked, inflection);
      return inflection;
    });
  }

  #feature(word: string): Record<string, string> {
    const [value, named] = word.split('=').reverse() as [string, string?];
    const found = this.#values.find(([feature, values]) => (named ?? feature) === feature && values.includes(value));
    if (!found) throw new Error(`The recipe declares no value "${word}".`);
    return { [found[0]]: value };
  }
}
