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
const VALUES: Partial<Record<string, string>> = {
  m: 'Masc', f: 'Fem', s: 'Sing', p: 'Plur', 1: '1', 2: '2', 3: '3', pos: '', comp: 'Cmp', sup: 'Abs',
  inf: 'Inf', ger: 'Ger', part: 'Part', ind: 'Fin Ind', sub: 'Fin Sub', cond: 'Fin Cnd', impr: 'Fin Imp',
  pres: 'Pres', impf: 'Tense=Imp', past: 'Past', fut: 'Fut',
};
// prettier-ignore
const TAGS = {
  NOUN: /^NOUN/, ADJ: /^ADJ/, VERB: /^(VER|AUX|MOD|CAU|ASP)/, PROPN: /^NPR/, ADV: /^(ADV|WH$)/, ADP: /PRE/,
  NUM: /NUM/, DET: /^(ART|DET|TALE)/, PRON: /^(PRO|WH|CE|CI|NE|SI)/, INTJ: /^INT/,
};
const LIKE_DEL = "~l/~llo/~ll' ~lla/~ll' ~i/~gli ~lle";

export const italian: Recipe = {
  jar: 'language-it-6.8.jar',
  dictionary: 'italian',
  features: {
    VerbForm: 'Fin Inf Part Ger',
    Mood: 'Ind Sub Cnd Imp',
    Tense: 'Pres Imp Past Fut',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem',
    Case: 'Nom Acc Dat',
    Definite: 'Def Ind',
    Degree: 'Cmp Abs',
  },
  cellsOf(written) {
    const tag = tagBy(written, TAGS);
    if (!['NOUN', 'ADJ', 'VERB'].includes(tag)) return [tag];
    const [, ...parts] = written
      .toLowerCase()
      .replace(/(inf|ger|cond|impr)\+pres/, '$1')
      .split(/[-:+]/);
    // Any other part is an attached pronoun. The tokenizer takes most of those off, and the rest are only spellings.
    return parts.every((part) => part in VALUES) ? [`${tag} ${valuesOf(parts, VALUES)}`] : ['X'];
  },
  standingOf({ form, lemma, tag, features, rivals }) {
    // Slips in the dictionary.
    if (lemma === 'essere' && (form === 'é' || (form === 'ero' && features.VerbForm !== 'Fin'))) return 'wrong';
    if (lemma === 'essere' && form === 'sei' && features.Mood === 'Imp') return 'wrong';
    const isCutShort = tag === 'VERB' ? /[lmnr]'?$|[^aeiou]'$/.test(form) : /[lmnr']$/.test(form) && rivals.length > 0;
    return isCutShort ? 'marked' : undefined;
  },
  corrected: declined(
    'ADJ',
    [...GENDERS_AND_NUMBERS, ...GENDERS_AND_NUMBERS.map((cell) => `${cell} Abs`)],
    `bello/bel/bell' bella/bell' belli/bei/begli belle bellissimo bellissima bellissimi bellissime,
    buono/buon buona/buon' buoni buone buonissimo buonissima buonissimi buonissime,
    grande/gran/grand' grande/gran/grand' grandi grandi grandissimo grandissima grandissimi grandissime,
    ottimo ottima ottimi ottime`,
  ),
  lemmas: new Map(Object.entries({ bel: 'bello', bei: 'bello', begli: 'bello', buon: 'buono', gran: 'grande' })),
  nounsChangeGender: true,
  listed: [
    ...declinedBy('DET', GENDERS_AND_NUMBERS, {
      Def: "il/lo/l' la/l' i/gli le",
      'Definite=Ind': "un/uno una/un'",
      '': `${withEndings('que', LIKE_DEL)}, questo/quest' questa/quest' questi queste, mio mia miei mie,
        tuo tua tuoi tue, suo sua suoi sue, loro loro loro loro, poco poca pochi poche,
        ${withEndings('nostr vostr molt tutt tant tropp quant altr', '~o ~a ~i ~e')}, quale/qual quale/qual quali quali,
        alcun/alcuno alcuna alcuni alcune, ${withEndings('nessun ciascun', "~/~o ~a/~'")}, ogni ogni, qualche qualche`,
    }),
    ...declined('ADP Def', GENDERS_AND_NUMBERS, `${withEndings('de a da ne su', LIKE_DEL)}, col con_la coi con_le`),
    ...fixed('NUM', { Plur: 'due tre quattro cinque sei sette otto nove dieci undici dodici venti' }),
    // The last column is the stressed form, which shows no case.
    ...declinedBy('PRON', ['Nom', 'Acc', 'Dat', ''], {
      '1 Sing': "io mi/m' mi/me/m' me",
      '2 Sing': "tu ti/t' ti/te/t' te",
      '3 Sing Masc': "lui/egli* lo/l' gli/glie lui",
      '3 Sing Fem': "lei/ella* la/l' le/glie lei",
      '1 Plur': 'noi ci ci/ce noi',
      '2 Plur': 'voi vi vi/ve voi',
      '3 Plur Masc': 'loro/essi* li gli/loro loro',
      '3 Plur Fem': 'loro/esse* le gli/loro loro',
      3: "- si/s' si/se sé",
    }),
    ...declined(
      'PRON 3',
      GENDERS_AND_NUMBERS,
      `${withEndings('quest quell tutt', '~o ~a ~i ~e')}, ${withEndings('nessun qualcun ognun', '~o ~a')},
      quale quale quali quali`,
    ),
  ],
  models: { VERB: 'parl-are cred-ere dorm-ire', NOUN: 'libr-o cas-a can-e nav-e', ADJ: 'lent-o veloc-e' },
  loan: PRESENT_STEM,
};
