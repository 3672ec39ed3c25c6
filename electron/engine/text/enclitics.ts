import type { Enclitics } from '../languages/language.ts';
import { folded } from './letters.ts';

/** Takes a folded word apart as a verb and its pronouns, if its ending allows that reading at all. */
export function readEnclitics(word: string, { pattern }: Enclitics): { host: string; pronouns: string[] } | undefined {
  const [, host, ...captured] = pattern.exec(word) ?? [];
  const pronouns = captured.filter(Boolean);
  return pronouns.length > 0 ? { host, pronouns } : undefined;
}

/** Where attached pronouns begin: _dá·me·lo_. The verb's ending decides, unless the pack knows better. */
export function cutEnclitics(word: string, enclitics: Enclitics, exceptions?: ReadonlySet<string>): number[] {
  const key = folded(word);
  const reading = readEnclitics(key, enclitics);
  if (!reading || enclitics.host.test(reading.host) === (exceptions?.has(key) ?? false)) return [];
  const { pronouns } = reading;
  // Pronouns carry no accent, so "cantaré" and "traté" are whole.
  if (!word.toLowerCase().endsWith(pronouns.join(''))) return [];
  return pronouns.map((_, first) => word.length - pronouns.slice(first).join('').length);
}
