import { isVerbal } from '../../syntax/tree.ts';
import {
  agreementOf,
  CLITIC_OBJECTS,
  followsItsVerb,
  lostItsPronoun,
  table,
  words,
  type Joint,
  type Junction,
  type Language,
} from '../language.ts';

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

/** Feminine nouns that begin with a stressed "a". */
const takesEl = words('agua águila alma arma área aula hambre hacha ala ave alba ama arpa asma hada habla acta ancla');
const BEFORE_STRESSED_A = new Map(
  Object.entries({ la: 'el', una: 'un', alguna: 'algún', 'de la': 'del', 'a la': 'al' }),
);

const articleForm = ({ left, right }: Junction): Joint => ({
  left: takesEl.has(right) ? BEFORE_STRESSED_A.get(left.plain) : undefined,
});

/** Any adjective that describes may follow its noun. Those that count or compare, and the shortened ones, may not. */
const alwaysFirst =
  /^(buen|mal|gran|primer|tercer|(primer|segund|tercer|[uú]ltim|pr[oó]xim|otr|mism|much|poc|vari|medi)[oa]s?|(mejor|peor|mayor)(es)?)$/;

export const spanish: Language = {
  code: 'es',
  negation: words('no'),
  articles: words('el la los las un una unos unas'),
  prepositions: ['de', 'a', 'en', 'por', 'para', 'con'],
  degreeWords: words('muy demasiado tan bastante más menos poco mucho bien algo extremadamente completamente'),
  questionWords: words('qué quién quiénes cuál cuáles dónde adónde cuándo cómo cuánto cuánta cuántos cuántas'),
  clitics,
  variableOrders: [
    'subject',
    'adverb',
    'adverb-and-auxiliary',
    'time-and-place',
    'object-and-circumstance',
    'adverb-and-object',
  ],
  ...CLITIC_OBJECTS,
  spelling: {
    accents: true,
    chat: table(`
      q=que ke=que xq=porque pq=porque porq=porque tb=también tmb=también tbn=también bn=bien kiero=quiero
      qiero=quiero aki=aquí xfa=por+favor dnd=dónde tngo=tengo cdo=cuando`),
  },
  mayFollowNoun: (adjective) => !alwaysFirst.test(adjective.form.toLowerCase()),
  // "Los estudiantes vamos": the speaker is one of them.
  agreesBySense: (word, cue) =>
    cue.tag === 'NOUN' && cue.form.endsWith('s') && isVerbal(word) && /(mos|áis|éis)$/.test(word.form),
  senses: {
    time: words(`
      cuándo ahora entonces hoy ayer mañana anoche pronto temprano tarde ya siempre nunca luego día días semana
      semanas mes meses año años noche mediodía hora horas minuto minutos vez veces primavera verano otoño
      invierno lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
      agosto septiembre octubre noviembre diciembre`),
    place: words('dónde aquí allí ahí allá fuera dentro cerca lejos en sobre bajo hacia entre'),
    recipient: words('a'),
    passive: words('es son era eran fue fueron será serán ser sido'),
    agent: words('por'),
  },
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
      if (left.tag === 'DET' || left.tag === 'ADP') return articleForm(junction);
      return { left: lostItsPronoun(junction) ? withoutStressMark(left.plain) : adjectiveForm(junction) };
    },
  },
};
