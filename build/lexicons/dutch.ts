import { declined, declinedBy, fixed, tagBy, valuesOf, type Candidate, type Recipe, type Standing } from './recipe.ts';

const [PRESENT, PAST] = ['VERB Fin Ind Pres', 'VERB Fin Ind Past'];
/** Where an adjective is bare, and where it takes "-e". The cell without features is the one after the verb. */
const BARE = ['', 'Definite=Ind Neut Sing'];
const WITH_E = ['Def Sing', 'Definite=Ind Com Sing', 'Plur'];
const CELLS: Partial<Record<string, string[]>> = {
  // The second person loses its "-t" only in front of "je".
  'WKW:TGW:1EP': [`${PRESENT} 1 Sing`, `${PRESENT} 2 Sing marked`, 'VERB Fin Imp'],
  'WKW:TGW:3EP': [`${PRESENT} 2/3 Sing`],
  'WKW:TGW:GIJ': [`${PRESENT} 2 Sing marked`],
  'WKW:TGW:INF': ['VERB Inf', `${PRESENT} Plur`],
  'WKW:VLT:1EP': [`${PAST} Sing`],
  'WKW:VLT:INF': [`${PAST} Plur`],
  'WKW:ODW:ONV': ['VERB Part Pres'],
  'WKW:ODW:VRB': WITH_E.map((cell) => `VERB Part Pres ${cell}`),
  'WKW:VTD:ONV': ['VERB Part Past'],
  'WKW:VTD:VRB': WITH_E.map((cell) => `VERB Part Past ${cell}`),
  'ZNW:EKV': ['NOUN Sing Com/Neut'],
  'ZNW:EKV:DE_': ['NOUN Sing Com'],
  'ZNW:EKV:HET': ['NOUN Sing Neut'],
  'ZNW:MRV:DE_': ['NOUN Plur Com/Neut'],
  'ZNW:EKV:VRK:HET': ['NOUN Sing Neut Dim'],
  'ZNW:MRV:VRK:DE_': ['NOUN Plur Neut Dim'],
  'BNW:STF': ['ADJ Pos'],
};
const DEGREES = { STL: 'Pos', VGR: 'Cmp', OVR: 'Sup', ALR: 'Sup marked' };
const ENDINGS: Partial<Record<string, string[]>> = { ONV: BARE, VRB: WITH_E, IET: ['Gen'], MRV: ['Plur marked'] };
const TAGS = { PROPN: /^ENM/, ADV: /^BYW/, ADP: /^VRZ/, PRON: /^VNW/, NUM: /^GET/, INTJ: /^TSW/ };
/** The dictionary has one tag for the second and third persons. */
const ONLY_PERSON = new Map(
  Object.entries({ is: '3', heeft: '3', bent: '2', hebt: '2', kunt: '2', zult: '2', wilt: '2' }),
);
/** The dictionary has millions of compounds, and nearly all are longer. */
const LONGEST_UNUSED_WORD = 8;

function standingOf({ form, lemma, tag, features, rivals, lexeme }: Candidate): Standing | undefined {
  if (tag === 'NOUN') {
    // A plural is read in both genders, and keeps the one that has a singular.
    const hasSingular = lexeme.some(({ inflection }) => inflection.features.Number === 'Sing');
    return hasSingular || form === lemma ? undefined : 'wrong';
  }
  if (lemma === 'zijn' && features.Mood === 'Imp') return 'marked';
  if (rivals.length === 0 || !features.Person) return undefined;
  if (features.Person === '1') return form === 'kun' || form === 'zul' ? 'wrong' : undefined;
  return (ONLY_PERSON.get(form) ?? features.Person) === features.Person ? undefined : 'wrong';
}

export const dutch: Recipe = {
  jar: 'dutch-pos-dict-0.1.jar',
  dictionary: 'dutch',
  features: {
    VerbForm: 'Fin Inf Part',
    Mood: 'Ind Imp',
    Tense: 'Pres Past',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Com Neut',
    Case: 'Nom Acc Gen',
    Definite: 'Def Ind',
    Degree: 'Pos Cmp Sup Dim',
  },
  cellsOf(tag) {
    const [head, degree, ending] = tag.split(':');
    const adjective = ENDINGS[ending]?.map((cell) => `ADJ ${valuesOf([degree], DEGREES)} ${cell}`);
    // The other forms of verbs are archaic, used as nouns, or halves of separable verbs.
    return CELLS[tag] ?? (head === 'BNW' ? (adjective ?? []) : /^(WKW|DV)/.test(head) ? [] : [tagBy(tag, TAGS)]);
  },
  standingOf,
  onlyInUse: (tag, lemma) => tag.startsWith('ENM') || (!tag.startsWith('WKW') && lemma.length > LONGEST_UNUSED_WORD),
  listed: [
    ...declinedBy('DET', ['Com Sing', 'Neut Sing', 'Plur'], {
      Def: "de het/'t de",
      'Definite=Ind': 'een een',
      '': `deze dit deze, die dat die, onze ons onze, welke welk welke, elke elk, iedere ieder, zulke zulk zulke,
        dezelfde hetzelfde dezelfde, zo'n zo'n`,
    }),
    ...fixed('DET', { '': 'mijn jouw je uw zijn haar jullie hun geen alle veel weinig', Plur: 'sommige beide vele' }),
    ...fixed('NUM', { Plur: 'twee drie vier vijf zes zeven acht negen tien elf twaalf twintig' }),
    ...declinedBy('PRON', ['Nom', 'Acc'], {
      '1 Sing': 'ik mij/me',
      '2 Sing': 'jij/je/gij* jou/je, u u',
      '3 Sing': 'hij hem, zij/ze haar, het het, men',
      '1 Plur': 'wij/we ons',
      '2 Plur': 'jullie jullie',
      '3 Plur': 'zij/ze hen/hun/ze',
      3: '- zich',
    }),
    ...declined('PRON 3', ['Com Sing', 'Neut Sing', 'Plur'], 'die dat die, deze dit deze'),
    ...fixed('PRON', { '3 Sing': 'iemand niemand iedereen iets niets alles' }),
  ],
  models: { VERB: 'bouw-en wer-ken dan-sen wach-ten dum-pen', NOUN: 'stoel boek taf-el', ADJ: 'klein' },
  separable: 'aan af bij binnen in mee na om op tegen terug toe uit voor weg',
  inseparable: 'be er ge her ont ver',
  // The first person has the stem as it is spelt in a closed syllable: "loop", "loopte".
  loan: { from: `${PRESENT} 1 Sing`, to: [`${PAST} Sing/Plur`, 'VERB Part Past'] },
};
