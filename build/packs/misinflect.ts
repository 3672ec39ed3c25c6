/** Breaks agreement in a correct tree, by the same rules that the checker goes by. */
import { demandOn, isMet, type Demand } from '../../electron/engine/agreement/demands.ts';
import { InflectedTree } from '../../electron/engine/agreement/inflected-tree.ts';
import { wrongForms } from '../../electron/engine/agreement/forms.ts';
import type { Language } from '../../electron/engine/languages/language.ts';
import { agree, only } from '../../electron/engine/lexicon/cell.ts';
import type { Lexicon } from '../../electron/engine/lexicon/lexicon.ts';
import { respelt } from '../../electron/engine/mistakes/order/rewrite.ts';
import type { Random } from '../../electron/engine/random.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import type { TypedWord } from './mistype.ts';

const WEIGHTS = { 'verb-agreement': 2, 'determiner-agreement': 1, 'adjective-agreement': 2.5, 'noun-number': 0.5 };
/** A pronoun beside its verb, or an article beside its noun, is soon learned. */
const HARD = 3;
/** How often a second word follows the first into the same wrong cell: "les chats est petit". */
const FOLLOWS = 0.3;

export function misinflect(tree: Tree, language: Language, lexicon: Lexicon, random: Random): readonly TypedWord[] {
  if (!language.agreement) return tree;
  const inflected = new InflectedTree(tree, lexicon, language.agreement);
  const sites = tree.flatMap((word: TypedWord, position) => {
    const demand = demandOn(inflected, position);
    const isUntensed = demand?.construction === 'verb-agreement' && word.features.VerbForm !== 'Fin';
    const isFit = demand && isMet(demand) && !isUntensed && !word.disagrees && !word.form.startsWith("'");
    return isFit ? { position, demand, forms: wrongForms(demand, lexicon) } : [];
  });
  const isHard = (position: number, { construction, cue }: Demand) =>
    construction !== 'noun-number' &&
    tree[cue].tag !== 'PRON' &&
    (construction === 'verb-agreement' || Math.abs(cue - position) > 1);
  const site = random.pickWeighted(sites, ({ position, demand, forms }) =>
    forms.length > 0 ? WEIGHTS[demand.construction] * (isHard(position, demand) ? HARD : 1) : 0,
  );
  const chosen = site && random.pickWeighted(site.forms, ({ likelihood }) => likelihood);
  if (!site || !chosen) return tree;

  const changes = [{ position: site.position, form: chosen.form }];
  const follower = sites.find((other) => other !== site && other.demand.cue === site.demand.cue);
  const following = follower?.forms.find(({ cell }) => agree([cell], [only(chosen.cell, 'gender', 'number')]));
  if (follower && following && random.chance(FOLLOWS))
    changes.push({ position: follower.position, form: following.form });
  return changes.reduce<readonly TypedWord[]>((words, { position, form }) => {
    const result = respelt(words, position, form, language);
    // Elision may hide the change: "le" and "la" are both "l'".
    if (result[position].form === words[position].form) return words;
    return (result as TypedWord[]).with(position, { ...result[position], disagrees: true });
  }, tree);
}
