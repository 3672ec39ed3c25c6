import { isVerbal } from '../../syntax/tree.ts';
import { CLITIC_OBJECTS, followsItsVerb, lostItsPronoun, table, words, type Language } from '../language.ts';

const clitics = words('me te se nos vos o a os as lo la los las lhe lhes');
const drawsPronoun = words('não nunca jamais ninguém nada que quem quando onde como porque já sempre também só');
const STRESSED: Record<string, string> = { ar: 'á', er: 'ê', ir: 'i', or: 'ô' };
const INFINITIVE = new Map(Object.entries(STRESSED).map(([ending, stressed]) => [stressed, ending]));

/** Every gender and number of an adposition fused with `o`, `este` and their like. */
const declined = (adposition: string, fused: string, free: string) =>
  ['', 's'].flatMap((plural) =>
    [(form: string) => form, (form: string) => form.replace(/[oe]$/, 'a')].map((gender): [string, string[]] => [
      gender(fused) + plural,
      [adposition, gender(free) + plural],
    ]),
  );
const withDeAndEm = (free: string) => [...declined('de', `d${free}`, free), ...declined('em', `n${free}`, free)];

export const portuguese: Language = {
  code: 'pt',
  negation: words('não'),
  articles: words('o a os as um uma uns umas'),
  prepositions: ['de', 'em', 'a', 'para', 'por', 'com'],
  degreeWords: words('muito demais tão bastante mais menos pouco bem meio extremamente'),
  questionWords: words('que quê quem qual quais onde aonde quando como quanto quanta quantos quantas'),
  demonstratives: words('este esta estes estas esse essa esses essas aquele aquela aqueles aquelas'),
  possessives: words('meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas'),
  clitics,
  variableOrders: [
    'subject',
    'object-pronoun',
    'pronoun-and-infinitive',
    'open-question',
    'adverb',
    'adverb-and-auxiliary',
    'time-and-place',
    'object-and-circumstance',
    'adverb-and-object',
  ],
  ...CLITIC_OBJECTS,
  // Brazil says "me ajudou" and Portugal "ajudou-me", unless a word before the verb draws the pronoun to it.
  allowsSwap(first, second, before) {
    const pair = [...first, ...second];
    const isPronounAndVerb =
      pair.length === 2 && pair.some(isVerbal) && pair.some((word) => word.tag === 'PRON' && clitics.has(word));
    return isPronounAndVerb && !before.slice(-3).some((word) => drawsPronoun.has(word));
  },
  senses: {
    time: words(`
      quando agora então hoje ontem amanhã cedo tarde já sempre nunca dia dias semana mês meses ano anos manhã
      noite hora horas minutos vez vezes primavera verão outono inverno segunda-feira sábado domingo`),
    place: words('onde aqui ali lá fora dentro em no na nos nas sobre sob entre'),
    recipient: words('a para'),
    passive: words('é são era eram foi foram será ser sido'),
    agent: words('por pelo pela pelos pelas'),
  },
  writing: {
    divides: /(?=-(?:me|te|se|nos|vos|[ln]?[oa]s?|lhes?)$)/giu,
    groupsEnclitics: true,
    abbreviations: words('sr sra srta dr dra prof etc av pág art'),
    fusedArticles: new Map([
      ...['o', 'este', 'esse', 'aquele'].flatMap(withDeAndEm),
      ...declined('por', 'pelo', 'o'),
      ...table('ao=a+o aos=a+os à=a+a às=a+as num=em+um numa=em+uma dum=de+um duma=de+uma'),
    ]),
    optionalFusions: words('num numa dum duma'),
    fusedPronouns: new Map([
      ...withDeAndEm('ele'),
      ...table('disso=de+isso disto=de+isto daquilo=de+aquilo nisso=em+isso nisto=em+isto'),
    ]),
    join(junction) {
      const { left, right } = junction;
      const pronoun = right.tag === 'PRON' ? right.plain.replace(/^-(l(?=[oa])|n(?=o$|a))?/, '') : right.plain;
      if (!followsItsVerb(junction) || !clitics.has(right)) {
        const verb = left.plain.replace(/[áêiô]$/, (vowel) => INFINITIVE.get(vowel) ?? vowel);
        return {
          left: lostItsPronoun(junction) && left.features.VerbForm === 'Inf' ? verb : undefined,
          right: pronoun,
        };
      }
      const startsWithVowel = /^[oa]/.test(pronoun);
      const ending = left.plain.slice(-2);
      if (startsWithVowel && Object.hasOwn(STRESSED, ending))
        return { left: left.plain.slice(0, -2) + STRESSED[ending], right: `-l${pronoun}`, gap: '' };
      return { right: startsWithVowel && /(m|ão)$/.test(left.plain) ? `-n${pronoun}` : `-${pronoun}`, gap: '' };
    },
  },
};
