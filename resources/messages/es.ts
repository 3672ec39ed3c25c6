/** Spanish. Model-written. */
import { classroom } from './es/classroom.ts';
import { grammar } from './es/grammar.ts';
import { pairModel } from './es/pair-model.ts';
import { refusals } from './es/refusals.ts';
import { rules } from './es/rules.ts';
import { screens } from './es/screens.ts';
import { sheets } from './es/sheets.ts';
import { system } from './es/system.ts';
import type { Catalogue } from './en.ts';

export const es: Catalogue = { ...screens, ...classroom, ...system, grammar, pairModel, rules, sheets, refusals };
