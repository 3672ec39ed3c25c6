import { folded } from '../../text/letters.ts';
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

const clitics = words("mi ti si ci vi lo la li le gli ne me te se ce ve glie l' m' t' s' c'");

/** How each article ends once it has fused with an adposition: di + il = del. */
const FUSED_ENDINGS = { il: 'l', lo: 'llo', la: 'lla', "l'": "ll'", i: 'i', gli: 'gli', le: 'lle' };
type Article = keyof typeof FUSED_ENDINGS;
const FUSED_STEMS = { di: 'de', a: 'a', da: 'da', in: 'ne', su: 'su' };

const fusedArticles = new Map<string, string[]>([
  ['col', ['con', 'il']],
  ...Object.entries(FUSED_STEMS).flatMap(([adposition, stem]) =>
    Object.entries(FUSED_ENDINGS).map(([article, ending]): [string, string[]] => [
      stem + ending,
      [adposition, article],
    ]),
  ),
]);

/** An article's form follows the sound of the next word. */
function articleBefore({ left, right, tree }: Junction): Joint | undefined {
  const next = folded(right.plain);
  const isVowel = /^[aeiouh]/.test(next);
  const isCluster = /^(s[^aeiou]|[zxy]|gn|p[sn])/.test(next);
  const spell = (form: string): Joint => ({ left: form, gap: form.endsWith("'") ? '' : undefined });

  if (/^(una|un')$/.test(left.plain)) return spell(isVowel ? "un'" : 'una');
  if (/^uno?$/.test(left.plain)) return spell(isCluster ? 'uno' : 'un');
  const [, stem, ending] = /^(de|a|da|ne|su|que)(l|ll[oa']|i|gli)$/.exec(left.plain) ?? [];
  const current = stem ? Object.entries(FUSED_ENDINGS).find(([, fused]) => fused === ending)?.[0] : left.plain;
  if (!current || !/^(il|lo|la|l'|i|gli)$/.test(current)) return undefined;

  const isFeminine = current === 'la' || (current === "l'" && agreementOf(left, tree).Gender === 'Fem');
  let article: Article = isVowel ? "l'" : isFeminine ? 'la' : isCluster ? 'lo' : 'il';
  if (current === 'i' || current === 'gli') article = isVowel || isCluster ? 'gli' : 'i';
  return spell(stem ? stem + FUSED_ENDINGS[article] : article);
}

export const italian: Language = {
  code: 'it',
  negation: words('non'),
  articles: words("il lo la l' i gli le un uno una un'"),
  prepositions: ['di', 'a', 'in', 'da', 'per', 'con', 'su'],
  hasTwoPerfects: true,
  degreeWords: words('molto troppo così abbastanza più meno poco tanto ben davvero piuttosto estremamente'),
  questionWords: words('che chi cosa dove quando come perché quale quali qual quanto quanta quanti quante'),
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
    bareCapitals: true,
    chat: table(`
      ke=che ki=chi nn=non cmq=comunque xke=perché xké=perché xkè=perché xché=perché perke=perché xò=però anke=anche
      qnd=quando qlcs=qualcosa qlcn=qualcuno grz=grazie cn=con dv=dove sn=sono`),
  },
  senses: {
    time: words(`
      quando ora adesso allora oggi ieri domani stasera presto tardi già sempre mai spesso giorno giorni
      settimana mese mesi anno anni mattina pomeriggio sera notte ore minuti volta volte primavera estate
      autunno inverno lunedì martedì mercoledì giovedì venerdì sabato domenica`),
    place: words('dove qui qua lì là fuori dentro in nel nella nei nelle su sul sulla sotto verso tra'),
    recipient: words('a'),
    passive: words('viene vengono venne stato stata stati state'),
    agent: words('da dal dalla dai dalle'),
  },
  writing: {
    divides: /(?<=\p{L}['’])/gu,
    enclitics: {
      pattern: /^(.{2,}?)(?:(me|(?<![aei])te|se|ce|ve|glie)(l[aeio]|ne)|([mtscv]i|gli|l[aeio]|ne))$/,
      host: /..([aei]r|[ae]ndo)$|^(far|dar|dir)$/,
      freeForms: (host) => (host.endsWith('r') ? [`${host}e`, `${host}re`] : [host]),
    },
    groupsEnclitics: true,
    abbreviations: words('sig dott prof ecc on art pag'),
    fusedArticles,
    optionalFusions: words('col'),
    join(junction) {
      const { left, right } = junction;
      if (followsItsVerb(junction) && clitics.has(right)) {
        const { VerbForm, Mood } = left.features;
        if (left.tag === 'PRON') return { gap: '' };
        if (VerbForm === 'Inf') return { left: left.plain.replace(/r?re$/, 'r'), gap: '' };
        if (VerbForm === 'Ger' || Mood === 'Imp') return { gap: '' };
      }
      if (lostItsPronoun(junction)) return { left: left.plain.replace(/(?<=[ou])r$/, 'rr').replace(/r$/, 're') };
      if (left.tag === 'DET' || left.tag === 'ADP') return articleBefore(junction);
      if (left.tag !== 'PRON' || !/^(l[oa']|c[i']|[mts]')$/.test(left.plain)) return undefined;
      const elides = left.plain.startsWith('c') ? /^(è|era)/ : /^h/;
      if (elides.test(right.plain)) return { left: `${left.plain[0]}'`, gap: '' };
      const isFeminine = left.features.Gender === 'Fem';
      return { left: left.plain.replace("l'", isFeminine ? 'la' : 'lo').replace("'", 'i') };
    },
  },
};
