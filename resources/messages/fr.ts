/** French. Model-written. */
import { classroom } from './fr/classroom.ts';
import { grammar } from './fr/grammar.ts';
import { pairModel } from './fr/pair-model.ts';
import { refusals } from './fr/refusals.ts';
import { rules } from './fr/rules.ts';
import { screens } from './fr/screens.ts';
import { sheets } from './fr/sheets.ts';
import { system } from './fr/system.ts';
import type { Catalogue } from './en.ts';

export const fr: Catalogue = { ...screens, ...classroom, ...system, grammar, pairModel, rules, sheets, refusals };
