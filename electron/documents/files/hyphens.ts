import { lexiconOf } from '../../packs/packs.ts';

const BROKEN_WORD = /(?<!\p{L})(\p{L}{1,40})[-\u2010] *\r?\n *(?=(\p{Ll}{1,40}))/gu;

/** True hyphens end fewer lines than this share. */
const HYPHENATED = 0.04;

/** Rejoins the words that were broken at the ends of lines. A true hyphen stays, as in _grand-mère_. */
export function rejoined(text: string, language?: string): string {
  const breaks = text.match(BROKEN_WORD)?.length ?? 0;
  if (breaks === 0) return text;
  const lexicon = language === undefined ? undefined : lexiconOf(language);
  const written = new Set(
    text
      .replace(BROKEN_WORD, '_')
      .toLowerCase()
      .match(/(?<![\p{L}_])[\p{L}-]{1,80}/gu),
  );
  const isWord = (form: string) => written.has(form.toLowerCase()) || (lexicon?.entriesOf(form).length ?? 0) > 0;
  const isHyphenated = breaks > Math.max(2, HYPHENATED * text.split('\n').length);

  return text.replace(BROKEN_WORD, (_, before: string, after: string) => {
    // German makes compounds freely, and has a capital after a true hyphen.
    if (language === 'de') return /^(und|oder)$/.test(after) ? `${before}- ` : before;
    const isOneWord =
      !isWord(`${before}-${after}`) &&
      (isWord(before + after) || (lexicon ? !isWord(before) || !isWord(after) : isHyphenated));
    return isOneWord ? before : `${before}-`;
  });
}
