/** The words that may be meant by a wrong one, each with the traits by which the reader scores it. */
import { distance } from 'fastest-levenshtein';
import { cheapest, differences } from '../languages/lexicon/inflect.ts';
import type { LexiconEntry } from '../languages/lexicon/lexicon.ts';
import { wordTrait, type Candidate } from '../reader/traits.ts';
import { slipsIn } from './spelling/slips.ts';
import { spellingOf } from '../text/align.ts';
import { capitalise, folded, isCapitalised } from '../text/letters.ts';
import type { Grammar } from './word-kind.ts';
import { listedCorrections } from './listed.ts';

const SHORTEST_MISSPELT = 4;
const LONGEST_WORD = 40;
const MOST_RESPELLINGS = 10;

/** The letters that go, and those that come: "ez>ons". */
function changeBetween(typed: string, form: string): string {
  let [head, tail] = [0, 0];
  const room = Math.min(typed.length, form.length);
  while (head < room && typed[head] === form[head]) head++;
  while (head + tail < room && typed.at(-1 - tail) === form.at(-1 - tail)) tail++;
  const doubles = head > 0 && [typed, form].some((word) => word[head] === word[head - 1]) ? '=' : '';
  return `${doubles}${typed.slice(head, typed.length - tail)}>${form.slice(head, form.length - tail)}${tail > 0 ? '-' : ''}`;
}

/** Words in use that are one slip away, or two for a longer word that begins right. */
function respellings(typed: string, { usage }: Grammar): { form: string; slips: number }[] {
  const words = typed.length >= SHORTEST_MISSPELT && usage?.();
  if (!words) return [];
  const bare = folded(typed);
  const near = [...slipsIn(bare).flatMap(({ meant }) => words.accented(meant))].map((form) => ({ form, slips: 1 }));
  const far =
    typed.length > SHORTEST_MISSPELT
      ? words.opening(bare[0]).filter((word) => Math.abs(word.length - bare.length) <= 2 && distance(word, bare) === 2)
      : [];
  const byUse = (a: { form: string }, b: { form: string }) => words.countOf(b.form) - words.countOf(a.form);
  const all = [
    ...near.sort(byUse),
    ...far
      .flatMap((word) => words.accented(word))
      .map((form) => ({ form, slips: 2 }))
      .sort(byUse),
  ];
  return all
    .filter(({ form }, index) => all.findIndex((other) => other.form === form) === index)
    .slice(0, MOST_RESPELLINGS);
}

export function candidatesFor(written: string, grammar: Grammar): Candidate[] {
  const { language, lexicon, usage } = grammar;
  const [{ code, spelling, separablePrefixes }, typed] = [language, spellingOf({ form: written })];
  if (typed.length > LONGEST_WORD) return [];
  const candidates = new Map<string, Candidate>();
  const add = (form: string, way: string, entry?: LexiconEntry) => {
    const frequency = usage && `used ${Math.round(Math.log2(1 + usage().countOf(form)) / 2)}`;
    const features = entry ? [entry.tag, ...Object.entries(entry.features).map((pair) => pair.join('='))] : [];
    const traits = [
      wordTrait(code, form),
      `${code} ${changeBetween(typed, form)}`,
      way,
      ...features,
      entry && `${code} ${entry.key}`,
      frequency,
    ];
    candidates.set(`${form} ${entry?.key}`, { form, traits: traits.filter((trait) => trait !== undefined) });
  };
  const addAll = (form: string, way: string) => {
    const entries = (lexicon?.entriesOf(form) ?? []).filter(({ isMarked }) => !isMarked);
    for (const entry of entries.length > 0 ? entries : [undefined]) add(form, way, entry);
  };

  const own = lexicon?.entriesOf(typed) ?? [];
  for (const { form } of listedCorrections(typed, grammar)) if (form) add(form, 'listed');
  if (own.length === 0) for (const { form, slips } of respellings(typed, grammar)) addAll(form, `${slips} slips away`);
  const accented = (lexicon?.alike(typed) ?? []).filter(({ form, isMarked }) => form !== typed && !isMarked);
  for (const entry of [...own, ...accented])
    for (const other of lexicon?.formsOf(entry) ?? []) {
      if (other.form === typed || other.isMarked || candidates.has(`${other.form} ${other.key}`)) continue;
      const [changed] = cheapest(
        [...own, ...accented].map(({ features }) => differences(features, other.features)),
        ({ length }) => length,
      );
      add(other.form, `other ${changed.length > 2 ? 'form' : changed.sort().join()}`, other);
    }
  for (const entry of accented) add(entry.form, 'accents', entry);
  if (own.length === 0) for (const entry of lexicon?.behind(typed) ?? []) add(entry.form, 'irregular', entry);
  for (let cut = 2; separablePrefixes && cut < typed.length - 2; cut++)
    if (
      separablePrefixes.has({ form: typed.slice(0, cut) }) &&
      lexicon?.entriesOf(typed.slice(cut)).some(({ tag }) => tag === 'VERB')
    )
      addAll(typed.slice(cut), 'separated');
  if (spelling?.nounCapitals)
    candidates.set('capital', {
      form: isCapitalised(written) ? typed : capitalise(typed),
      traits: [isCapitalised(written) ? 'small letter' : 'capital letter'],
    });
  return [...candidates.values()];
}
