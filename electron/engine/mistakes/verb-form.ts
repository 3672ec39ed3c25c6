/** "Didn't went"; "prendu"; "avons manger"; "ich aufstehe". */
import { asForms, entriesFor, nearestForm, otherForms } from '../languages/lexicon/inflect.ts';
import { isVerbal, under, type Tree, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction, quoted } from './advice.ts';
import { named, ownRule } from './word-fit.ts';
import { slip, wordsOf, type Grammar, type Slip, type WordKind } from './word-kind.ts';

/** The forms that a learner writes in place of another, each with how often. */
const MISTAKEN_FOR: Partial<Record<string, [Record<string, string>, number][]>> = {
  Fin: [
    [{ VerbForm: 'Inf' }, 1.5],
    [{ VerbForm: 'Part', Tense: 'Past' }, 0.1],
    [{ VerbForm: 'Ger' }, 0.12],
  ],
  Inf: [
    [{ VerbForm: 'Fin', Mood: 'Ind', Tense: 'Pres', Person: '3', Number: 'Sing' }, 2],
    [{ VerbForm: 'Fin', Mood: 'Ind', Tense: 'Pres', Person: '1', Number: 'Sing' }, 1],
    [{ VerbForm: 'Part', Tense: 'Past' }, 1.5],
    [{ VerbForm: 'Ger' }, 0.7],
  ],
  Part: [
    [{ VerbForm: 'Inf' }, 3],
    [{ VerbForm: 'Fin', Mood: 'Ind', Tense: 'Pres', Person: '3', Number: 'Sing' }, 1],
    [{ VerbForm: 'Fin', Tense: 'Past', Person: '3', Number: 'Sing' }, 1],
  ],
  Sup: [
    [{ VerbForm: 'Inf' }, 2],
    [{ VerbForm: 'Fin', Tense: 'Past' }, 2],
  ],
  Ger: [[{ VerbForm: 'Inf' }, 3]],
};

/** The auxiliary, marker or verb that settles which form a verb has. */
function governorOf(tree: Tree, verb: Word): Word | undefined {
  const at = tree.indexOf(verb);
  const small = tree.findLast(
    ({ head, relation, tag }) => head === at && /^(aux|mark)/.test(relation) && tag !== 'SCONJ',
  );
  return small ?? (verb.relation === 'xcomp' ? tree[verb.head] : undefined);
}

function slipsOn(tree: Tree, at: number, { lexicon, language }: Grammar): Slip[] {
  const word = tree[at];
  const [entry] = entriesFor(word, lexicon);
  if (!lexicon || !entry || !/^\p{L}/u.test(word.form) || tree[at + 1]?.form.startsWith("n'")) return [];
  const { VerbForm = '', Mood } = { ...entry.features, ...word.features };
  const isSettled = VerbForm === 'Fin' ? Mood !== 'Imp' : governorOf(tree, word) !== undefined;
  const forms = otherForms(entry, lexicon);
  const particle = tree.findIndex(({ head, relation }) => head === at && relation === 'compound:prt');
  return [
    ...((isSettled && MISTAKEN_FOR[VerbForm]) || []).flatMap(([wanted, weight]) => {
      const other = nearestForm(
        lexicon.formsOf(entry).filter(({ features }) => features.VerbForm === wanted.VerbForm),
        wanted,
      );
      return other && forms.includes(other)
        ? slip(`${VerbForm} as ${wanted.VerbForm}`, weight, replace(at, other.form))
        : [];
    }),
    ...lexicon
      .regularised(entry)
      .map((form) => slip('regularised verb', word.tag === 'AUX' ? 0.1 : 2, replace(at, form))),
    ...(particle > at && language.separablePrefixes?.has(tree[particle])
      ? [slip('unseparated verb', 8, replace(at, spellingOf(tree[particle]) + spellingOf(word)), remove(particle))]
      : []),
  ];
}

const isInfinitiveMarker = ({ tag, relation }: Word) => relation === 'mark' && tag === 'PART';

export const verbForm: WordKind = {
  slips: (tree, grammar) =>
    tree.flatMap((word, at) =>
      isVerbal(word)
        ? slipsOn(tree, at, grammar)
        : isInfinitiveMarker(word)
          ? slip('dropped marker', 1.5, remove(at))
          : [],
    ),

  recognises(change, { lexicon }) {
    const { wrong, right } = change;
    if (!wrong || !right)
      return wordsOf(change).some((word) => isInfinitiveMarker(word) || word.relation === 'compound:prt');
    if (!isVerbal(right)) return false;
    const typed = spellingOf(wrong);
    const isRegularised = lexicon?.behind(typed).some(({ form }) => form === spellingOf(right));
    return isRegularised || typed.endsWith(spellingOf(right)) || asForms(typed, right, lexicon) !== undefined;
  },

  explain(change, grammar, sides) {
    const { wrong, right, after } = change;
    const { lexicon, language } = grammar;
    const words = strings.grammar.verbForm;
    const said = (plain: string, fits: Parameters<typeof ownRule>[1] = {}) => {
      const lacked = Boolean(wrong && right) && 'noVerbEndings';
      return advice('verb-form', { rule: ownRule(grammar, fits), plain, here: instruction(change), lacked }, sides);
    };
    if (!wrong || !right) {
      const [word] = wordsOf(change);
      const plain = isInfinitiveMarker(word)
        ? words.marker
        : word.relation === 'compound:prt'
          ? words.particle
          : words.other;
      return said(plain, { infinitiveMarker: isInfinitiveMarker(word) && named(word), completedAction: named(word) });
    }
    const forms = asForms(spellingOf(wrong), right, lexicon);
    if (!forms) {
      const prefix = { form: spellingOf(wrong).slice(0, -right.form.length) };
      if (spellingOf(wrong).endsWith(spellingOf(right)) && language.separablePrefixes?.has(prefix))
        return said(words.separable, { separableVerbs: right.features.VerbForm === 'Fin' });
      if (lexicon?.entriesOf(wrong.form).length === 0) return said(words.irregular, { irregularVerbs: true });
      return said(words.other, { adjectivesConjugate: right.tag === 'ADJ' });
    }
    // Some lexicons list forms without their features.
    const { VerbForm, Mood, Tense } = { ...right.features, ...forms.right.features };
    const cue = VerbForm === 'Fin' ? undefined : governorOf(after, right);
    if (cue && VerbForm) {
      const isGerund = VerbForm === 'Ger' || Tense === 'Pres';
      const advised = said(words.after({ cue: quoted(cue), form: VerbForm }), {
        infinitiveAfterModal: VerbForm === 'Inf' && named(cue),
        infinitiveAfterPreposition: VerbForm === 'Inf' && named(cue),
        participleInPerfect: VerbForm === 'Part' && !isGerund && cue.relation !== 'aux:pass' && named(cue),
        supineInPerfect: VerbForm === 'Sup' && named(cue),
      });
      return { ...advised, cue };
    }
    if (VerbForm !== 'Fin') {
      const markers = under(after, after.indexOf(right), /^(mark|case)/).map((at) => after[at]);
      return said(words.other, {
        gerundAfterPreposition: VerbForm !== 'Inf' && named(...markers),
        infinitiveAfterPreposition: VerbForm === 'Inf' && named(...markers),
      });
    }
    if (forms.wrong.features.VerbForm === undefined) return said(words.other);
    if (forms.wrong.features.VerbForm !== 'Fin') return said(words.tensed);
    if (Mood === 'Sub' && forms.wrong.features.Mood !== 'Sub') return said(words.subjunctive, { subjunctive: true });
    return said(forms.wrong.features.Tense === forms.right.features.Tense ? words.other : words.tense);
  },
};
