/** An explanation fits its edit. These hold for any tree, so they do not depend on how well the reader reads. */
import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../electron/engine/languages/all-rules.ts';
import { reordered, rewrite } from '../../electron/engine/languages/rewrite.ts';
import { explain } from '../../electron/engine/mistakes/order/explain.ts';
import { movesOf } from '../../electron/engine/mistakes/order/moves.ts';
import { isUniversal, ORDER_RULES } from '../../electron/engine/mistakes/order/rules.ts';
import { trainTransferModel } from '../../electron/engine/mistakes/order/transfer.ts';
import { kindOf, slipsOf, WORD_KINDS } from '../../electron/engine/mistakes/word-kinds.ts';
import { Random } from '../../electron/engine/random.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { ruleText, wordRulesOn } from '../../electron/engine/wording/rules.ts';
import { grammarOf, orderPack } from '../../electron/packs/packs.ts';
import { readerOf } from '../../electron/workers/checkers.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { WORD_EXAMPLES } from '../../resources/word-examples.ts';

const NATIVES = ['en', 'de', 'es', 'ru', 'tr', 'ar', 'zh', 'ja', 'ga'];
const countedIn = (code) => ({ code, ...orderPack(code) });

async function casesIn(target, random) {
  const [reader, grammar] = [await readerOf(target), grammarOf(target)];
  const natives = random.shuffled(NATIVES.filter((code) => code !== target)).slice(0, 3);
  const pairs = natives.map((native) => trainTransferModel(countedIn(native), countedIn(target)));
  const sentences = [
    ...Object.values(EXAMPLES[target]),
    ...Object.values(WORD_EXAMPLES[target]).flatMap(([[right]]) => right),
  ];
  const trees = (await reader.read(sentences.map((sentence) => reader.tokenize(sentence)))).map(({ tree }) => tree);
  const { language } = grammar;
  const ruleIds = new Map(rulesOf(target).map((id) => [ruleText(id, target), id]));
  const anyPair = () => random.shuffled(pairs)[0];
  const caseOf = (tree, explanation) => ({
    target,
    language,
    tree,
    ...explanation,
    ruleId: ruleIds.get(explanation.rule),
  });

  const moves = trees.flatMap((tree) =>
    movesOf(tree, language)
      .flat()
      .map((move) => ({
        move,
        ...caseOf(tree, explain(tree, reordered(tree, move, language), move, language, anyPair(), 'before')),
      })),
  );
  const slips = trees.flatMap((after) =>
    Object.keys(WORD_KINDS)
      .flatMap((kind) => (kind === 'spelling' ? [] : slipsOf(kind, after, grammar)))
      .flatMap(({ edits: [edit, ...more] }) => {
        if (more.length > 0 || edit.form?.includes(' ')) return [];
        const before = rewrite(after, [edit], language, { joins: false });
        const wrong = edit.type === 'delete' ? undefined : before[edit.at];
        const change = { wrong, right: edit.type === 'insert' ? undefined : after[edit.at], before, after };
        return { change, ...caseOf(after, WORD_KINDS[kindOf(change, grammar)].explain(change, grammar, anyPair())) };
      }),
  );
  return { moves, slips };
}

const random = new Random(13);
const all = [];
for (const target of Object.keys(EXAMPLES)) all.push(await casesIn(target, random));
const [moves, slips] = [all.flatMap(({ moves }) => moves), all.flatMap(({ slips }) => slips)];

/** The messages of the cases that a claim is about and does not hold for. It must be about some. */
function failing(cases, isAbout, holds) {
  const about = cases.filter(isAbout);
  expect(about.length).toBeGreaterThan(0);
  return about.filter((each) => !holds(each)).map(({ target, message }) => `${target}: ${message}`);
}

const hasRule = ({ rule }) => rule !== undefined;

describe('of any move', () => {
  const adviceIn = ({ message }) =>
    /Here, “(?<mover>.*)” goes (?<side>before|after) “(?<anchor>.*)”\.$/.exec(message).groups;
  const turnedIn = ({ tree, move }) => tree.slice(move.from, move.to);

  test('there are thousands, and most get a rule', () => {
    expect(moves.length).toBeGreaterThan(3000);
    expect(moves.filter(hasRule).length).toBeGreaterThan(0.6 * moves.length);
  });

  test('the rule is the target’s own, for the construction named and the side advised', () => {
    const holds = (each) => {
      const { of, side } = ORDER_RULES[each.ruleId];
      return of === each.construction && side === adviceIn(each).side && each.message.startsWith(each.rule);
    };
    expect(failing(moves, ({ construction }) => construction !== 'other' && !isUniversal(construction), holds)).toEqual(
      [],
    );
  });

  test('the advice is true of the right sentence', () => {
    const holds = (each) => {
      const { mover, side, anchor } = adviceIn(each);
      const [first, second] = side === 'before' ? [mover, anchor] : [anchor, mover];
      const text = each.tree.map(({ gap, form }) => gap + form).join('');
      return text.indexOf(first) >= 0 && text.indexOf(first) + first.length <= text.lastIndexOf(second);
    };
    expect(failing(moves, () => true, holds)).toEqual([]);
  });

  test('the native language is said to have the other order, and no percentage is given', () => {
    const contrastIn = ({ message, rule }) => / puts .*? (before|after) /.exec(message.slice(rule?.length))?.[1];
    expect(failing(moves, contrastIn, (each) => contrastIn(each) !== adviceIn(each).side)).toEqual([]);
    expect(failing(moves, hasRule, ({ message }) => !message.includes('%'))).toEqual([]);
  });

  test('a title that speaks of the negation alone has one among the words', () => {
    const isAbout = ({ title }) => /^Negation (?!and adverbs)/.test(title);
    expect(failing(moves, isAbout, (each) => turnedIn(each).some((word) => each.language.negation.has(word)))).toEqual(
      [],
    );
  });

  test('only the languages that have them are told of a verb in second place, a final verb or a bracket', () => {
    const isAbout = ({ title }) => /second place|Verb last|bracket/.test(title);
    expect(failing(moves, isAbout, ({ target }) => ['de', 'nl', 'sv'].includes(target))).toEqual([]);
  });

  test('a rule about direct questions is told only of a question', () => {
    const isAbout = ({ construction }) => /^(yes-no|open)-question$/.test(construction);
    expect(failing(moves, isAbout, ({ tree }) => /[?？]/.test(tree.at(-1).form))).toEqual([]);
  });
});

describe('of any slip', () => {
  test('there are thousands', () => expect(slips.length).toBeGreaterThan(3000));

  test('the rule is the target’s own, on the topic named', () => {
    // "To" before an infinitive is a preposition to some treebanks.
    const isAbout = (each) => hasRule(each) && each.ruleId !== 'infinitiveMarker';
    expect(
      failing(slips, isAbout, ({ ruleId, construction, target }) => wordRulesOn(construction, target).includes(ruleId)),
    ).toEqual([]);
  });

  test('a rule that something is needed is told only where it was missing', () => {
    const isAbout = ({ rule }) => /cannot be left out|needs a subject|particular person takes/.test(rule ?? '');
    expect(failing(slips, isAbout, ({ change }) => !change.wrong)).toEqual([]);
  });

  test('the advice names the right word, or else the one too many', () => {
    const holds = ({ message, rule, change: { right, wrong } }) =>
      spellingOf({ form: message.slice(rule?.length) }).includes(spellingOf(right ?? wrong));
    expect(failing(slips, () => true, holds)).toEqual([]);
  });

  test('a case is named only in a language that has cases', () => {
    const isAbout = ({ message }) => /nominative|accusative|dative|genitive/.test(message);
    expect(failing(slips, isAbout, ({ target }) => ['de', 'ru', 'lt'].includes(target))).toEqual([]);
  });
});
