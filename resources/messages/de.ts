/** German. Model-written. */
import { classroom } from './de/classroom.ts';
import { grammar } from './de/grammar.ts';
import { pairModel } from './de/pair-model.ts';
import { refusals } from './de/refusals.ts';
import { rules } from './de/rules.ts';
import { screens } from './de/screens.ts';
import { sheets } from './de/sheets.ts';
import { system } from './de/system.ts';
import type { Catalogue } from './en.ts';

export const de: Catalogue = { ...screens, ...classroom, ...system, grammar, pairModel, rules, sheets, refusals };
