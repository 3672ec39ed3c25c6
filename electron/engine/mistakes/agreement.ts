/** "Les chats est petit"; "ich sehe der Mann"; "elles sont parti". */
import type { AgreementId } from './topics.ts';
import {
  AGREEING,
  asForms,
  conflicts,
  differences,
  differInAgreement,
  entriesFor,
  nearestForm,
  otherForms,
} from '../languages/lexicon/inflect.ts';
import type { LexiconEntry, Lexicon } from '../languages/lexicon/lexicon.ts';
import { featuresOfNative } from '../languages/typology.ts';
import { clauseOf, descendsFrom, isNominal, isVerbal, subjectOf, under, type Tree, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { replace } from '../text/edit.ts';
import { textOf } from '../text/token.ts';
import { paragraphOf, seriesOf } from '../wording/formats.ts';
import { strings } from '../wording/strings.ts';
import { agreementRule } from './agreement-rule.ts';
import { advice, instruction, quoted } from './advice.ts';
import { misfused } from './article.ts';
import { named, ownRule } from './word-fit.ts';
import { slip, type Grammar, type Slip, type WordKind } from './word-kind.ts';

export const MODIFIER = /^(det|amod|nummod|case|nmod:poss)/;

/** What kind of agreement a word is in, and with which other word. */
export function roleOf(tree: Tree, at: number, { features }: LexiconEntry): { id: AgreementId; cue?: number } {
  const { tag, relation, head } = tree[at];
  if (isNominal(tree[at]))
    return { id: 'noun-number', cue: under(tree, at, /^(det|nummod)/).at(0) ?? under(tree, at, /^amod/).at(0) };
  if (isVerbal(tree[at]) && features.VerbForm !== 'Part')
    return { id: 'verb-agreement', cue: subjectOf(tree, clauseOf(tree, at)) };
  const id = tag === 'ADJ' || isVerbal(tree[at]) ? 'adjective-agreement' : 'determiner-agreement';
  const isAttribute =
    MODIFIER.test(relation) || (relation === 'acl' && under(tree, at, /^(aux|cop|nsubj)/).length === 0);
  return { id, cue: isAttribute ? head : subjectOf(tree, at) };
}

export function agreesBySense(tree: Tree, word: Word, { language, lexicon }: Grammar): boolean {
  const [entry] = entriesFor(word, lexicon);
  const cue = entry && tree[roleOf(tree, tree.indexOf(word), entry).cue ?? -1];
  return Boolean(cue && language.agreesBySense?.(word, cue, tree));
}

/** What a mistake between two forms of the word at `at` is filed under. */
export const agreementIn = (
  tree: Tree,
  at: number,
  { wrong, right }: Record<'wrong' | 'right', LexiconEntry>,
): AgreementId => (differences(wrong.features, right.features).join() === 'Case' ? 'case' : roleOf(tree, at, right).id);

/** How often a learner gets each feature wrong, beside the others. Two at once is rare. */
const WEIGHTS: Record<string, number> = { Gender: 1, Number: 0.8, Case: 0.8, Person: 0.5, Declension: 0.6 };

/** The forms of a word that cannot be right beside its cue, each with how likely a learner is to write it. */
function wrongForms(
  tree: Tree,
  at: number,
  entries: LexiconEntry[],
  { id, cue }: ReturnType<typeof roleOf>,
  lexicon: Lexicon,
) {
  const cues =
    cue === undefined
      ? []
      : lexicon.entriesOf(spellingOf(tree[cue])).filter(({ tag }) => tag === entriesFor(tree[cue], lexicon)[0].tag);
  // Only what the cue shows is settled: "l'élève" may be a boy or a girl, and so may "je".
  const isSettled = (name: string, value?: string) => {
    if (name === 'Case' || name === 'Declension') return true;
    if (cue === undefined) return false;
    if (id === 'verb-agreement' || tree[cue].tag === 'NUM')
      return name !== 'Gender' || tree[cue].features.Person !== '1';
    return (
      (cues.length > 0 && cues.every(({ features }) => features[name] !== undefined && features[name] !== value)) ||
      (name === 'Number' && id !== 'noun-number' && isNominal(tree[cue]))
    );
  };
  const byForm = Map.groupBy(
    otherForms(entries[0], lexicon).filter((other) => differInAgreement(other, entries[0])),
    ({ form }) => form,
  );
  return [...byForm].flatMap(([form, readings]) => {
    const faults = readings.flatMap((reading) =>
      entries.map((entry) =>
        differences(reading.features, entry.features).filter((name) => isSettled(name, reading.features[name])),
      ),
    );
    const weight = Math.max(
      ...faults.map((names) => names.reduce((product, name) => 0.25 * product * WEIGHTS[name], 4)),
    );
    return faults.every(({ length }) => length > 0) && !/^'|'$/.test(form)
      ? { form, weight, features: readings[0].features }
      : [];
  });
}

/** Without features to go by, a form that differs in its last letters alone. */
function slipsByEnding(tree: Tree, at: number, entry: LexiconEntry, lexicon: Lexicon): Slip[] {
  const hasCue =
    MODIFIER.test(tree[at].relation) || under(tree, at, isVerbal(tree[at]) ? /^nsubj/ : MODIFIER).length > 0;
  const stem = entry.form.slice(0, Math.max(2, entry.form.length - 2));
  const near = otherForms(entry, lexicon).filter(
    ({ form }) => form.startsWith(stem) && form.length <= entry.form.length + 1,
  );
  return near.map(({ form }) => slip('other ending', (hasCue ? 2 : 0.4) / near.length, replace(at, form)));
}

function slipsOn(tree: Tree, at: number, { lexicon, language }: Grammar): Slip[] {
  const word = tree[at];
  const entries =
    /^(NOUN|ADJ|DET|VERB|AUX|ADP|NUM)$/.test(word.tag) || word.features.Poss ? entriesFor(word, lexicon) : [];
  if (!lexicon || entries.length === 0 || word.form.startsWith("'")) return [];
  if (entries[0].tag === 'X') return word.features.Number ? slipsByEnding(tree, at, entries[0], lexicon) : [];
  const role = roleOf(tree, at, entries[0]);
  const forms = wrongForms(
    tree,
    at,
    entries.filter(({ lemma }) => lemma === entries[0].lemma),
    role,
    lexicon,
  );
  const total = Math.max(
    1,
    forms.reduce((sum, { weight }) => sum + weight, 0),
  );
  // A word beside its cue is soon learned. One far from it, with other nouns between, takes practice.
  const between = tree.slice(Math.min(at, role.cue ?? at) + 1, Math.max(at, role.cue ?? at));
  const isHard = between.some(isNominal) ? 5 : between.length > 0 || isNominal(tree[role.cue ?? at]) ? 1.5 : 1;
  const practice = isHard * (role.id === 'adjective-agreement' ? 2 : 1);
  const source = `${role.id}${isHard > 2 ? ' at a distance' : ''}`;

  const slips = forms.map(({ form, weight }) => slip(source, (practice * weight) / total, replace(at, form)));
  // Whoever has a noun's gender wrong has it wrong in all its modifiers.
  const fellows = role.id === 'determiner-agreement' && role.cue !== undefined ? under(tree, role.cue, /^amod/) : [];
  const regendered = forms.find(({ features }) => conflicts(features, entries[0].features).join() === 'Gender');
  const following = fellows.flatMap((other) => {
    const [entry] = entriesFor(tree[other], lexicon);
    const form =
      entry &&
      regendered &&
      nearestForm(lexicon.formsOf(entry), { ...entry.features, Gender: regendered.features.Gender })?.form;
    return form && form !== entry.form ? replace(other, form) : [];
  });
  if (regendered && following.length > 0) slips.push(slip('gender', 1.5, replace(at, regendered.form), ...following));
  if (word.tag === 'NOUN' && language.spelling)
    slips.push(...lexicon.regularised(entries[0]).map((form) => slip('regularised noun', 1.5, replace(at, form))));
  return slips;
}

export const agreement: WordKind = {
  slips: (tree, grammar) => tree.flatMap((_, at) => slipsOn(tree, at, grammar)),

  recognises({ wrong, right }, { lexicon }) {
    if (!wrong || !right || (right.tag === 'PRON' && !right.features.Poss)) return false;
    const forms = asForms(spellingOf(wrong), right, lexicon);
    return forms
      ? differInAgreement(forms.wrong, forms.right)
      : isNominal(right) && Boolean(lexicon?.behind(spellingOf(wrong)).length);
  },

  explain(change, grammar, sides) {
    const { wrong, right, after } = change;
    const words = strings.grammar.agreement;
    const fused = misfused(change, grammar);
    if (fused) {
      const rule = ownRule(grammar, { determinerGender: true, determinerGenderAndCase: true });
      return advice('determiner-agreement', { rule, here: strings.grammar.edits.replace(fused) }, sides);
    }
    const forms = wrong && right && asForms(spellingOf(wrong), right, grammar.lexicon);
    if (!forms) {
      const rule = ownRule(grammar, { measureWords: named(right) });
      return advice('agreement', { rule, here: instruction(change) }, sides);
    }
    const at = after.indexOf(right);
    const { id, cue } = roleOf(after, at, forms.right);
    const changed = differences(forms.wrong.features, forms.right.features);
    // Lexicons give some words a case, in languages whose teachers never speak of one.
    const hasCases = !featuresOfNative(grammar.language.code).includes('noCases');
    const valuesOf = (names: string[]) =>
      seriesOf(
        names
          .filter((name) => hasCases || name !== 'Case')
          .flatMap((name) => words.values[forms.right.features[name] as keyof typeof words.values] ?? []),
      );
    const said = { right: quoted(right), wrong: quoted(wrong) };
    const ruleOn = (topic: AgreementId) => agreementRule(topic, after, at, forms.right, changed, grammar);

    if (changed.join() === 'Case' && valuesOf(changed)) {
      const here = words.case({ ...said, values: valuesOf(changed) });
      return advice('case', { rule: ruleOn('case'), here, lacked: 'noCases' }, sides);
    }
    if (id === 'noun-number' && !changed.includes('Number'))
      return advice('agreement', { here: instruction(change) }, sides);
    // "Ses" serves both genders, so the one that it was read with may not be its noun's.
    const genders = entriesFor(after[cue ?? at] ?? right, grammar.lexicon).flatMap(
      ({ features }) => features.Gender ?? [],
    );
    const isOtherGender = genders.length > 0 && !genders.includes(forms.right.features.Gender);
    const shown = AGREEING.filter((name) => name !== 'Gender' || !isOtherGender).filter((name) =>
      id === 'noun-number' ? name === 'Number' : name !== 'Person' || !isNominal(after[cue ?? at]),
    );
    if (
      cue === undefined ||
      id === 'case' ||
      !valuesOf(shown) ||
      (id === 'noun-number' && !(cue < at && saysNumber(after[cue], forms.right)))
    )
      return advice(id, { rule: ruleOn(id), here: instruction(change) }, sides);
    const lastConjunct =
      id === 'verb-agreement' ? (under(after, cue, /^conj/).findLast((other) => other < at) ?? cue) : cue;
    const attractor = after.findLast(
      (word, place) =>
        id === 'verb-agreement' &&
        lastConjunct === cue &&
        place > cue &&
        place < at &&
        isAttractor(word, after[cue]) &&
        descendsFrom(after, place, cue),
    );
    const sentences = [
      words[id]({
        ...said,
        cue: quoted({ ...after[cue], form: textOf(after.slice(cue, lastConjunct + 1)) }),
        values: valuesOf(shown),
      }),
      ...(attractor ? [words.attractor({ noun: attractor.form })] : []),
    ];
    const lacked =
      id === 'verb-agreement'
        ? 'noPersonEndings'
        : changed.includes('Gender')
          ? 'noGender'
          : changed.includes('Number') && 'noPluralEndings';
    return { ...advice(id, { rule: ruleOn(id), here: paragraphOf(...sentences), lacked }, sides), cue: after[cue] };
  },
};

/** Whether a word in front of a noun says one or many. English "the" does not. */
const saysNumber = ({ tag, features }: Word, noun: LexiconEntry) =>
  tag === 'NUM' || (features.Number ?? (features.Definite === 'Ind' && 'Sing')) === noun.features.Number;

const isAttractor = (word: Word, subject: Word) =>
  word.tag === 'NOUN' && word.features.Number !== subject.features.Number;
