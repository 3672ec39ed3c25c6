/** "Attendre pour le bus"; "depend of"; Spanish personal "a"; Japanese particles. */
import { isVerbal, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction, quoted } from './advice.ts';
import { halvesOf } from './article.ts';
import { isOfClass, named, opposed, ownRule } from './word-fit.ts';
import { slip, wordsOf, type WordKind } from './word-kind.ts';

/** "De" before an infinitive is a preposition to a learner, whatever the treebanks call it. */
const isAdposition = ({ tag, relation }: Word) => tag === 'ADP' || relation === 'case';

export const preposition: WordKind = {
  slips: (tree, grammar) =>
    tree.flatMap((word, at) => {
      if (!isAdposition(word) || !/^(case|mark)/.test(word.relation)) return [];
      const [own, article] = halvesOf(word, grammar) ?? [spellingOf(word)];
      const common = grammar.language.prepositions ?? [];
      // Swapping a rare one mostly changes the meaning, and leaves the sentence correct.
      const others = common.includes(own.replace("'", 'e')) ? common.filter((other) => other !== own) : [];
      return [
        slip(
          'dropped preposition',
          others.length > 0 ? 4 : grammar.language.writing?.unspaced ? 0.1 : 1,
          article ? replace(at, article) : remove(at),
        ),
        ...others.map((other, rank) =>
          slip('other preposition', 3 / (2 + rank), replace(at, article ? `${other} ${article}` : other)),
        ),
      ];
    }),

  recognises: (change) => wordsOf(change).some(isAdposition),

  explain(change, grammar, sides) {
    const { wrong, right, before, after } = change;
    const [word, tree] = right ? [right, after] : [wrong as Word, before];
    const phrase = tree[word.head] as Word | undefined;
    const governor = phrase && /^(obl:arg|i?obj|xcomp|ccomp)/.test(phrase.relation) ? tree[phrase.head] : undefined;
    const words = strings.grammar.preposition;
    const isGoverned = governor && (isVerbal(governor) || governor.tag === 'ADJ');
    const plain = isGoverned
      ? words.governed({ cue: quoted(governor) })
      : words[!wrong ? 'missing' : !right ? 'extra' : 'other'];
    const isObject = after.find(({ start }) => start === phrase?.start)?.relation === 'obj';
    const isPerson = phrase?.tag === 'PROPN' || phrase?.tag === 'PRON' || isOfClass('person', phrase, grammar);
    const isPersonalA = !wrong && isObject && /^al?$/.test(spellingOf(word));
    // A phrase with a number in it is mostly a date or an hour.
    const isTime =
      phrase !== undefined &&
      (grammar.language.senses?.time.has(phrase) ||
        tree.some(({ head, relation }) => head === word.head && relation === 'nummod'));
    const isPlace = ['city', 'country', 'feminine-country', 'masculine-country', 'place', 'event'].some((name) =>
      isOfClass(name, phrase, grammar),
    );
    const pair = opposed(wrong, right);

    const rule = ownRule(grammar, {
      infinitiveMarker: word.relation === 'mark' && named(word),
      personTakesA: isPersonalA && isPerson,
      townsAndCountries: isPlace && pair,
      placesAndPeople: (isPlace || isPerson || isOfClass('building', phrase, grammar)) && !isGoverned && pair,
      insideAndOn: isPlace && pair,
      timePrepositions: (isTime || phrase?.tag === 'NUM') && pair,
      causeAndGoal: pair,
      beingAndDoing: pair,
      threeDe: pair,
      placeTakesZai: !wrong && !isTime && named(right),
      directionTakesPreposition: !(wrong && right) && named(word),
      particleShowsRole: named(right),
      verbTakesNone: !right && isObject,
      // Treebanks file many a plain phrase of place or time as a verb's argument.
      verbTakesPreposition: right && isGoverned && !isPersonalA && !isPlace && !isTime,
    });
    return {
      ...advice('preposition', { rule, plain, here: instruction(change) }, sides),
      cue: isGoverned ? governor : undefined,
    };
  },
};
