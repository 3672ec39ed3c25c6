import { logOdds, mainOf } from '../../check/word-edits.ts';
import { asForms, differences } from '../../languages/lexicon/inflect.ts';
import type { Point } from '../../languages/marking.ts';
import { agreementIn } from '../../mistakes/agreement.ts';
import type { AttestedEdits } from '../../mistakes/attested.ts';
import { topicOfKind, type Kind } from '../../mistakes/kinds.ts';
import { listedSlips } from '../../mistakes/listed.ts';
import type { Change, Grammar, Slip } from '../../mistakes/word-kind.ts';
import { kindOf, kindOfCalque, WORD_KINDS, type WordKindId } from '../../mistakes/word-kinds.ts';
import type { Reading } from '../../reader/reading.ts';
import { isVerbal, type Tree, type Word } from '../../syntax/tree.ts';
import { spellingOf } from '../../text/align.ts';
import type { WordEdit } from '../../text/edit.ts';
import { reaching, traitOf, type Contrast, type Occasion } from './occasion.ts';

/** A slip, with what its maker says of it. An attested one has no kind. */
type Made = Slip & { kind?: WordKindId; facts: string[]; natives?: string };

function slipsIn(tree: Tree, grammar: Grammar, attested: AttestedEdits, kinds: readonly Kind[]): Made[] {
  const { language, pitfalls } = grammar;
  const ruled = (Object.keys(WORD_KINDS) as WordKindId[])
    .filter((kind) => kinds.includes(kind))
    .flatMap((kind) =>
      (WORD_KINDS[kind].slips?.(tree, grammar) ?? [])
        // Nobody needs practice in typing slips.
        .filter(({ weight, source }) => weight > 0 && source !== 'typo')
        .map((slip) => ({
          ...slip,
          kind,
          facts: [slip.source, `${language.code} ${slip.source}`, ...reaching(slip.source, slip.weight, [0.3, 1, 3])],
        })),
    );
  const listed = listedSlips(tree, grammar).map((slip) => {
    const natives = pitfalls.phrases.find(([pattern]) => pattern === slip.source)?.[2];
    const facts = natives ? ['set phrase'] : ['listed', ...reaching('listed', slip.weight, [0.5, 1, 2, 3, 5])];
    return { ...slip, natives, facts: [...facts, `${language.code} ${slip.source}`] };
  });
  const seen = attested
    .slipsIn(tree)
    .map((slip) => ({ ...slip, facts: reaching('attested', slip.weight, [0, 0.002, 0.005, 0.01, 0.02, 0.04, 0.08]) }));
  return [...ruled, ...listed, ...seen];
}

/** The correction that an edit would call for, as far as that can be told without reading the wrong sentence. */
function changeOf(edit: WordEdit, tree: Tree, { lexicon, language }: Grammar): Change {
  const right = edit.type === 'insert' ? undefined : tree[edit.at];
  if (edit.type === 'delete') return { right, before: tree.toSpliced(edit.at, 1), after: tree };
  const { form } = edit;
  const tag = language.articles?.has({ form }) ? 'DET' : language.prepositions?.includes(form) ? 'ADP' : undefined;
  const [entry] = lexicon?.entriesOf(form) ?? [];
  const wrong: Word = right
    ? { ...right, form }
    : { ...tree[0], form, tag: tag ?? entry?.tag ?? 'X', features: {}, relation: 'dep' };
  return { wrong, right, before: tree.toSpliced(edit.at, right ? 1 : 0, wrong), after: tree };
}

const POINTS: Partial<Record<string, Point>> = {
  Gender: 'genders',
  Case: 'cases',
  Declension: 'cases',
  Number: 'plurals',
};

function contrastOf(
  kind: Kind,
  { wrong, right, after }: Change,
  changed: string[],
  grammar: Grammar,
): Contrast | undefined {
  if (kind === 'article') return { point: 'articles', ...(!right && { adds: true }), ...(!wrong && { omits: true }) };
  if (kind === 'verb-form') return { point: 'tenses' };
  if (!right)
    return kind === 'pronoun' && !grammar.language.needsSubject ? { point: 'subjects', adds: true } : undefined;
  if (!wrong && /^(nsubj|expl$|expl:subj)/.test(right.relation)) return { point: 'subjects', omits: true };
  if (!wrong && right.relation === 'cop') return { point: 'copulas', omits: true };
  if (!wrong) return grammar.language.emptyAuxiliary?.has(right) ? { point: 'helpers' } : undefined;
  if (kind === 'auxiliary')
    return right.relation.startsWith('aux') && after[right.head].features.VerbForm === 'Part'
      ? { point: 'perfects' }
      : undefined;
  const point =
    isVerbal(right) && right.features.VerbForm === 'Fin'
      ? 'persons'
      : changed.map((name) => POINTS[name]).find(Boolean);
  return point && changed.length > 0 ? { point } : undefined;
}

/** What is left of two words once their common beginning is gone: "a→o". */
function endingsOf(right: string, wrong: string): string {
  let same = 0;
  while (same < right.length && right[same] === wrong[same]) same++;
  return `${right.slice(same)}→${wrong.slice(same)}`;
}

function occasionOf(slips: Made[], { tree, doubts }: Reading, grammar: Grammar): Occasion {
  const edits = slips[0].edits as WordEdit[];
  const edit = mainOf(edits);
  const change = changeOf(edit, tree, grammar);
  const { wrong, right } = change;
  const natives = slips.flatMap((slip) => slip.natives ?? []).join(' ');
  const kind = natives ? kindOfCalque(edits, change, grammar) : (slips[0].kind ?? kindOf(change, grammar));
  const forms = wrong && right && asForms(spellingOf(wrong), right, grammar.lexicon);
  const changed = forms ? differences(forms.right.features, forms.wrong.features) : [];
  const inflections = changed.map((name) => `${name} ${forms?.right.features[name]}→${forms?.wrong.features[name]}`);

  const near = (at: number) => tree[at] as Word | undefined;
  const [previous, next] = [near(edit.at - 1), near(edit.at + Number(edit.type !== 'insert'))];
  const head = near(right?.head ?? edit.at);
  const [from, to, before, after, above] = [right, wrong, previous, next, head].map((word) =>
    word ? spellingOf(word) : '',
  );
  const what = `${kind} ${edit.type} ${(right ?? wrong)?.tag}`;
  const how = forms ? `${what} ${endingsOf(from, to)}` : `${from}→${to}`;
  const doubt = doubts[edit.at][edit.type];
  const shared = [
    kind,
    what,
    `${what} as ${right?.relation}`,
    `${what} after ${previous?.tag}`,
    `${what} before ${next?.tag}`,
    `${what} under ${head?.relation} ${head?.features.Number}`,
    ...inflections.map((inflection) => `${what} ${inflection}`),
  ];
  const own = [
    `${from}→${to}`,
    `${what} ${from}`,
    `${how} as ${right?.relation}`,
    `${how} after ${before}`,
    `${how} before ${after}`,
    `${how} between ${previous?.tag} ${next?.tag}`,
    `${how} under ${above}`,
    `${how} under -${above.slice(-2)}`,
    `${how} far under ${near(head?.head ?? -1)?.form.slice(0, 5)}`,
  ];
  const facts = [
    ...shared,
    ...slips.flatMap((slip) => slip.facts),
    ...reaching('edits', edits.length, [2]),
    ...reaching('features changed', changed.length, [2, 3]),
    ...reaching(`${what} at a distance`, right && head ? Math.abs(right.head - edit.at) : 0, [2, 4]),
    ...reaching(`doubt of ${edit.type}`, logOdds(doubt), [-7, -6, -5, -4, -3, -2]),
    ...[...shared, ...own].map((fact) => `${grammar.language.code} ${fact}`),
  ];
  return {
    kind,
    topic:
      kind === 'spelling'
        ? 'accents'
        : kind === 'agreement' && forms
          ? agreementIn(tree, edit.at, forms)
          : topicOfKind(kind),
    edits,
    traits: [...new Set(facts)].map(traitOf),
    contrast: natives ? { natives } : contrastOf(kind, change, changed, grammar),
  };
}

/** One for each way of changing words, however many rules, lists and learners have it. */
export function wordOccasions(
  reading: Reading,
  grammar: Grammar,
  attested: AttestedEdits,
  kinds: readonly Kind[],
): Occasion[] {
  const alike = Map.groupBy(slipsIn(reading.tree, grammar, attested, kinds), ({ edits }) => JSON.stringify(edits));
  return Array.from(alike.values(), (slips) => occasionOf(slips, reading, grammar)).filter(({ kind }) =>
    kinds.includes(kind),
  );
}
