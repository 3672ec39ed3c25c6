import { chinese } from './chinese/language.ts';
import { dutch } from './dutch/language.ts';
import { english } from './english/language.ts';
import { french } from './french/language.ts';
import { german } from './german/language.ts';
import { italian } from './italian/language.ts';
import { japanese } from './japanese/language.ts';
import type { Language } from './language.ts';
import { lithuanian } from './lithuanian/language.ts';
import { natives } from './natives.ts';
import { portuguese } from './portuguese/language.ts';
import { russian } from './russian/language.ts';
import { spanish } from './spanish/language.ts';
import { swedish } from './swedish/language.ts';

// prettier-ignore
const described = new Map([
  english, french, spanish, german, italian, portuguese, dutch, swedish, russian, chinese, japanese, lithuanian,
  ...natives,
].map((language) => [language.code, language]));

/** A language with nothing particular to say needs no entry. */
export const languageOf = (code: string): Language => described.get(code) ?? { code };
