import type { Token } from './token.ts';

/** A longer stretch with no full stop is read in pieces, because reading costs the square of its length. */
export const LONGEST_SENTENCE = 120;

const STOP = /^([.!?…]+|[。！？])$/;
const CLOSER = /^["'”’»«“)\]」』）]$/;

/** Whether `next` opens a new sentence after the tokens gathered so far. */
function opensSentence(sentence: Token[], next: Token): boolean {
  const startsLower = /^\p{Ll}/u.test(next.form);
  // A line that goes on in lower case was wrapped, not ended.
  if (/\n\s*\n/.test(next.gap) || (/[\r\n]/.test(next.gap) && !startsLower && sentence.at(-1)?.form !== ','))
    return true;
  if (STOP.test(next.form) || next.form === ',' || next.form === '»' || (CLOSER.test(next.form) && !next.gap))
    return false;

  const last = sentence.findLastIndex(({ form }) => !CLOSER.test(form));
  if (last < 0 || !STOP.test(sentence[last].form)) return false;
  const isQuoted = last < sentence.length - 1;
  if (isQuoted || /^(\.\.+|…)$/.test(sentence[last].form)) return /^[\p{Lu}¿¡"“«「]/u.test(next.form);
  // An initial, or a German ordinal: "J. Smith", "am 3. Mai".
  return !(
    sentence[last].form === '.' &&
    /^(\d{1,2}|[A-HJ-Z])$/.test(sentence[last - 1]?.form ?? '') &&
    isOrdinalOrInitial(sentence, last)
  );
}

/** Sentences also end in numbers, but rarely in one that follows an article or opens the line. */
const isOrdinalOrInitial = (sentence: Token[], stop: number) =>
  /\D/.test(sentence[stop - 1].form) ||
  stop === 1 ||
  /^(am|im|vom|zum|de[mnr]|die|das)$/i.test(sentence[stop - 2].form);

/** Cuts an over-long sentence at the last comma that fits, or else at the limit. */
export function withinLimit(sentence: Token[]): Token[][] {
  const pieces: Token[][] = [];
  for (let from = 0; from < sentence.length; from += pieces[pieces.length - 1].length) {
    const piece = sentence.slice(from, from + LONGEST_SENTENCE);
    const pause =
      from + LONGEST_SENTENCE < sentence.length ? piece.findLastIndex(({ form }) => /^[,;:，、；]$/.test(form)) : -1;
    pieces.push(pause > 0 ? piece.slice(0, pause + 1) : piece);
  }
  return pieces;
}

export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (const token of tokens) {
    const current = sentences.at(-1);
    if (current && !opensSentence(current, token)) current.push(token);
    else sentences.push([token]);
  }
  return sentences.flatMap(withinLimit);
}
