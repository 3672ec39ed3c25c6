/** Every message, in ICU MessageFormat. This is the source of the other catalogues, and of their type. */
import { classroom } from './en/classroom.ts';
import { grammar } from './en/grammar.ts';
import { pairModel } from './en/pair-model.ts';
import { refusals } from './en/refusals.ts';
import { rules } from './en/rules.ts';
import { screens } from './en/screens.ts';
import { sheets } from './en/sheets.ts';
import { system } from './en/system.ts';
import type { Translated } from './translated.ts';

export const en = { ...screens, ...classroom, ...system, grammar, pairModel, rules, sheets, refusals };

export type Catalogue = Translated<typeof en>;
