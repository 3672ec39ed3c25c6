/** "Is raining"; a missing "se"; "qui" for "que". */
import type { Language } from '../languages/language.ts';
import { asForms, conflicts, entriesFor, otherForms } from '../languages/lexicon/inflect.ts';
import type { Tree, Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction } from './advice.ts';
import { named, opposed, ownRule } from './word-fit.ts';
import { slip, wordsOf, type Change, type WordKind } from './word-kind.ts';

const isSubject = ({ relation, features }: Word) => /^(nsubj|expl:subj|expl$)/.test(relation) && !features.Reflex;
const isReflexive = ({ relation, features }: Word) => features.Reflex !== undefined || relation === 'expl:pv';
const isRelative = ({ features }: Word) => features.PronType?.includes('Rel') ?? false;

/** Treebanks give German "das" both its types wherever it stands. */
const opensRelative = (word: Word, tree: Tree) =>
  isRelative(word) && (word.features.PronType === 'Rel' || Boolean(tree.at(word.head)?.relation.startsWith('acl')));

/** Whether a subject is spoken again for the very person that an earlier verb of the sentence has. */
const isRepeated = (before: Tree, { features: { Person, Number } }: Word) =>
  before.some(
    (word) => word.features.VerbForm === 'Fin' && word.features.Person === Person && word.features.Number === Number,
  );

/** Where a subject may go unspoken, speaking it once is still correct: "ella es alta". Saying it again is a calque. */
export function isOptionalSubject(tree: Tree, at: number, { needsSubject }: Language): boolean {
  const word = tree[at];
  const isOnlySubject = !tree.some(
    (other) => other !== word && other.head === word.head && other.relation.startsWith('nsubj'),
  );
  const isSubjectForm = word.tag === 'PRON' && word.relation.startsWith('nsubj') && word.features.Case !== 'Acc';
  return !needsSubject && isSubjectForm && isOnlySubject && !isRepeated(tree.slice(0, at), word);
}

export const pronoun: WordKind = {
  slips: (tree, { language, lexicon }) =>
    tree.flatMap((word, at) => {
      if (word.tag !== 'PRON' || tree.some(({ head }) => head === at)) return [];
      // Without its "you", a statement is a command; and a second verb may share the subject of the first.
      const isNeeded = language.needsSubject && word.features.Person !== '2' && tree[word.head]?.relation !== 'conj';
      const dropped = isReflexive(word) ? 2 : isSubject(word) && isNeeded ? (word.features.Person === '1' ? 1 : 2) : 0;
      const [entry] = entriesFor(word, lexicon);
      const ownForms = entry && lexicon ? otherForms(entry, lexicon) : [];
      const cases = ownForms.filter(({ features }) => conflicts(features, entry.features).join() === 'Case');
      return [
        slip('dropped pronoun', dropped, remove(at)),
        ...cases.map(({ form }) => slip('pronoun case', (isSubject(word) ? 0.3 : 2) / cases.length, replace(at, form))),
      ];
    }),

  recognises: (change) => wordsOf(change)[0].tag === 'PRON' || wordsOf(change).some(isRelative),

  explain(change, grammar, sides) {
    const { wrong, right, before, after } = change;
    const [word] = wordsOf(change);
    const verb = right && (after[right.head] as Word | undefined);
    const lacksSubject = !wrong && isSubject(word) && !opensRelative(word, after);
    const isRightRelative = right !== undefined && opensRelative(right, after);
    const forms = wrong && right && asForms(spellingOf(wrong), right, grammar.lexicon);
    const pair = opposed(wrong, right);
    const hasOtherSubject = before.some((other) => other !== word && other.head === word.head && isSubject(other));

    const rule = ownRule(grammar, {
      subjectNeeded: lacksSubject,
      subjectUnspoken: !right && isSubject(word) && !hasOtherSubject,
      likerIsObject: right && !isSubject(right) && !isRightRelative && named(verb),
      reflexiveVerbs: right && isReflexive(right) && named(right),
      relativeForPeople: isRightRelative && pair,
      relativeByRole: isRightRelative && pair,
      relativeByGender: isRightRelative && pair,
      relativeByGenderAndCase: isRightRelative && forms !== undefined,
      relativeForAll: isRightRelative && named(right),
      ownPossessive: wrong && named(right),
      directAndIndirect: pair,
      pronounByRole: forms ? conflicts(forms.wrong.features, forms.right.features).join() === 'Case' : pair,
      aloneOrBeforeNoun: pair,
      whatAndWhich: pair,
    });
    const plain = strings.grammar.pronoun[plainRuleFor(change)];
    const lacked = lacksSubject && 'unspokenSubjects';
    return advice('pronoun', { rule, plain, here: instruction(change), lacked }, sides);
  },
};

function plainRuleFor(change: Change): keyof typeof strings.grammar.pronoun {
  const [word] = wordsOf(change);
  if (opensRelative(word, change.right ? change.after : change.before)) return 'relative';
  if (!change.wrong) return isReflexive(word) ? 'reflexive' : isSubject(word) ? 'subject' : 'missing';
  if (change.right) return 'other';
  return isSubject(word) ? 'repeated' : 'extra';
}
