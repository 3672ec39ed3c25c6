import {
  crossed,
  declined,
  declinedBy,
  fixed,
  PRESENT_STEM,
  tagBy,
  valuesOf,
  withEndings,
  type Candidate,
  type Recipe,
  type Standing,
} from './recipe.ts';

// prettier-ignore
const VALUES = {
  SIN: 'Sing', PLU: 'Plur', MAS: 'Masc', FEM: 'Fem', NEU: 'Neut', NOM: 'Nom', AKK: 'Acc', DAT: 'Dat', GEN: 'Gen',
  DEF: 'Weak', IND: 'Mixed', SOL: 'Strong', KOM: 'Cmp', SUP: 'Sup', 1: '1', 2: '2', 3: '3',
};
// prettier-ignore
const VERB_VALUES = {
  ...VALUES, PRÄ: 'Fin Ind Pres', PRT: 'Fin Ind Past', KJ1: 'Fin Sub Pres', KJ2: 'Fin Sub Past', IMP: 'Fin Imp 2',
  INF: 'Inf', PA1: 'Part Pres', PA2: 'Part Past',
  // An infinitive with "zu" inside it cannot stand in for the plain one.
  EIZ: 'Inf marked',
};
// prettier-ignore
const TAGS = {
  PROPN: /^EIG/, ADV: /^(ADV|ZUS|NEG)/, ADP: /^PRP/, SCONJ: /^KON:(UNT|INF)/, CCONJ: /^KON/, DET: /^ART/, PRON: /^PRO/,
  NUM: /^ZAL/, INTJ: /^INJ/,
};

const CASES = ['Nom', 'Acc', 'Dat', 'Gen'];
const TABLE = crossed(['Sing Masc', 'Sing Fem', 'Sing Neut', 'Plur'], CASES);
const DER = 'der den dem des die die der der das das dem des die die den der';
const LIKE_DER = '~er ~en ~em ~es/~en* ~e ~e ~er ~er ~es ~es ~em ~es/~en* ~e ~e ~en ~er';
const LIKE_EIN = '~ ~en ~em ~es ~e ~e ~er ~er ~ ~ ~em ~es ~e ~e ~en ~er';
const singular = (endings: string) => endings.split(' ').slice(0, 12).join(' ');

function standingOf({ form, lemma, tag, features, rivals }: Candidate): Standing | undefined {
  // Spellings from before 1996.
  if (form.includes('ß') && rivals.includes(form.replaceAll('ß', 'ss'))) return 'marked';
  if (tag === 'NOUN')
    return features.Case === 'Dat' && form === `${lemma}e` && rivals.includes(lemma) ? 'marked' : undefined;
  return features.Person === '1' && rivals.includes(`${form}e`) ? 'marked' : undefined;
}

export const german: Recipe = {
  jar: 'german-pos-dict-1.2.4.jar',
  dictionary: 'german',
  features: {
    VerbForm: 'Fin Inf Part',
    Mood: 'Ind Sub Imp',
    Tense: 'Pres Past',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem Neut',
    Case: 'Nom Acc Dat Gen',
    Definite: 'Def Ind',
    Degree: 'Pos Cmp Sup',
    Declension: 'Weak Mixed Strong',
  },
  cellsOf(tag) {
    const [head, ...parts] = tag.trim().split(':');
    // The dictionary lists only some cells of an adjective that is used as a noun, so it is left as an adjective.
    if (head === 'SUB') return parts.includes('ADJ') ? [] : [`NOUN ${valuesOf(parts, VALUES)}`];
    if (head === 'VER') return [`VERB ${valuesOf(parts, VERB_VALUES)}`];
    if (!/^(ADJ|PA[12])$/.test(head)) return [tagBy(tag, TAGS)];
    // A declined participle is an adjective, whose lemma is the verb's participle. No plural shows gender.
    const shown = parts.includes('PLU') ? parts.filter((part) => !/MAS|FEM|NEU/.test(part)) : parts;
    return [`ADJ Pos ${valuesOf(shown, VALUES)}`];
  },
  standingOf,
  corrected: declined(
    'NOUN Neut',
    crossed(['Sing', 'Plur'], CASES),
    'herz herz herzen/herz herzens herzen herzen herzen herzen',
  ),
  listed: [
    ...declinedBy('DET', TABLE, {
      Def: DER,
      'Definite=Ind': withEndings('ein', singular(LIKE_EIN)),
      '': `${withEndings('dies jen welch manch solch all', LIKE_DER)}, ${withEndings('jed', singular(LIKE_DER))},
        ${withEndings('kein mein dein sein ihr unser', LIKE_EIN)}, ${withEndings('irgendein', singular(LIKE_EIN))},
        ${withEndings('eur', LIKE_EIN).replace(/eur\b/g, 'euer')}`,
    }),
    ...declined('DET Plur', CASES, withEndings('mehrer einig beid viel wenig', '~e ~e ~en ~er')),
    ...fixed('DET', { '': 'viel wenig mehr weniger' }),
    ...declined(
      'ADP Def',
      crossed(['Dat', 'Acc'], ['Sing Masc', 'Sing Fem', 'Sing Neut', 'Plur']),
      `im in_der im in_den in_den in_die ins in_die, am an_der am an_den an_den an_die ans an_die,
      zum zur zum zu_den, vom von_der vom von_den, beim bei_der beim bei_den`,
    ),
    ...declined(
      'ADP Def Acc',
      ['Sing Neut', 'Sing Masc', 'Sing Fem', 'Plur'],
      withEndings('auf für durch um', '~s ~_den ~_die ~_die'),
    ),
    // A plain preposition has the cases that it governs.
    ...fixed('ADP', {
      Dat: 'aus bei mit nach seit von zu',
      Acc: 'durch für gegen ohne um',
      'Acc/Dat': 'an auf hinter in neben über unter vor zwischen',
      'Gen/Dat': 'wegen trotz während aufgrund',
    }),
    ...fixed('NUM', { Plur: 'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig' }),
    ...declinedBy('PRON', CASES, {
      '1 Sing': 'ich mich mir meiner*',
      '2 Sing': 'du dich dir deiner*',
      '3 Sing Masc': 'er ihn ihm seiner*',
      '3 Sing Fem': 'sie sie ihr ihrer*',
      '3 Sing Neut': 'es es ihm seiner*',
      '1 Plur': 'wir uns uns unser*',
      '2 Plur': 'ihr euch euch euer*',
      '3 Plur': 'sie sie ihnen ihrer*',
      '3 Sing': `man, wer wen wem wessen, ${withEndings('jemand niemand', '~ ~en/~ ~em/~ ~es')}`,
      3: '- sich sich',
    }),
    ...declined(
      'PRON',
      TABLE,
      `der den dem dessen die die der deren das das dem dessen die die denen deren/derer,
      ${withEndings('welch', LIKE_DER)}, ${withEndings('jed', singular(LIKE_DER))}`,
    ),
  ],
  models: {
    VERB: 'mach-en arbei-ten re-den wand-ern samm-eln stud-ieren',
    NOUN: 'tisch frau jahr blum-e jung-e lehr-er fenst-er',
    ADJ: 'klein leis-e',
  },
  separable: 'ab an auf aus bei ein fern fest her hin los mit nach statt teil um vor weg zu zurück zusammen',
  inseparable: 'be emp ent er ge miss über unter ver zer',
  loan: PRESENT_STEM,
};
