const ASCII = /^[ -_a-~]*$/;

/** The spelling that word lists are written in: lower case, composed accents, a straight apostrophe. */
export function plain(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .normalize('NFC');
}

/** Drops the accents of European alphabets. The voicing marks of kana make different letters, and stay. */
export function withoutAccents(text: string): string {
  if (ASCII.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** What is left of a word however carelessly it was typed. */
export const folded = (text: string) => withoutAccents(plain(text)).replaceAll('ß', 'ss').replaceAll('œ', 'oe');

export const isCapitalised = (text: string) => /^\P{L}*\p{Lu}/u.test(text);
export const isAllCapitals = (text: string) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
export const capitalise = (text: string) => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

/** Writes `text` with the capitals of `model`. */
export function withCapitalsOf(model: string, text: string): string {
  if (isAllCapitals(model)) return text.toUpperCase();
  return isCapitalised(model) ? capitalise(text) : text;
}

/** A word without what ties it to the verb before it: "il" for "-t-il". */
export const unhyphenated = (form: string) => form.replace(/^-(t-)?/, '');

/** The ending by which one word stands for both genders: "étudiant(e)s", "étudiant·e·s", "Lehrer*innen". */
export const GENDER_MARK = String.raw`\(\p{Ll}{1,5}\)|[·⋅•]\p{Ll}{1,5}?(?:[·⋅•]|(?=s?(?!\p{L})))|[*:_]in(?:nen)?(?!\p{L})`;
const GENDER_MARKS = new RegExp(String.raw`(?<=\p{L})(?:${GENDER_MARK})`, 'gu');
export const withoutGenderMarks = (form: string) => form.replace(GENDER_MARKS, '');
