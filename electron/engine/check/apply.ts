/** A stretch of a text, and what is to stand there. */
export interface Splice {
  start: number;
  end: number;
  replacement: string;
}

/** `edits` are in order and do not overlap. */
export const applyEdits = (text: string, edits: readonly Splice[]) =>
  edits.map(({ start, replacement }, index) => text.slice(edits[index - 1]?.end ?? 0, start) + replacement).join('') +
  text.slice(edits.at(-1)?.end ?? 0);

/** The same stretch in a text that begins `offset` earlier. */
export const shifted = <Stretch extends { start: number; end: number }>(stretch: Stretch, offset: number): Stretch => ({
  ...stretch,
  start: stretch.start + offset,
  end: stretch.end + offset,
});
