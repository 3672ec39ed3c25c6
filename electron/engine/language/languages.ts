import { chinese } from './chinese.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { italian } from './italian.ts';
import { japanese } from './japanese.ts';
import type { Language } from './language.ts';
import { lithuanian } from './lithuanian.ts';
import { natives } from './natives.ts';
import { portuguese } from './portuguese.ts';
import { russian } from './russian.ts';
import { spanish } from './spanish.ts';
import { swedish } from './swedish.ts';

// prettier-ignore
const described = new Map([
  english, french, spanish, german, italian, portuguese, dutch, swedish, russian, chinese, japanese, lithuanian,
  ...natives,
].map((language) => [language.code, language]));

/** A language with nothing particular to say needs no entry. */
export const languageOf = (code: string): Language => described.get(code) ?? { code };
