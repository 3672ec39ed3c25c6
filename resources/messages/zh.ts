/** Chinese. Model-written. */
import { classroom } from './zh/classroom.ts';
import { grammar } from './zh/grammar.ts';
import { pairModel } from './zh/pair-model.ts';
import { refusals } from './zh/refusals.ts';
import { rules } from './zh/rules.ts';
import { screens } from './zh/screens.ts';
import { sheets } from './zh/sheets.ts';
import { system } from './zh/system.ts';
import type { Catalogue } from './en.ts';

export const zh: Catalogue = { ...screens, ...classroom, ...system, grammar, pairModel, rules, sheets, refusals };
