import { agreementOf, followsItsVerb, lostItsPronoun, table, words, type Junction, type Language } from './language.ts';

const clitics = words('me te se nos os lo la le los las les');
const ACUTE: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' };

/** A verb keeps its stress when it gains a syllable, so it may need a written accent: dando, dándole. */
function withStressKept(verb: string): string {
  if (/[áéíóú]/.test(verb) || verb.endsWith('r') || verb.endsWith('d')) return verb;
  return verb.replace(/([aeo]|[iu](?![aeiou]))(?=[iu]?[^aeiou]+[iu]?[aeo][ns]?$)/, (vowel) => ACUTE[vowel]);
}

const withoutStressMark = (verb: string) =>
  verb
    .normalize('NFD')
    .replace(/\u0301(?!r$)/, '')
    .normalize('NFC');

const SHORT_FORMS = new Map(
  Object.entries({ bueno: 'buen', malo: 'mal', primero: 'primer', tercero: 'tercer', grande: 'gran' }),
);
const LONG_FORMS = new Map([...SHORT_FORMS].map(([long, short]) => [short, long]));

/** A few adjectives lose their ending in front of a singular noun. */
function adjectiveForm({ left, right, tree }: Junction): string | undefined {
  if (left.relation !== 'amod') return undefined;
  if (left.head < left.position) return LONG_FORMS.get(left.plain);
  const hasDegree = tree.some(({ head }) => head === left.position);
  const isShort = left.head === right.position && agreementOf(left, tree).Number !== 'Plur';
  return isShort && !(hasDegree && left.plain === 'grande') ? SHORT_FORMS.get(left.plain) : undefined;
}

export const spanish: Language = {
  code: 'es',
  negation: words('no'),
  degreeWords: words('muy demasiado tan bastante más menos poco mucho bien algo extremadamente completamente'),
  questionWords: words('qué quién quiénes cuál cuáles dónde adónde cuándo cómo cuánto cuánta cuántos cuántas'),
  clitics,
  variableOrders: ['subject', 'adverb', 'adverb-and-auxiliary', 'time-and-place', 'object-and-circumstance'],
  threshold: 1.7,
  writing: {
    enclitics: {
      pattern: /^(.{2,}?)(se|(?<!s)te(?!te))?(me|nos|(?<!s)te)?(l[aeo]s?)?$/,
      host: /..([ai]r|(?<![iu])er|[ae]ndo)$|^(ir|ser|ver|dar)$/,
      freeForms: (host) => [host, host.replace(/mo$/, 'mos')],
    },
    groupsEnclitics: true,
    abbreviations: words('sr sra srta dr dra ud uds etc pág núm av ee uu'),
    fusedArticles: table('del=de+el al=a+el'),
    join(junction) {
      const { left, right, tree } = junction;
      if (followsItsVerb(junction) && clitics.has(right)) {
        const { VerbForm, Mood } = left.features;
        const isNegated = tree.some((word) => word.head === right.head && word.form.toLowerCase() === 'no');
        const takesPronoun = VerbForm === 'Inf' || VerbForm === 'Ger' || (Mood === 'Imp' && !isNegated);
        if (left.tag === 'PRON') return { gap: '' };
        if (takesPronoun) return { left: withStressKept(left.plain), gap: '' };
      }
      return { left: lostItsPronoun(junction) ? withoutStressMark(left.plain) : adjectiveForm(junction) };
    },
  },
};
