const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'code' });

/** The English name of a built-in language; any other code stands for itself. */
export const languageName = (code: string) => (/^[a-z]{2,3}$/.test(code) ? (names.of(code) ?? code) : code);
