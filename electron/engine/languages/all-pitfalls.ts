/** Each target language's pitfalls. They are kept apart from its description, which the window loads too. */
import { pitfalls as zh } from './chinese/pitfalls.ts';
import { pitfalls as nl } from './dutch/pitfalls.ts';
import { pitfalls as en } from './english/pitfalls.ts';
import { pitfalls as fr } from './french/pitfalls.ts';
import { pitfalls as de } from './german/pitfalls.ts';
import { pitfalls as it } from './italian/pitfalls.ts';
import { pitfalls as ja } from './japanese/pitfalls.ts';
import { pitfalls as lt } from './lithuanian/pitfalls.ts';
import { pitfalls as pt } from './portuguese/pitfalls.ts';
import { pitfalls as ru } from './russian/pitfalls.ts';
import { pitfalls as es } from './spanish/pitfalls.ts';
import { pitfalls as sv } from './swedish/pitfalls.ts';
import type { Pitfalls } from './pitfalls.ts';

export const PITFALLS: Record<string, Pitfalls> = { de, en, es, fr, it, ja, lt, nl, pt, ru, sv, zh };
