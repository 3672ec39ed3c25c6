/** A stem, and which of its paradigm's stems it is. */
export interface StemLine {
  stem: string;
  paradigm: number;
  part: number;
  /** How many letters of the folded word it covers. */
  length: number;
}

/**
 * Sorted lines of folded stem, stem if it differs, and `paradigm` or `paradigm.part`, with tabs between.
 * They are searched as they are, so loading costs nothing.
 */
export class StemList {
  readonly #lines: string;

  constructor(lines: string) {
    this.#lines = lines;
  }

  /** The stems that a folded word begins with. */
  opening(word: string): StemLine[] {
    const lines = this.#lines;
    const found: StemLine[] = [];
    for (let length = 1, at = 0; length <= word.length; length++) {
      const opening = word.slice(0, length);
      at = this.#firstLineFrom(opening, at);
      if (!lines.startsWith(opening, at)) break;
      while (lines[at + length] === '\t' && lines.startsWith(opening, at)) {
        const tab = lines.indexOf('\t', at + length + 1);
        const end = lines.indexOf('\n', tab);
        const place = lines.slice(tab + 1, end);
        const dot = place.indexOf('.');
        found.push({
          stem: lines.slice(at + length + 1, tab) || opening,
          paradigm: parseInt(place),
          part: dot < 0 ? 0 : Number(place.slice(dot + 1)),
          length,
        });
        at = end + 1;
      }
    }
    return found;
  }

  /** Where the first line that does not sort before `opening` begins. */
  #firstLineFrom(opening: string, low: number): number {
    const lines = this.#lines;
    // It is seldom far from the last one, so the search widens before it narrows.
    let reach = 256;
    while (low + reach < lines.length && this.#opensBefore(lines.indexOf('\n', low + reach) + 1, opening)) reach *= 8;
    for (let high = lines.indexOf('\n', low + reach) + 1 || lines.length; low < high;) {
      const line = Math.max(low, lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1);
      if (this.#opensBefore(line, opening)) low = lines.indexOf('\n', line) + 1;
      else high = line;
    }
    return low;
  }

  #opensBefore(line: number, opening: string): boolean {
    for (let at = 0; at < opening.length && line < this.#lines.length; at++) {
      const difference = this.#lines.charCodeAt(line + at) - opening.charCodeAt(at);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }
}
