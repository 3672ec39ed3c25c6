import { describe, expect, test } from 'vitest';
import { lexiconOf } from '../../electron/packs/packs.ts';

const lexicons = Object.fromEntries('en fr es de it pt nl sv ru lt'.split(' ').map((code) => [code, lexiconOf(code)]));
const formsIn = (entries) => entries.map(({ form }) => form);
const keysOf = (code, form) => lexicons[code].entriesOf(form).map(({ key }) => key);
const lexemeOf = (code, form, tag) =>
  lexicons[code].formsOf(lexicons[code].entriesOf(form).find((entry) => entry.tag === tag));
const regularised = (code, form) =>
  lexicons[code].entriesOf(form).flatMap((entry) => lexicons[code].regularised(entry));

describe('features', () => {
  test.each([
    ['en', 'walks', 'VERB Mood=Ind Number=Sing Person=3 Tense=Pres VerbForm=Fin'],
    ['en', 'walk', 'VERB VerbForm=Inf'],
    ['fr', 'Maisons', 'NOUN Gender=Fem Number=Plur'],
    ['fr', 'parlais', 'VERB Mood=Ind Number=Sing Person=2 Tense=Imp VerbForm=Fin'],
    ['es', 'hecha', 'VERB Gender=Fem Number=Sing Tense=Past VerbForm=Part'],
    ['de', 'kleinem', 'ADJ Case=Dat Declension=Strong Degree=Pos Gender=Masc Number=Sing'],
    ['de', 'zur', 'ADP Case=Dat Definite=Def Gender=Fem Number=Sing'],
    ['it', 'uova', 'NOUN Gender=Fem Number=Plur'],
    ['pt', 'falarmos', 'VERB Number=Plur Person=1 VerbForm=Inf'],
    ['nl', 'kinderen', 'NOUN Gender=Neut Number=Plur'],
    ['sv', 'huset', 'NOUN Case=Nom Definite=Def Gender=Neut Number=Sing'],
    ['sv', 'skrivit', 'VERB VerbForm=Sup Voice=Act'],
    ['ru', 'книгой', 'NOUN Animacy=Inan Case=Ins Gender=Fem Number=Sing'],
    ['lt', 'Vilnius', 'PROPN'],
  ])('%s: %s is %s', (code, form, key) => expect(keysOf(code, form)).toContain(key));

  test('Dutch "heeft" is of the third person only', () =>
    expect(lexicons.nl.entriesOf('heeft').map(({ features }) => features.Person)).toEqual(['3']));

  test.each([
    ['es', 'hablás', true],
    ['es', 'hables', false],
    ['fr', 'parlassent', true],
    ['fr', 'fasse', false],
    ['it', 'andar', true],
    ['de', 'hause', true],
  ])('%s: whether %s is marked: %s', (code, form, isMarked) =>
    expect(lexicons[code].entriesOf(form).some((entry) => entry.isMarked)).toBe(isMarked),
  );
});

describe('lexemes', () => {
  test.each([
    ['en', 'VERB', 'go went gone'],
    ['en', 'ADJ', 'good better best'],
    ['en', 'PRON', 'i me'],
    ['fr', 'VERB', 'aller vais irai'],
    ['fr', 'PRON', 'ils les leur eux'],
    ['es', 'VERB', 'tener tengo tuvo'],
    ['de', 'VERB', 'gehen ging gegangen'],
    ['de', 'VERB', 'aufstehen aufstand aufgestanden'],
    ['de', 'PRON', 'ich mich mir'],
    ['it', 'VERB', 'andare vado andrò'],
    ['pt', 'VERB', 'fazer fiz feito'],
    ['pt', 'ADP', 'pelo pela pelos'],
    ['nl', 'VERB', 'gaan ging gegaan'],
    ['sv', 'VERB', 'gå gick gått'],
    ['ru', 'NOUN', 'человек люди'],
    ['ru', 'PRON', 'я меня мне'],
    ['lt', 'X', 'namas namui namuose'],
  ])('%s: each form of the %s "%s" leads to the others', (code, tag, written) => {
    const forms = written.split(' ');
    for (const form of forms) {
      const entry = lexicons[code].entriesOf(form).find((other) => other.tag === tag && other.lemma === forms[0]);
      expect(formsIn(lexicons[code].formsOf(entry))).toEqual(expect.arrayContaining(forms));
    }
  });

  test('a fused preposition has members of two words', () =>
    expect(formsIn(lexemeOf('de', 'im', 'ADP'))).toContain('in der'));

  test.each([
    ['fr', 'VERB', 'puis', 'peux'],
    ['es', 'VERB', 'hablase', 'hablara'],
    ['de', 'NOUN', 'hause', 'haus'],
    ['it', 'DET', 'gli', 'i'],
  ])('%s: in the cell of the %s "%s", "%s" comes first', (code, tag, variant, preferred) => {
    const lexeme = lexemeOf(code, variant, tag);
    const { key } = lexeme.find(({ form }) => form === variant);
    expect(lexeme.find((entry) => entry.key === key).form).toBe(preferred);
  });
});

describe('spellings', () => {
  test('only alike overlooks accents', () => {
    expect(lexicons.fr.entriesOf('ecole')).toEqual([]);
    expect(formsIn(lexicons.fr.alike('ecole'))).toContain('école');
  });

  test.each(['', ' ', 'a\tb', 'a\n', '😀', 'x'.repeat(1000)])('%j is no word', (text) => {
    for (const lexicon of Object.values(lexicons))
      expect([...lexicon.alike(text), ...lexicon.behind(text)]).toEqual([]);
  });
});

describe('regularising', () => {
  test.each([
    ['en', 'went', 'goed'],
    ['en', 'gone', 'goed'],
    ['en', 'children', 'childs'],
    ['fr', 'pris', 'prendu'],
    ['fr', 'chevaux', 'chevals'],
    ['es', 'tiene', 'tene'],
    ['es', 'tengo', 'teno'],
    ['es', 'tengo', 'tieno'],
    ['de', 'gegangen', 'gegeht'],
    ['de', 'ging', 'gehte'],
    ['de', 'aufgestanden', 'aufgesteht'],
    ['it', 'preso', 'prenduto'],
    ['pt', 'faço', 'fazo'],
    ['nl', 'liep', 'loopte'],
    ['nl', 'gelopen', 'geloopt'],
    ['sv', 'gick', 'gådde'],
    ['ru', 'люди', 'человеки'],
    ['ru', 'друзья', 'други'],
  ])('%s: for %s a learner writes %s', (code, form, nonWord) => {
    expect(regularised(code, form)).toContain(nonWord);
    expect(formsIn(lexicons[code].behind(nonWord))).toContain(form);
  });

  test.each([
    ['en', 'walked'],
    ['fr', 'finissons'],
    ['es', 'comemos'],
    ['de', 'geantwortet'],
    ['it', 'parlato'],
    ['pt', 'falamos'],
    ['nl', 'gewerkt'],
    ['sv', 'köpte'],
    ['ru', 'делаю'],
    ['lt', 'namui'],
  ])('%s: %s is regular already', (code, form) => expect(regularised(code, form)).toEqual([]));

  test('nothing is behind a real word', () => expect(lexicons.en.behind('seed')).toEqual([]));
});
