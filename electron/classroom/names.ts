/** Learners' names: when two are one, and what a file's name says about its writer. */
import { wordsIn } from '../engine/text/words.ts';

export const tidyName = (name: string) => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/** “leo” and “Leo” are one name. “Léo” may be somebody else's. */
export const nameKey = (name: string) => tidyName(name).normalize('NFKC').toLowerCase();

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ı: 'i',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  þ: 'th',
  æ: 'ae',
  ς: 'σ',
};

/** A text's words as they are typed on any keyboard. */
export const plainWords = (text: string) =>
  wordsIn(text.normalize('NFKC')).map((word) => word.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter));

/** Whether the words of `part` stand together in `text`. */
export function mentions(text: string, part: string): boolean {
  const words = plainWords(part).join(' ');
  return words !== '' && ` ${plainWords(text).join(' ')} `.includes(` ${words} `);
}

// A bare number is no version: “Student 1” and “Student 2” are two people.
const DRAFT = 'v|ver|version|versión|versione|draft|rev|brouillon|jet|borrador|bozza|entwurf|fassung';
const NUMBERED = new RegExp(String.raw`[\s_.,(-]+(?:${DRAFT})[\s_.-]*(\d{1,2})\)?$|[\s_-]*第(\d)[稿版]$`, 'iu');
const LAST =
  /[\s_.,(-]+(?:final|finale|revised|corrected|rewrite|corrigée?|corregid[oa]|korrigiert)\)?$|[\s_-]*(?:终稿|修改稿)$/iu;
const FINAL_VERSION = 100;

/** “Leo v2” is Leo's second draft. A name that gives no version is a first one. */
export function versionedName(label: string): { name: string; version: number } {
  const tidy = tidyName(label);
  const [numbered, last] = [NUMBERED.exec(tidy), LAST.exec(tidy)];
  if (numbered?.index) return { name: tidy.slice(0, numbered.index), version: Number(numbered[1] ?? numbered[2]) };
  return last?.index ? { name: tidy.slice(0, last.index), version: FINAL_VERSION } : { name: tidy, version: 1 };
}

const ABOUT_THE_TEXT =
  /^(essay|text|document|doc|untitled|homework|assignment|submission|draft|scan|redaction|devoirs?|texte|composition|redaccion|tarea|texto|documento|aufsatz|hausaufgabe|dokument|unbenannt|tema|作文|作业|文档)(\d*)$/;

const isAboutTheText = (word: string) => ABOUT_THE_TEXT.test(plainWords(word).join(''));

/** “essay” and “Document (2)” name nobody. */
export const namesNobody = (name: string) =>
  name.split(/[\s_-]+/).every((word) => isAboutTheText(word) || !/\p{L}/u.test(word));

/** Who most likely wrote a file, spelt as in `known` if they are among those; empty if its name does not say. */
export function writerOf(name: string, known: string[]): string {
  const exact = known.find((other) => nameKey(other) === nameKey(name));
  if (exact !== undefined) return exact;
  // A table may have numbers for names.
  if (!/\p{L}/u.test(name)) return name;
  if (namesNobody(name)) return '';
  const words = name.split(/[\s_]+/).filter((word) => !isAboutTheText(word));
  const bare = words.join(' ').replace(/^[\s-]+|[\s-]+$/g, '');
  const sorted = (text: string) => plainWords(text).sort().join(' ');
  const parts = [bare, ...bare.split(' - ')].map(sorted);
  const alike = known.filter((other) => parts.includes(sorted(other)));
  return alike.length === 1 ? alike[0] : bare;
}

/** Makes each name differ from those before it, as “Ann” and “Ann (2)”. */
export function numberedApart(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(nameKey(free)); number++) free = `${name} (${number})`;
    taken.add(nameKey(free));
    return free;
  });
}

/** A name that every system takes for a file's, and that leads out of no folder. */
export function fileStem(name: string): string {
  const safe = Array.from(name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_'))
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^$/i.test(safe) ? `_${safe}` : safe;
}
