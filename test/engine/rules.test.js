/** The targets' own rules and written examples. Nothing here asks the reader. */
import { afterEach, describe, expect, test } from 'vitest';
import { rankConstructions } from '../../electron/engine/contrast/construction-ranking.ts';
import { examplesFor } from '../../electron/engine/contrast/examples.ts';
import { rulesOf } from '../../electron/engine/languages/all-rules.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { explain } from '../../electron/engine/mistakes/order/explain.ts';
import { ORDER_RULES } from '../../electron/engine/mistakes/order/rules.ts';
import { trainTransferModel } from '../../electron/engine/mistakes/order/transfer.ts';
import { kindOf, WORD_KINDS } from '../../electron/engine/mistakes/word-kinds.ts';
import { WORD_RULES } from '../../electron/engine/mistakes/word-rules.ts';
import { swapped } from '../../electron/engine/syntax/tree.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { hasTopic, ruleIn, sideOf, titleOf, usualHabit, whereas } from '../../electron/engine/wording/constructions.ts';
import { LOCALES, setLocale } from '../../electron/engine/wording/locale.ts';
import { orderRulesOn, ruleText, wordRulesOn } from '../../electron/engine/wording/rules.ts';
import { boundariesOf, grammarOf, orderPack, packedLanguages } from '../../electron/packs/packs.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { WORD_EXAMPLES } from '../../resources/word-examples.ts';
import { goldTree } from '../gold-tree.js';

const TARGETS = Object.keys(EXAMPLES);
const counted = Object.fromEntries(packedLanguages().map((code) => [code, { code, ...orderPack(code) }]));
const sides = Object.fromEntries(
  Object.values(counted).map((language) => [language.code, trainTransferModel(language, language).target]),
);
const pairOf = (native, target) => ({ native: sides[native], target: sides[target] });
const tokenizerOf =
  (code, boundaries = boundariesOf(code)) =>
  (text) =>
    tokenize(text, languageOf(code).writing, boundaries);

afterEach(() => setLocale('en'));

describe.each(TARGETS)('%s', (target) => {
  test('has a rule and a wrong example for every construction that any native language ranks', () => {
    const tokenizer = tokenizerOf(target);
    const lacking = Object.keys(sides).flatMap((native) => {
      const examples = examplesFor(pairOf(native, target), tokenizer);
      return rankConstructions(pairOf(native, target))
        .filter(({ id, verdict }) => verdict === 'differs' && !(orderRulesOn(id, target)[0] && examples[id]?.wrong))
        .map(({ id }) => id);
    });
    expect([...new Set(lacking)]).toEqual([]);
  });

  test('has a rule for every topic in single words that it has an example of', () =>
    expect(Object.keys(WORD_EXAMPLES[target]).filter((topic) => wordRulesOn(topic, target).length === 0)).toEqual([]));

  test('draws each wrong example with the same words marked in both lines', () => {
    const examples = Object.values(examplesFor(pairOf(target === 'en' ? 'fr' : 'en', target), tokenizerOf(target)));
    const markedIn = (words) => words.filter(({ isMarked }) => isMarked).length;
    const undrawn = examples.filter(
      ({ wrong, crossing }) =>
        wrong &&
        (textOf(crossing.after) !== wrong ||
          !markedIn(crossing.before) ||
          markedIn(crossing.before) !== markedIn(crossing.after)),
    );
    expect(undrawn.map(({ wrong }) => wrong)).toEqual([]);
  });

  test('opens each construction with a rule that its counts bear out', () => {
    const against = Object.entries(sides[target].evidence).filter(([id, { decidedBy, share }]) => {
      const [first] = orderRulesOn(id, target);
      return first && decidedBy === 'rule' && ORDER_RULES[first].side !== sideOf(id, share > 0.5);
    });
    expect(against.map(([id]) => id)).toEqual([]);
  });

  test.each(LOCALES)('tells every rule in %s, and no two alike', (locale) => {
    setLocale(locale);
    const texts = rulesOf(target).map((id) => ruleText(id, target));
    expect(texts.filter((text) => /[{}%]|\(\)|undefined/.test(text))).toEqual([]);
    expect(new Set(texts).size).toBe(texts.length);
  });
});

test('every rule belongs to some language', () => {
  const used = new Set(TARGETS.flatMap(rulesOf));
  expect([...Object.keys(ORDER_RULES), ...Object.values(WORD_RULES).flat()].filter((id) => !used.has(id))).toEqual([]);
});

test('a language is offered its own topics, under its own names', () => {
  expect([titleOf('verb-bracket', 'de'), titleOf('verb-bracket', 'fr')]).toEqual([
    'Verb bracket',
    'Main verb and its objects',
  ]);
  expect(['case', 'separable-particle', 'capitals', 'accents'].map((topic) => hasTopic(topic, 'fr'))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(ruleIn('auxiliary', 'de')).toMatch(/comes early, and the main verb at the end/);
  expect(ruleIn('helping-verb', 'de')).toMatch(/cannot be left out/);
});

describe('a row of the ranking', () => {
  const verdictOn = (id, pair) => rankConstructions(pair).find((row) => row.id === id).verdict;
  const wrongOn = (id, pair) => examplesFor(pair, tokenizerOf(pair.target.code))[id].wrong;

  test('calls German yes/no questions a rule, and French ones free', () =>
    expect(['de', 'fr'].map((target) => verdictOn('yes-no-question', pairOf('zh', target)))).toEqual([
      'differs',
      'free',
    ]));

  test('crosses out the order that the native language has, where the target needs both', () => {
    expect(wrongOn('time-and-place', pairOf('tr', 'de'))).toBe('Meine Tante in einem Krankenhaus arbeitet.');
    expect(wrongOn('time-and-place', pairOf('en', 'de'))).toBe('Meine Tante hat gearbeitet in einem Krankenhaus.');
  });

  test('does not call a bare majority the rule', () =>
    expect(whereas('adjective', usualHabit('French', 0.62))).toMatch(/^French puts it on either side/));

  test('does not cross out what the user’s own texts make a rule of', () => {
    const evidence = { adjective: { ...sides.fr.evidence.adjective, share: 0.9 } };
    expect(wrongOn('adjective', { native: sides.en, target: { ...sides.fr, evidence } })).toBe(
      'Ils ont un problème autre.',
    );
  });
});

describe('a mistake of order', () => {
  const explained = (native, target, text, labels, [from, middle, to]) => {
    const [tree, swap] = [goldTree(target, text, labels), { from, middle, to }];
    return explain(tree, swapped(tree, swap), swap, languageOf(target), pairOf(native, target), 'before');
  };

  test('gets the rule, then the native habit, then the advice, and its percentages apart', () =>
    expect(
      explained(
        'en',
        'fr',
        'Il lui parle.',
        'PRON:3:nsubj PRON:3:iobj VERB:0:root:VerbForm=Fin PUNCT:3:punct',
        [1, 2, 3],
      ),
    ).toMatchObject({
      message:
        'Object pronouns (le, la, lui, me, y, en) go before the conjugated verb: “je le vois, je lui ai écrit”. ' +
        'English puts an object pronoun after the verb. Here, “lui” goes before “parle”.',
      counts: expect.stringMatching(/^French puts .* before the verb \(9\d% .* English puts .* after/),
    }));

  test('with an adverb after a subordinate verb is about the verb, not the negation', () => {
    const labels =
      'PRON:2:nsubj VERB:0:root:VerbForm=Fin PUNCT:7:punct SCONJ:7:mark PRON:7:nsubj ADV:7:advmod VERB:2:ccomp:VerbForm=Fin PUNCT:2:punct';
    expect(explained('en', 'de', 'Ich weiß, dass er dort wohnt.', labels, [5, 6, 7]).title).toBe(
      'Verb last in a subordinate clause',
    );
  });

  test('gets no rule that says the opposite of its advice', () => {
    const labels = 'ADV:4:advmod AUX:4:aux:VerbForm=Fin PRON:4:nsubj VERB:0:root:VerbForm=Part PUNCT:4:punct';
    expect(explained('en', 'de', 'Gestern habe ich gearbeitet.', labels, [0, 1, 2])).toMatchObject({
      construction: 'other',
      message: 'Here, “Gestern” goes before “habe”.',
    });
  });

  test('gets the rule for its own side, where there are two', () => {
    const labels = 'DET:3:det ADJ:3:amod NOUN:0:root';
    expect(explained('ar', 'fr', 'un petit chat', labels, [1, 2, 3]).rule).toMatch(/^Some common adjectives/);
  });
});

describe('a mistake in one word gets the rule that fits it', () => {
  const FINITE = 'VerbForm=Fin:Tense=Pres';
  const PAST = 'VERB:0:root:VerbForm=Part:Tense=Past';

  /** The word at `at` is replaced by `form`, or else left out. */
  function explained(target, text, labels, at, form) {
    const [grammar, after] = [grammarOf(target), goldTree(target, text, labels)];
    const before = rewrite(after, [{ type: form ? 'replace' : 'delete', at, form }], grammar.language, {
      joins: false,
    });
    const change = { wrong: form && before[at], right: after[at], before, after };
    return WORD_KINDS[kindOf(change, grammar)].explain(change, grammar, { target: sides[target] });
  }

  test.each([
    ['en', 'She is tall', `PRON:3:nsubj AUX:3:cop:${FINITE} ADJ:0:root`, 1, undefined, /^A linking verb/],
    ['en', 'Do they swim', `AUX:3:aux:${FINITE} PRON:3:nsubj VERB:0:root:VerbForm=Inf`, 0, undefined, /a form of “do”/],
    ['fr', 'Il est venu', `PRON:3:nsubj AUX:3:aux:${FINITE} ${PAST}`, 1, 'a', /^Verbs of coming.*“être”/],
    ['fr', 'Il a dormi', `PRON:3:nsubj AUX:3:aux:${FINITE} ${PAST}`, 1, 'est', /^Most verbs.*“avoir”/],
    ['es', 'Ana está cansada', `PROPN:3:nsubj AUX:3:cop:${FINITE} ADJ:0:root`, 1, 'es', /ser \/ estar/],
    ['fr', 'Ici il pleut', `ADV:3:advmod PRON:3:nsubj VERB:0:root:${FINITE}`, 1, undefined, /^A verb needs a subject/],
    [
      'fr',
      'Il se lave',
      `PRON:3:nsubj PRON:3:obj:Reflex=Yes VERB:0:root:${FINITE}`,
      1,
      undefined,
      /matches their subject/,
    ],
    [
      'fr',
      'le chat qui dort',
      `DET:2:det NOUN:0:root PRON:4:nsubj:PronType=Rel VERB:2:acl:${FINITE}`,
      2,
      'que',
      /^One relative/,
    ],
    ['es', 'Veo a Ana', `VERB:0:root:${FINITE} ADP:3:case PROPN:1:obj`, 1, undefined, /particular person takes “a”/],
    [
      'de',
      'mit dem Zug',
      'ADP:3:case DET:3:det:Case=Dat:Gender=Masc:Number=Sing NOUN:0:root',
      1,
      'den',
      /^A preposition decides/,
    ],
  ])('%s: %s', (target, text, labels, at, form, rule) =>
    expect(explained(target, text, labels, at, form).rule).toMatch(rule),
  );

  test('or the plain one for its kind', () =>
    expect(explained('en', 'I see it', `PRON:2:nsubj VERB:0:root:${FINITE} PRON:2:obj`, 2).message).toBe(
      'A pronoun is missing. Add “it”.',
    ));
});
