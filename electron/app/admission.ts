/** Which texts Calque takes. One bad text does not hold up the others. */
import { checkRuns } from '../documents/files/runs.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { failureOf, type Result } from '../result.ts';

const words = strings.refusals.text;

export function checkSize(text: string, limit: number): void {
  if (text.trim() === '') throw new Refusal('input', words.empty);
  if (text.length > limit) throw new Refusal('input', words.tooLong({ length: text.length, limit }));
  checkRuns(text);
}

export function checkWords(text: string, limit: number): void {
  checkSize(text, limit);
  if (!/\p{L}/u.test(text)) throw new Refusal('input', words.noWords);
}

/** Works on those texts that `admit` lets through; each of the others gets its own failure. */
export async function eachAdmitted<Ticket, Value>(
  texts: string[],
  admit: (text: string) => Ticket,
  work: (admitted: { text: string; ticket: Ticket }[]) => Promise<Value[]>,
): Promise<Result<Value>[]> {
  const tickets = texts.map((text) => {
    try {
      return { ok: true as const, text, ticket: admit(text) };
    } catch (error) {
      return failureOf(error);
    }
  });
  const values = (await work(tickets.filter((ticket) => ticket.ok))).values();
  return tickets.map((ticket) => (ticket.ok ? { ok: true, value: values.next().value as Value } : ticket));
}
