/** Tells a PDF's body from its headers, footers and page numbers, and finds its paragraphs. */

/** `depth` and `size` are shares of the page's height. */
export interface Line {
  text: string;
  depth: number;
  size: number;
  isArtifact: boolean;
}

/** A word processor's body begins at 8% of the page. What recurs is looked for further in. */
const [MARGIN, WIDE_MARGIN] = [0.075, 0.15];
/** In characters. */
const LONGEST_HEADER = 70;
/** Lines further apart than this many times the usual are in different paragraphs. */
const PARAGRAPH_GAP = 1.3;

const PAGE_NUMBER =
  /^\W*((page|p\.|seite|p[aá]gina|sida|стр\.|第) ?)?\d{1,4}( ?(\/|of|sur|von|de|di|van|av) ?\d{1,4})? ?[页頁]?[\p{P} ]*$/iu;

const isWithin = (margin: number, { depth }: Line) => Math.min(depth, 1 - depth) < margin;
const lineKey = ({ text, depth }: Line) => `${Math.round(depth * 100)} ${text.replace(/\d+/g, '0')}`;

export function bodyOf(pages: Line[][]): string {
  const steps = pages
    .flatMap((lines) => lines.slice(1).map(({ depth }, index) => depth - lines[index].depth))
    .filter((step) => step > 0.005)
    .sort((a, b) => a - b);
  const gap = PARAGRAPH_GAP * (steps.at(steps.length / 4) ?? 0);
  const recurring = Map.groupBy(pages.flat(), lineKey);

  const isFurniture = (line: Line, page: Line[]) => {
    if (!isWithin(WIDE_MARGIN, line)) return false;
    if (line.isArtifact || PAGE_NUMBER.test(line.text.trim())) return true;
    const distances = page.map(({ depth }) => (line.depth < 0.5 ? line.depth - depth : depth - line.depth));
    const isOutermost = distances.every((outwards) => outwards < line.size);
    const standsApart = distances.every((outwards) => outwards > -line.size / 2 || outwards < -gap);
    const recurs = (recurring.get(lineKey(line)) ?? []).length >= Math.max(2, pages.length / 3);
    if (recurs) return standsApart || (isOutermost && line.text.length < LONGEST_HEADER);
    // With narrow margins the body reaches the edge too, but in an unbroken run of lines.
    const hasBody = page.some((other) => !isWithin(MARGIN, other));
    return isWithin(MARGIN, line) && isOutermost && standsApart && hasBody && line.text.length < LONGEST_HEADER;
  };

  return pages
    .flatMap((page) =>
      page
        .filter((line) => !isFurniture(line, page))
        .map(({ text, depth }, index, body) => (index > 0 && depth - body[index - 1].depth > gap ? '\n' : '') + text),
    )
    .join('\n');
}
