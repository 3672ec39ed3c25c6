import { declined, declinedBy, fixed, tagBy, wordsIn, type Recipe } from './recipe.ts';

const [PRESENT, PAST] = ['Fin Ind Pres', 'Fin Ind Past'];
const CELLS: Partial<Record<string, string[]>> = {
  NN: ['NOUN Sing'],
  NNS: ['NOUN Plur'],
  JJ: ['ADJ Pos'],
  JJR: ['ADJ Cmp'],
  JJS: ['ADJ Sup'],
  VB: ['VERB Inf'],
  VBP: [`VERB ${PRESENT}`],
  VBZ: [`VERB ${PRESENT} 3 Sing`],
  VBD: [`VERB ${PAST}`],
  VBN: ['VERB Part Past'],
  VBG: ['VERB Ger', 'VERB Part Pres'],
};
// prettier-ignore
const TAGS = {
  PROPN: /^NNP/, VERB: /^MD/, ADV: /^W?RB/, ADP: /^(IN|RP)/, CCONJ: /^CC/, NUM: /^CD/, DET: /DT$/, PRON: /^(PRP|WP|EX)/,
  PART: /^(TO|POS)/, INTJ: /^UH/,
};
const ARCHAIC = new Set(wordsIn('doth dost doest doeth didst saith spake brethren kine'));

/** Its tags are those of the Penn Treebank. */
export const english: Recipe = {
  jar: 'english-pos-dict-0.6.jar',
  dictionary: 'english',
  features: {
    VerbForm: 'Fin Inf Part Ger',
    Mood: 'Ind',
    Tense: 'Pres Past',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem Neut',
    Case: 'Nom Acc',
    Definite: 'Def Ind',
    Degree: 'Pos Cmp Sup',
  },
  cellsOf: (tag) => CELLS[tag.split(':')[0]] ?? [tagBy(tag, TAGS)],
  standingOf({ form, tag, rivals }) {
    const isOldEnding = tag === 'VERB' && /(eth|[de]st)$/.test(form);
    return rivals.length > 0 && (ARCHAIC.has(form) || isOldEnding) ? 'marked' : undefined;
  },
  corrected: [
    ...declined(
      'VERB',
      [
        ...['Inf', 'Ger', 'Part Pres', 'Part Past'],
        ...[PRESENT, PAST].flatMap((tense) => ['1 Sing', '2 Sing', '3 Sing', 'Plur'].map((cell) => `${tense} ${cell}`)),
      ],
      "be being being been am/'m are/'re is/'s are/'re was were was were",
    ),
    ...declined(
      'VERB',
      ['Inf', 'Ger', 'Part Pres', 'Part Past', PRESENT, `${PRESENT} 3 Sing`, PAST],
      "have/'ve having having had have/'ve has/'s/hath* had/'d",
    ),
    ...declined('NOUN', ['Sing', 'Plur'], 'person people/persons'),
    ...fixed('NOUN', { Plur: 'police cattle', Sing: 'information advice furniture homework luggage equipment' }),
  ],
  listed: [
    ...declined(
      'VERB Fin',
      ['Ind Pres', 'Ind Past'],
      "can/ca*/cannot* could, will/'ll/wo* would/'d, shall/sha* should, may might, must, ought",
    ),
    ...declined('DET', ['Sing', 'Plur'], 'this these, that those, much many'),
    ...declined('DET', ['Definite=Ind Sing'], 'a/an'),
    ...fixed('DET', { Def: 'the', Sing: 'each every another either neither', Plur: 'several few both' }),
    ...fixed('DET', { '': 'my your his her its our their whose some any no all which what' }),
    ...fixed('NUM', { Sing: 'one', Plur: 'two three four five six seven eight nine ten eleven twelve twenty' }),
    ...declinedBy('PRON', ['Nom', 'Acc'], {
      '1 Sing': 'i me',
      '2 Sing/Plur': 'you you',
      '3 Sing Masc': 'he him',
      '3 Sing Fem': 'she her',
      '3 Sing Neut': 'it it',
      '1 Plur': 'we us',
      '3 Plur': 'they them',
      '': 'who whom/who',
    }),
    ...declined(
      'PRON Acc',
      ['1 Sing', '2 Sing', '3 Sing Masc', '3 Sing Fem', '3 Sing Neut', '1 Plur', '2 Plur', '3 Plur'],
      'myself yourself himself herself itself ourselves yourselves themselves',
    ),
    ...declined('PRON 3', ['Sing', 'Plur'], 'this these, that those'),
    ...fixed('PRON', {
      '': 'mine yours his hers ours theirs which that what',
      '3 Sing': `one each everybody everyone everything somebody someone something anybody anyone anything nobody
        nothing`,
      '3 Plur': 'both many several others few',
    }),
  ],
  models: { VERB: 'walk lik-e', NOUN: 'cat', ADJ: 'small nic-e' },
};
