/** Mistakes in single words that can be put into a correct sentence. */
import { proofsOf, type Checker } from '../engine/check/checker.ts';
import { findingsOf } from '../engine/check/findings.ts';
import type { Proof } from '../engine/check/proof.ts';
import { flipped } from '../engine/text/crossing.ts';
import { rewrite } from '../engine/languages/rewrite.ts';
import { slipsOf, WORD_KINDS, type WordKindId } from '../engine/mistakes/word-kinds.ts';
import type { Mistake } from '../engine/predict/mistakes.ts';
import type { Tree } from '../engine/syntax/tree.ts';
import { textOf } from '../engine/text/token.ts';

/** That of a classic mistake. It is below that of a likely mistake in order, which a learner's own language invites. */
const LIKELIEST = 0.2;
/** Of each kind, since each costs two readings. */
const TRIED = { agreement: 3, other: 1 };

function miswritten(tree: Tree, checker: Checker): { text: string; likelihood: number }[] {
  return (Object.keys(WORD_KINDS) as WordKindId[]).flatMap((kind) => {
    // Nobody needs practice in typing slips.
    const slips = slipsOf(kind, tree, checker).filter(({ source }) => source !== 'typo');
    const commonest = Map.groupBy(
      slips.sort((a, b) => b.weight - a.weight),
      ({ source }) => source,
    ).values();
    return Array.from(commonest.take(TRIED[kind === 'agreement' ? kind : 'other']), ([{ edits, weight }]) => ({
      text: textOf(rewrite(tree, edits, checker.language, { joins: kind !== 'contraction' })),
      likelihood: (LIKELIEST * weight) / (weight + 2),
    }));
  });
}

/** For each sentence, only those that the checker finds and undoes in one finding, and one for each construction. */
export async function formMistakesIn(trees: Tree[], checker: Checker): Promise<Mistake[][]> {
  const wrong = trees.map((tree) => miswritten(tree, checker));
  const proofs = (
    await proofsOf(
      wrong.flat().map(({ text }) => checker.reader.tokenize(text)),
      checker,
    )
  ).values();
  return trees.map((tree, index) => {
    const mistakes = wrong[index].flatMap((mistake) => {
      const { reading, corrections } = proofs.next().value as Proof;
      const findings = findingsOf(corrections);
      if (findings.length !== 1 || textOf(reading.tokens) !== textOf(tree)) return [];
      const [{ construction, title, message, matchesNative, crossing }] = findings;
      return { construction, title, message, matchesNative, crossing: flipped(crossing), ...mistake };
    });
    const byConstruction = Map.groupBy(
      mistakes.sort((a, b) => b.likelihood - a.likelihood),
      ({ construction }) => construction,
    );
    return Array.from(byConstruction.values(), ([first]) => first);
  });
}
