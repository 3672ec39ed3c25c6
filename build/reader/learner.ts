/** An imitation of learners, which puts mistakes of every kind into correct sentences. */
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import type { Slip } from '../../electron/engine/mistakes/word-kind.ts';
import { listedSlips } from '../../electron/engine/mistakes/listed.ts';
import { fitHabits, type Habits } from '../../electron/engine/mistakes/order/habits.ts';
import type { Setting } from '../../electron/engine/mistakes/order/terms.ts';
import { orderSlips } from '../../electron/engine/mistakes/order/slips.ts';
import type { Random } from '../../electron/engine/random.ts';
import { without, type Tree } from '../../electron/engine/syntax/tree.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { move, replace, spanOf, type Edit } from '../../electron/engine/text/edit.ts';
import { unhyphenated, withoutAccents } from '../../electron/engine/text/letters.ts';
import { respectsPunctuation } from '../../electron/engine/text/swap.ts';
import { isAdded, isPunctuation, textOf } from '../../electron/engine/text/token.ts';
import { orderPack, packedLanguages } from '../../electron/packs/packs.ts';
import { Tally } from '../../electron/engine/tally.ts';
import { pairOf, type SentencePair } from '../../electron/engine/mistakes/sentence-pair.ts';
import { COMMON_NATIVES, MISTAKES, OWN_TREES } from './recipe.ts';
import type { Parsed, TargetLanguage } from './sources.ts';
import { slipsOf, WORD_KINDS } from '../../electron/engine/mistakes/word-kinds.ts';
import type { AttestedEdits } from '../../electron/engine/mistakes/attested.ts';

const habitsOf = (code: string) => fitHabits(orderPack(code).statistics.orderings);
let allHabits: Map<string, Habits> | undefined;

type MistakeSource = keyof typeof MISTAKES.shares | 'order';
const SOURCES = [...Object.keys(MISTAKES.shares), 'order'] as MistakeSource[];

export class Learner {
  readonly #target: TargetLanguage;
  readonly #attested: AttestedEdits;
  readonly #random: Random;
  readonly #own: Habits;
  readonly #natives: Habits[];
  /** How often each rule or pattern has been used. */
  readonly used = new Tally();

  constructor(target: TargetLanguage, attested: AttestedEdits, random: Random) {
    const { code } = target.language;
    allHabits ??= new Map(packedLanguages().map((language) => [language, habitsOf(language)]));
    this.#target = target;
    this.#attested = attested;
    this.#random = random;
    this.#own = habitsOf(code);
    this.#natives = [...allHabits].flatMap(([native, habits]) =>
      new Array<Habits>(native === code ? 0 : (COMMON_NATIVES[native] ?? 1)).fill(habits),
    );
  }

  write(
    { tree: right, isGold, hasFeatures, isExemplary }: Parsed,
    { only = SOURCES, untouched = MISTAKES.untouched }: { only?: readonly MistakeSource[]; untouched?: number } = {},
  ): SentencePair {
    const [random, { language }] = [this.#random, this.#target];
    const changed = new Set<number>();
    let tree = right;
    const apply = (edits: Edit[], joins: boolean) => {
      for (const edit of edits) if (edit.type === 'replace') changed.add(tree[edit.at].start);
      tree = rewrite(tree, edits, language, { joins });
    };

    const isFaulty = isExemplary && !random.chance(untouched);
    const moves =
      isFaulty && only.includes('order') && (only.length === 1 || random.chance(MISTAKES.misordered))
        ? this.#count(right.length / 3)
        : 0;
    const ofWords = only.filter((source) => source !== 'order');
    let wanted =
      isFaulty && ofWords.length > 0 ? this.#count(right.length) - Number(moves > 0 && random.chance(0.5)) : 0;
    const drilled = wanted > 0 && ofWords.length > 1 && this.#drill(tree);
    if (drilled) {
      apply(drilled.edits, drilled.kind !== 'contraction');
      wanted--;
    }
    // Some sources have nothing for this sentence, so more are tried than are wanted.
    const sources = Array.from(
      { length: 3 * wanted },
      () => random.pickWeighted(ofWords, (source) => MISTAKES.shares[source]) as MistakeSource,
    );
    // Moves are made last, since patterns look for words in their true order.
    for (const source of [...sources, ...new Array<MistakeSource>(moves).fill('order')]) {
      if (source !== 'order' && wanted <= 0) continue;
      const isUntouched = ({ edits }: Slip) =>
        edits.every((edit) => {
          const word = tree.at(spanOf(edit).from);
          return edit.type === 'move' || !word || !(isAdded(word) || changed.has(word.start));
        });
      const slip = this.#pick(this.#slips(source, tree).filter(isUntouched));
      if (!slip) continue;
      wanted--;
      // Mostly the spelling follows an edit, so that it does not give the edit away.
      apply(slip.edits, !/^(contraction|spelling|attested|accents)$/.test(source) && random.chance(0.85));
      if (source === 'order' && random.chance(0.5)) tree = this.#withStressedPronouns(tree);
    }

    const wrong = this.#typed(tree);
    const retyped = isGold || wrong === right ? wrong : this.#target.tokenize(textOf(wrong));
    // A mistake can change where words end, and the reader must see it as it will be cut.
    if (retyped.length !== wrong.length || retyped.some(({ form }, at) => form !== wrong[at].form))
      return pairOf(retyped, right);

    const places = new Map(right.map(({ start }, place) => [start, place]));
    const isFused = (at: number) => language.writing?.fusedArticles?.has(spellingOf(wrong[at]));
    return {
      wrong,
      right,
      places: wrong.map(({ start }) => places.get(start)),
      respelt: new Set(wrong.keys().filter((at) => !changed.has(wrong[at].start) && !isFused(at))),
      syntax: { tree: wrong, weight: isGold ? 1 : OWN_TREES, hasFeatures },
      isExemplary,
    };
  }

  #count(length: number): number {
    let count = 1;
    while (this.#random.chance(Math.min(0.62, 0.1 + length / 50))) count++;
    return count;
  }

  /** A pattern that seldom applies is used whenever it does, and one that applies everywhere less and less. */
  #pick(slips: Slip[]): Slip | undefined {
    const slip = this.#random.pickWeighted(
      slips,
      ({ weight, source }) => weight / Math.sqrt(10 + this.used.count(source)),
    );
    if (slip) this.used.add(slip.source);
    return slip;
  }

  /** A classic mistake has few chances in ordinary text, so it is made at each until it has been made often enough. */
  #drill(tree: Tree) {
    const need = ({ weight, source }: Slip) =>
      (weight * MISTAKES.drills) / (MISTAKES.drills + this.used.count(source)) ** 1.5;
    const ofVerbs = (['auxiliary', 'verb-form'] as const).flatMap((kind) =>
      (WORD_KINDS[kind].slips?.(tree, this.#target) ?? []).map((slip) => ({ ...slip, kind })),
    );
    const slip = this.#random.pickWeighted([...listedSlips(tree, this.#target), ...ofVerbs], need);
    if (!slip || !this.#random.chance((2 * MISTAKES.drills) / (MISTAKES.drills + this.used.count(slip.source))))
      return undefined;
    this.used.add(slip.source);
    return slip;
  }

  #slips(source: MistakeSource, tree: Tree): Slip[] {
    if (source === 'order') return this.#moves(tree);
    if (source === 'attested') return this.#attested.slipsIn(tree);
    if (source !== 'accents') return slipsOf(source, tree, this.#target);
    const edits = tree.flatMap(({ form, tag }, at) =>
      tag === 'PROPN' || withoutAccents(form) === form ? [] : replace(at, withoutAccents(form)),
    );
    return this.#target.language.spelling?.accents ? [{ edits, weight: 1, source }] : [];
  }

  #moves(tree: Tree): Slip[] {
    const random = this.#random;
    if (random.chance(MISTAKES.strayMoves)) {
      const lengths = random.shuffled([random.pick([1, 1, 1, 2]), random.pick([1, 1, 2, 2, 3, 4])]);
      const from = random.below(tree.length);
      const swap = { from, middle: from + lengths[0], to: from + lengths[0] + lengths[1] };
      const fits = swap.to <= tree.length && respectsPunctuation(tree, swap);
      return fits ? [{ edits: [move(swap)], weight: 1, source: 'stray' }] : [];
    }
    // A learner who has met the target's rules may mix up where they hold: inversion in a statement, say.
    const setting = random.pick<Setting>(['statement', 'fronted', 'subordinate', 'open-question']);
    const overusing: Habits = (ordering) =>
      this.#own(ordering.setting === 'phrase' ? ordering : { ...ordering, setting });
    const native = random.chance(MISTAKES.overuse) ? overusing : random.pick(this.#natives);
    return orderSlips(tree, this.#target.language, { native, target: this.#own });
  }

  #withStressedPronouns(tree: Tree): Tree {
    const { language } = this.#target;
    const edits = tree.flatMap(({ form, head }, at) => {
      const [stressed] = (head < at && language.writing?.stressedPronouns?.get(form)) || [];
      return stressed ? replace(at, stressed) : [];
    });
    return rewrite(tree, edits, language, { joins: false });
  }

  /** Leaves out capitals, punctuation and hyphens, which Calque does not correct. */
  #typed(tree: Tree): Tree {
    const [marks, stop, commas, capitals, hyphens] = [0.04, 0.08, 0.2, 0.06, 0.15].map((share) =>
      this.#random.chance(share),
    );
    const isLeftOut = (form: string, at: number) =>
      form !== '-' && (marks || (stop && at === tree.length - 1) || (commas && /[,¿¡]/.test(form)));
    const kept = without(tree, (word, at) => isPunctuation(word) && isLeftOut(word.form, at));
    const isSpaced = !this.#target.language.writing?.unspaced;
    return kept.map((word, at) => {
      const hasLostHyphen = hyphens && /^-\p{L}/u.test(word.form);
      const hasLostMark =
        isSpaced &&
        at > 0 &&
        !isPunctuation(word) &&
        tree[tree.findIndex(({ start }) => start === word.start) - 1]?.start !== kept[at - 1].start &&
        !isAdded(word);
      const form = hasLostHyphen ? unhyphenated(word.form) : word.form;
      return {
        ...word,
        form: capitals ? form.toLowerCase() : form,
        gap: hasLostHyphen || hasLostMark ? ' ' : word.gap,
      };
    });
  }
}
