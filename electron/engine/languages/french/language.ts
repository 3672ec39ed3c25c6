import { isVerbal, ROOT, type Tree } from '../../syntax/tree.ts';
import { folded, unhyphenated } from '../../text/letters.ts';
import { agreementOf, followsItsVerb, table, words } from '../language.ts';
import type { Joint, Junction, Language, Neighbour } from '../language.ts';

const clitics = words("me m' te t' se s' le la l' les lui leur nous vous y en moi toi");
const subjectClitics = words("je j' tu il elle on nous vous ils elles ce c'");

const ASPIRATE =
  /^(ha(?!b|l[elt][eiu]|me[cç]|rmo|wai|iti)|her(os|is|n)|hi(b|deu|era|p)|ho(c|ll|mar|ng|nt|q|rs|t[t-]|u)|hu(e|it|rl|t)|heurt|onz|oui)/;
const startsWithVowel = (word: string) => /^([aeiouh]|y$|yeux)/.test(folded(word)) && !ASPIRATE.test(folded(word));

/** The form of a masculine word before a vowel. */
const BEFORE_VOWEL = new Map(Object.entries({ ce: 'cet', beau: 'bel', nouveau: 'nouvel', vieux: 'vieil' }));
const BEFORE_CONSONANT = new Map([...BEFORE_VOWEL].map(([consonant, vowel]) => [vowel, consonant]));

const fusedArticles = table('du=de+le des=de+les au=à+le aux=à+les');

function unelided(word: Neighbour, tree: Tree): string {
  if (!word.plain.endsWith("'")) return BEFORE_CONSONANT.get(word.plain) ?? word.plain;
  if (word.plain === "s'" && word.tag === 'SCONJ') return 'si';
  const { Gender } = word.tag === 'DET' ? agreementOf(word, tree) : word.features;
  return word.plain === "l'" && Gender === 'Fem' ? 'la' : word.plain.replace("'", 'e');
}

/** Inverted subjects and the objects of a command hang on their verb. */
function hyphenated(junction: Junction, pronoun: string): string | undefined {
  const { left, right, tree } = junction;
  if (!followsItsVerb(junction)) return undefined;
  if (isVerbal(left) && /^(nsubj|expl:subj)/.test(right.relation) && subjectClitics.has(right))
    return /[aec]$/.test(left.plain) && /^[ieo]/.test(pronoun) ? `-t-${pronoun}` : `-${pronoun}`;
  const hasSubject = tree.some((word) => word.head === right.head && /^(nsubj|expl:subj)/.test(word.relation));
  const isCommand = tree[right.head].features.VerbForm === 'Fin' && tree[right.head].head === ROOT && !hasSubject;
  return isCommand && clitics.has(right) ? `-${pronoun.replace(/^([mt])[e']$/, '$1oi')}` : undefined;
}

function before(next: string, { left, right, tree }: Junction): Joint {
  if (left.plain.startsWith('-')) return {};
  const word = unelided(left, tree);
  const vowel = startsWithVowel(next);
  const isPronoun = left.tag === 'PRON';
  // A pronoun elides only in front of its own verb: "pose le à Paris", not "pose l'à Paris".
  const mayElide = !isPronoun || word.endsWith('que') || left.head > left.position || isVerbal(right);
  const elides =
    /^(je|me|te|se|le|la|ne|de|(jus|lors|puis)?que)$/.test(word) ||
    (word === 'ce' && isPronoun) ||
    (word === 'si' && /^ils?$/.test(next));
  if (vowel && elides && mayElide) return { left: `${word.slice(0, -1)}'`, gap: '' };
  if (isPronoun) return { left: word };

  if (vowel && (word === 'du' || word === 'de la')) return { left: "de l'", gap: '' };
  if (vowel && (word === 'au' || word === 'à la')) return { left: "à l'", gap: '' };
  // "Mon" can be feminine only if it was typed before a vowel.
  const typedNext = tree
    .filter(({ start }) => start >= left.end)
    .sort((a, b) => a.start - b.start)
    .at(0);
  const mayBeFeminine = word.endsWith('a') || startsWithVowel(typedNext?.form ?? '');
  if (/^[mts](a|on)$/.test(word) && mayBeFeminine && left.tag === 'DET' && agreementOf(left, tree).Gender === 'Fem')
    return { left: word[0] + (vowel ? 'on' : 'a') };
  const isBeforeItsNoun = left.head > left.position && agreementOf(left, tree).Number !== 'Plur';
  return { left: (vowel && isBeforeItsNoun && BEFORE_VOWEL.get(word)) || word };
}

const changesSense = words(`
  ancien ancienne anciens anciennes brave braves certain certaine certains certaines cher chère chers chères curieux curieuse
  jeune jeunes long longue longs longues même mêmes nouveau nouvelle nouveaux nouvelles pauvre pauvres propre propres
  seul seule seuls seules simple simples unique vrai vraie vrais vraies
`);
const tall = words('grand grande grands grandes');
const people = words('homme hommes femme femmes garçon garçons fille filles personne personnes');

const shades = words('clair foncé pâle vif marine ciel');
const we = words('on');

export const french: Language = {
  code: 'fr',
  negation: words('pas jamais guère point'),
  articles: words("le la l' les un une des du"),
  prepositions: ['de', 'à', 'en', 'dans', 'pour', 'sur', 'avec', 'par'],
  hasTwoPerfects: true,
  negativeParticles: words("ne n'"),
  degreeWords: words(
    'très trop si assez plus moins aussi tout bien peu tellement vraiment fort extrêmement complètement',
  ),
  needsSubject: true,
  questionWords: words(
    "qui que qu' quoi où quand comment pourquoi combien quel quelle quels quelles lequel laquelle lesquels lesquelles",
  ),
  demonstratives: words('ce cet cette ces'),
  clitics,
  restate(word, tree) {
    const at = tree.indexOf(word);
    const isEstCeQue = (ce: number) => tree[ce]?.form === '-ce' && /^qu(e|['’])$/.test(tree[ce + 1]?.form ?? '');
    if ([at - 1, at].some(isEstCeQue) || (isEstCeQue(at + 1) && word.relation === 'cop'))
      return { relation: 'discourse' };
    // After a verb, the network tends to take any hyphenated pronoun for an inverted subject.
    return /^-(moi|toi|lui|leur|les?|la|y|en)$/i.test(word.form) ? { relation: 'iobj' } : undefined;
  },
  asksByVoice: true,
  variableOrders: [
    'yes-no-question',
    'open-question',
    'time-and-place',
    'object-and-circumstance',
    'adverb-and-object',
  ],
  // An indirect object that is a noun has a preposition, so only pronouns and misread phrases get counted.
  lacks: ['indirect-object'],
  spelling: {
    accents: true,
    bareCapitals: true,
    chat: table(`
      bcp=beaucoup pk=pourquoi pq=pourquoi pourkoi=pourquoi koi=quoi ki=qui ke=que kan=quand qd=quand tjs=toujours
      tjrs=toujours mnt=maintenant mtn=maintenant slt=salut bjr=bonjour stp=s'il+te+plaît dsl=désolé pcq=parce+que
      psk=parce+que ds=dans tt=tout ac=avec avc=avec vs=vous ns=nous qqch=quelque+chose qqn=quelqu'un auj=aujourd'hui
      ajd=aujourd'hui aujourdhui=aujourd'hui jsuis=je+suis chui=je+suis jai=j'ai cest=c'est ca=ça`),
  },
  mayFollowNoun: (adjective, noun) => changesSense.has(adjective) || (tall.has(adjective) && people.has(noun)),
  // "On est allés"; "des yeux bleu clair".
  agreesBySense: (word, cue, tree) =>
    (we.has(cue) && word.features.VerbForm !== 'Fin') ||
    (word.tag === 'ADJ' &&
      tree.some(
        (shade, at) => shades.has(shade) && tree[at - 1]?.tag === 'ADJ' && [shade, tree[at - 1]].includes(word),
      )),
  senses: {
    time: words(`
      quand maintenant alors aujourd'hui hier demain bientôt tôt tard déjà toujours souvent parfois encore jour
      jours semaine semaines week-end mois an ans année matin après-midi soir nuit midi minuit heure heures
      minute minutes fois printemps été automne hiver lundi mardi mercredi jeudi vendredi samedi dimanche
      janvier février mars avril mai juin juillet août septembre octobre novembre décembre`),
    place: words('où ici là là-bas dehors partout y dans sur sous chez vers devant derrière entre près'),
    recipient: words('à'),
    passive: words('été'),
    agent: words('par'),
  },
  writing: {
    divides:
      /(?<=(?:^|-)(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’])|(?<!-t|^rendez|^ce(?:lui|lles?|ux))(?=(?:-t)?-(?:je|tu|ils?|elles?|on|nous|vous|ce|moi|toi|lui|leur|les?|la|y|en|là|ci)(?:$|-(?:moi|toi|lui|leur|nous|y|en)$))/giu,
    abbreviations: words('m mm mme mlle dr st ste etc cf av p pp'),
    stressedPronouns: table('me=moi te=toi'),
    fusedArticles,
    fusedPronouns: table('auquel=à+lequel auxquels=à+lesquels auxquelles=à+lesquelles duquel=de+lequel'),
    join(junction) {
      const { right } = junction;
      const wasHyphenated = /^-./.test(right.plain) && (clitics.has(right) || subjectClitics.has(right));
      const loose = wasHyphenated ? unhyphenated(right.plain) : right.plain;
      const attached = hyphenated(junction, unelided({ ...right, plain: loose }, junction.tree));
      if (attached) return { right: attached, gap: '' };
      const isBeforeItsVerb = (wasHyphenated || /^(i?obj|expl)/.test(right.relation)) && right.head > right.position;
      const next = isBeforeItsVerb ? loose.replace(/^([mt])oi$/, '$1e') : loose;
      return { ...before(next, junction), right: next };
    },
  },
};
