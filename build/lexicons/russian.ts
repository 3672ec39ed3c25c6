import { declinedBy, fixed, tagBy, valuesOf, type Candidate, type Recipe, type Standing } from './recipe.ts';

// prettier-ignore
const VALUES = {
  Masc: 'Masc Sing', Fem: 'Fem Sing', Neut: 'Neut Sing', Sin: 'Sing', PL: 'Plur', P1: '1', P2: '2', P3: '3',
  Nom: 'Nom', R: 'Gen', D: 'Dat', V: 'Acc', T: 'Ins', P: 'Loc', '2R': 'Loc', '2P': 'Gen marked', Z: 'Nom marked',
  Anim: 'Anim', Inanim: 'Inan', Talk: 'marked', Posit: 'Pos', Comp: 'Cmp', Sup: 'Sup', Short: 'Pos Short',
  IMPFV: 'Aspect=Imp', PFV: 'Perf', DST: 'Act', STR: 'Pass', Real: 'Pres', Past: 'Past', Fut: 'Fut',
  DPT: 'Conv', PT: 'Part', PT_Short: 'Part Short', bezl: 'Sing',
};
const INFLECTED = {
  NOUN: /^NN:(?!Fam|Name|Patr)/,
  DET: /^ADJ:MPR/,
  ADJ: /^(ADJ|Ord)/,
  VERB: /^(VB|PT|DPT)/,
  NUM: /^Num/,
};
// prettier-ignore
const TAGS = {
  PROPN: /^(NN|ABR)/, ADV: /^(ADV|PRDC|PARENTHESIS)/, ADP: /^PREP/, PRON: /^PNN/, PART: /^PARTICLE/, INTJ: /^INTERJ/,
};

function cellsOf(written: string): string[] {
  const tag = tagBy(written, INFLECTED);
  if (tag === 'X') return [tagBy(written, TAGS)];
  const parts = written.trim().split(':');
  const verbForm = parts[0] !== 'VB' ? '' : ({ INF: 'Inf', IMP: 'Fin Imp' }[parts[1]] ?? 'Fin Ind');
  const showsAnimacy = tag !== 'NOUN' && parts.includes('V') && (parts.includes('Masc') || parts.includes('PL'));
  // A noun that does not decline is tagged with its gender alone.
  const isInvariable = tag === 'NOUN' && /^(Masc|Fem|Neut)$/.test(parts.at(-1) ?? '');
  const rest = isInvariable ? 'Sing/Plur Nom/Gen/Dat/Acc/Ins/Loc' : showsAnimacy ? 'Anim/Inan' : '';
  return [`${tag} ${verbForm} ${valuesOf(parts, VALUES)} ${rest}`];
}

function standingOf({ form, lemma, tag, features, rivals, lexeme }: Candidate): Standing | undefined {
  // The dictionary gives both accusatives one tag. The animate one is the genitive's form.
  if (tag !== 'NOUN' && features.Animacy && /(го|х)(ся)?$/.test(form) !== (features.Animacy === 'Anim')) return 'wrong';
  const isAlsoPositive = () =>
    lexeme.some((other) => other.form === form && other.inflection.features.Degree === 'Pos');
  if (features.Degree === 'Sup' && isAlsoPositive()) return 'wrong';
  if (rivals.length === 0) return undefined;
  if (features.Case === 'Ins' && rivals.includes(form.replace(/ю(ся)?$/, 'й$1'))) return 'marked';
  // These plurals are spelt like common singulars, so counting would put them first.
  if (features.Number === 'Plur' && (form.startsWith('человек') || form === 'года')) return 'second';
  return lemma === 'быть' && form === 'суть' ? 'marked' : undefined;
}

export const russian: Recipe = {
  jar: 'language-ru-6.8.jar',
  dictionary: 'russian',
  features: {
    VerbForm: 'Fin Inf Part Conv',
    Mood: 'Ind Imp',
    Tense: 'Pres Past Fut',
    Aspect: 'Imp Perf',
    Voice: 'Act Pass',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem Neut',
    Animacy: 'Anim Inan',
    Case: 'Nom Gen Dat Acc Ins Loc',
    Degree: 'Pos Cmp Sup',
    Variant: 'Short',
  },
  cellsOf,
  standingOf,
  onlyInUse: (tag) => /^NN:(Fam|Name|Patr)/.test(tag),
  // The dictionary has the whole table of each possessive and demonstrative that declines.
  listed: [
    ...declinedBy('PRON', ['Nom', 'Gen', 'Dat', 'Acc', 'Ins', 'Loc'], {
      '1 Sing': 'я меня мне меня мной/мною* мне',
      '2 Sing': 'ты тебя тебе тебя тобой/тобою* тебе',
      '3 Sing Masc': `он его/него ему/нему его/него им/ним нём/нем, кто кого кому кого кем ком,
        никто никого никому никого никем`,
      '3 Sing Fem': 'она её/ее/неё/нее ей/ней её/ее/неё/нее ей/ней/ею/нею* ней',
      '3 Sing Neut': `оно его/него ему/нему его/него им/ним нём/нем, что чего чему что чем чём/чем,
        ничто ничего ничему ничто ничем`,
      '1 Plur': 'мы нас нам нас нами нас',
      '2 Plur': 'вы вас вам вас вами вас',
      '3 Plur': 'они их/них им/ним их/них ими/ними них',
      '': '- себя себе себя собой/собою* себе',
    }),
    ...fixed('DET', { '': 'его её ее их' }),
  ],
  models: {
    VERB: 'чита-ть прочита-ть занима-ться попыта-ться говор-ить поговор-ить',
    NOUN: 'завод студент учебни-к учени-к кру-г вра-г ру-ка кни-га комнат-а женщин-а слов-о недел-я музе-й учител-ь тетрад-ь',
    ADJ: 'красив-ый',
  },
};
