import { UNKNOWN } from '../text/identify.ts';

const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'code' });

/** The English name of a built-in language; any other code stands for itself. */
export function languageName(code: string): string {
  if (code === UNKNOWN) return 'a language that Calque does not know';
  return /^[a-z]{2,3}$/.test(code) ? (names.of(code) ?? code) : code;
}
