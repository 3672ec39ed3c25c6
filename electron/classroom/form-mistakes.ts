/** Mistakes in agreement and accents that can be put into a correct sentence. */
import { demandOn, isMet } from '../engine/agreement/demands.ts';
import { InflectedTree } from '../engine/agreement/inflected-tree.ts';
import { wrongForms } from '../engine/agreement/forms.ts';
import { proofsOf, type Checker } from '../engine/check/checker.ts';
import { flipped } from '../engine/explain/crossing.ts';
import { respelt } from '../engine/mistakes/order/rewrite.ts';
import type { Mistake } from '../engine/predict/mistakes.ts';
import type { Tree } from '../engine/syntax/tree.ts';
import { withoutAccents } from '../engine/text/letters.ts';
import { textOf } from '../engine/text/token.ts';

/** Below that of a likely mistake in word order, which a learner's own language invites. */
const LIKELIHOODS = { agreement: 0.15, spelling: 0.06, order: 0 };

function miswritten(tree: Tree, { language, reader: { lexicon } }: Checker): Tree[] {
  const inflected = language.agreement && lexicon && new InflectedTree(tree, lexicon, language.agreement);
  return tree.flatMap((word, position) => {
    const demand = inflected && demandOn(inflected, position);
    const forms =
      demand && lexicon && isMet(demand)
        ? wrongForms(demand, lexicon)
            .slice(0, 1)
            .map(({ form }) => form)
        : [];
    const bare = withoutAccents(word.form);
    return [
      ...forms.map((form) => respelt(tree, position, form, language)),
      ...(language.spelling?.accents && bare !== word.form ? [tree.with(position, { ...word, form: bare })] : []),
    ];
  });
}

/** Only those that the checker finds and undoes in one step, and one for each construction. */
export function formMistakesIn(tree: Tree, checker: Checker): Mistake[] {
  const texts = miswritten(tree, checker).map(textOf);
  const proofs = proofsOf(
    texts.map((text) => checker.reader.tokenize(text)),
    checker,
  );
  const mistakes = proofs.flatMap(({ reading, corrections }, index) => {
    if (corrections.length !== 1 || textOf(reading.tokens) !== textOf(tree)) return [];
    const explanation = corrections[0].explain();
    const likelihood = LIKELIHOODS[corrections[0].kind];
    return { ...explanation, crossing: flipped(explanation.crossing), text: texts[index], likelihood };
  });
  return Array.from(Map.groupBy(mistakes, ({ construction }) => construction).values(), ([first]) => first);
}
