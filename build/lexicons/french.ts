import {
  declined,
  declinedBy,
  fixed,
  GENDERS_AND_NUMBERS,
  PRESENT_STEM,
  tagBy,
  valuesOf,
  withEndings,
  type Recipe,
} from './recipe.ts';

// prettier-ignore
const VALUES = {
  m: 'Masc', f: 'Fem', e: 'Masc/Fem', s: 'Sing', p: 'Plur', sp: 'Sing/Plur', 1: '1', 2: '2', 3: '3',
  inf: 'Inf', ppa: 'Part Past', ppr: 'Part Pres', ind: 'Fin Ind', sub: 'Fin Sub', con: 'Fin Cnd', imp: 'Fin Imp',
  pres: 'Pres', impa: 'Tense=Imp', psim: 'Past', futu: 'Fut',
};
const INFLECTED: Partial<Record<string, string>> = { N: 'NOUN', J: 'ADJ', V: 'VERB' };
// prettier-ignore
const TAGS = {
  PROPN: /^Z/, ADV: /^A/, ADP: /^P/, CCONJ: /^C coor/, SCONJ: /^C/, DET: /^D/, PRON: /^R/, NUM: /^K/, INTJ: /^I/, NOUN: /^T/,
};

export const french: Recipe = {
  jar: 'french-pos-dict-0.7.jar',
  dictionary: 'french',
  features: {
    VerbForm: 'Fin Inf Part',
    Mood: 'Ind Sub Cnd Imp',
    Tense: 'Pres Imp Past Fut',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem',
    Case: 'Nom Acc Dat',
    Definite: 'Def Ind',
  },
  cellsOf(tag) {
    const [head, ...parts] = tag.replace(/(con|imp) pres/, '$1').split(' ');
    if (!INFLECTED[head]) return [tagBy(tag, TAGS)];
    return [`${INFLECTED[head]} ${valuesOf(parts, VALUES)} ${tag.includes('sub impa') ? 'marked' : ''}`];
  },
  standingOf({ form, features, rivals }) {
    // "Parlé-je" is so rare that its verb would only hide a participle used for the present.
    if (features.Person === '1' && /[éè]$/.test(form)) return 'wrong';
    return form === 'puis' && rivals.length > 0 ? 'marked' : undefined;
  },
  corrected: [
    ...declined(
      'ADJ',
      GENDERS_AND_NUMBERS,
      `beau/bel belle beaux belles, nouveau/nouvel nouvelle nouveaux nouvelles, vieux/vieil vieille vieux vieilles,
      fou/fol folle fous folles`,
    ),
    ...declined('NOUN Masc', ['Sing', 'Plur'], 'œil/oeil yeux'),
  ],
  listed: [
    ...declinedBy('DET', GENDERS_AND_NUMBERS, {
      Def: "le/l' la/l' les les",
      'Definite=Ind': 'un une des des, du de_la des des',
      '': `ce/cet cette ces ces, mon ma mes mes, ton ta tes tes, son sa ses ses, notre notre nos nos,
        votre votre vos vos, leur leur leurs leurs, tout toute tous toutes, aucun aucune, chaque chaque,
        quelque quelque quelques quelques, - - plusieurs plusieurs, certain certaine certains certaines,
        ${withEndings('quel tel nul', '~ ~le ~s ~les')}`,
    }),
    ...declined('ADP Def', GENDERS_AND_NUMBERS, "du/de_l' de_la/de_l' des des, au/à_l' à_la/à_l' aux aux"),
    ...fixed('NUM', { Plur: 'deux trois quatre cinq six sept huit neuf dix onze douze vingt' }),
    // The last column is the stressed form, which shows no case.
    ...declinedBy('PRON', ['Nom', 'Acc', 'Dat', ''], {
      '1 Sing': "je/j' me/m' me/m' moi",
      '2 Sing': "tu te/t' te/t' toi",
      '3 Sing Masc': "il le/l' lui lui",
      '3 Sing Fem': "elle la/l' lui elle",
      '1 Plur': 'nous nous nous nous',
      '2 Plur': 'vous vous vous vous',
      '3 Plur Masc': 'ils les leur eux',
      '3 Plur Fem': 'elles les leur elles',
      '3 Sing': 'on',
      3: "- se/s' se/s' soi",
    }),
    ...declined(
      'PRON 3',
      GENDERS_AND_NUMBERS,
      `celui celle ceux celles, lequel laquelle lesquels lesquelles, auquel à_laquelle auxquels auxquelles,
      duquel de_laquelle desquels desquelles, chacun chacune, tout - tous toutes,
      ${withEndings('mien tien sien', '~ ~ne ~s ~nes')}`,
    ),
    ...declined('PRON', ['3'], "ce/c'"),
    ...fixed('PRON', { '3 Sing Masc': "cela ça ceci rien personne quelqu'un" }),
  ],
  models: { VERB: 'parl-er fin-ir vend-re', NOUN: 'mur table', ADJ: 'petit rapid-e' },
  loan: PRESENT_STEM,
};
