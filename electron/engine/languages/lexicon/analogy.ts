/** Inflects a word on the pattern of a regular one, as a learner does who has not met its own forms. */
import type { Tag } from '../../text/tags.ts';

/** What stands before and after the stem. */
export type Affixes = [before: string, after: string];

/** A regular lexeme with its stem taken out. */
export interface Model {
  tag: Tag;
  lemmaEnding: string;
  /** By inflection key. */
  cells: Partial<Record<string, Affixes>>;
}

export interface Analogies {
  models: Model[];
  /** A verb's "ge-" goes after a separable prefix, and is left out after an inseparable one. */
  separable: string[];
  inseparable: string[];
  /** The cell whose stem learners carry into others, as in "tiene", "tieno". By inflection key. */
  loan?: { from: string; to: string[] };
}

interface Cell {
  tag: Tag;
  key: string;
  form: string;
  lemma: string;
}

/** Keeps "geben" from being read as "ge-" and "ben". */
const SHORTEST_PREFIXED_STEM = 3;

const without = (word: string, ending: string) => word.slice(0, word.length - ending.length);

/** The ways to put affixes on a verb's stem, the one with the longest prefix first. */
function affixed({ separable, inseparable }: Analogies, stem: string, [before, after]: Affixes): string[] {
  const prefixes = (before ? [...separable, ...inseparable] : [])
    .filter((prefix) => stem.startsWith(prefix) && stem.length - prefix.length >= SHORTEST_PREFIXED_STEM)
    .sort((a, b) => b.length - a.length);
  return [...prefixes, ''].map(
    (prefix) => prefix + (inseparable.includes(prefix) ? '' : before) + stem.slice(prefix.length) + after,
  );
}

/** What the closest model would put in a cell, where that is not what stands there. It may be some other word. */
export function byAnalogy(analogies: Analogies, { tag, key, form, lemma }: Cell, lexeme: readonly Cell[]): string[] {
  const fitting = analogies.models
    .filter((model) => model.tag === tag && lemma.endsWith(model.lemmaEnding))
    .sort((a, b) => b.lemmaEnding.length - a.lemmaEnding.length)
    .flatMap(({ lemmaEnding, cells }) => {
      const [stem, affixes] = [without(lemma, lemmaEnding), cells[key]];
      return stem && affixes ? [{ stem, cells, affixes, forms: affixed(analogies, stem, affixes) }] : [];
    });
  if (fitting.length === 0) return [];

  const [{ stem, cells, affixes, forms }] = fitting;
  const built = fitting.some((model) => model.forms.includes(form)) ? [] : [forms[0]];
  const { loan } = analogies;
  if (loan?.to.includes(key)) {
    const [lender, ending] = [lexeme.find((cell) => cell.key === loan.from)?.form, cells[loan.from]?.[1]];
    const lent = lender && ending !== undefined && lender.endsWith(ending) ? without(lender, ending) : '';
    if (lent.length > 1 && lent !== stem) built.push(affixed(analogies, lent, affixes)[0]);
  }
  return built.filter((other) => other !== form);
}

/** The forms that `byAnalogy` could have started from to build this word. Most are no words. */
export function startingPoints({ models, separable, loan }: Analogies, word: string): Set<string> {
  const starts = new Set<string>();
  for (const { lemmaEnding, cells } of models) {
    const lenderEnding = loan && cells[loan.from]?.[1];
    for (const [before, after] of Object.values(cells) as Affixes[]) {
      if (!word.endsWith(after)) continue;
      const stem = without(word, after);
      const unprefixed = (before ? ['', ...separable] : [])
        .filter((prefix) => stem.startsWith(prefix + before))
        .map((prefix) => prefix + stem.slice(prefix.length + before.length));
      for (const start of [stem, ...unprefixed])
        starts.add(start + lemmaEnding).add(start + (lenderEnding ?? lemmaEnding));
    }
  }
  return starts;
}
