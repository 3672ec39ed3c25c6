/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes: Pitfalls['classes'] = {
  modal: 'kunna måste vilja skola ska böra få',
  takesAtt: 'svår lätt viktig rolig möjlig rätt möjlighet lust chans sätt',
  reflexive: 'känna lära bestämma skynda gifta bry koncentrera befinna bete ägna intressera förälska närma',
  motion: 'gå komma åka resa flytta springa stanna börja hända flyga',
  job: 'lärare läkare student ingenjör sjuksköterska kock journalist advokat polis servitör',
  place: `
    Sverige Norge Danmark Finland Tyskland Frankrike Spanien Italien England Ryssland Kina Europa Stockholm
    Göteborg Malmö Uppsala London Paris`,
  venue: 'jobb bio restaurang sjukhus universitet bibliotek kontor hotell museum teater fest',
  day: 'måndag tisdag onsdag torsdag fredag lördag söndag',
  month: 'januari februari mars april maj juni juli augusti september oktober november december',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // En and ett follow the gender of the noun.
    ['en>ett/det NOUN', 5],
    ['ett>en/det NOUN', 4],
    ['en>ett/det ADJ NOUN', 3],
    ['ett>en/det ADJ NOUN', 2],
    // A definite noun with an adjective also takes den, det or de.
    ['>den|det|de/det ADJ/Pos NOUN/Def', 4],
    ['>en|ett/det ADJ NOUN/Sing/obj', 3],
    // No article with a job, a country or a possessive.
    ['~vara/cop en> @job/Sing', 3],
    ['~arbeta|~jobba ... som en> @job', 3],
    ['i|till|från den|det> @place', 2],
    ['ADP den|det> min|mitt|sin|sitt|hans|hennes|vår NOUN', 2],
  ],
  preposition: [
    // Verbs and adjectives have their own prepositions.
    ['~vänta ... för>på', 5],
    ['~titta|~lyssna ... till|åt>på', 4],
    ['~titta|~lyssna|~vänta|~tänka ... >på NOUN|PRON', 4],
    ['~tänka|~lita|~bero|~svara ... av|till>på', 3],
    ['~intresserad|~beroende ... i|på|om>av', 4],
    ['~tycka >om NOUN|PRON', 3],
    ['~drömma|~handla|~berätta ... av|över>om', 2],
    ['~rädd ... av|från>för', 3],
    ['~gift|~nöjd ... till|av>med', 2],
    ['~bra|~dålig i|vid>på NOUN', 2],
    ['~leta|~längta ... för>efter', 2],
    ['~bestå ... från|om>av', 2],
    // I with towns and countries, på with venues, till for a direction.
    ['på|vid>i @place', 4],
    ['i|till>på jobbet|bio|landet|semester ... ~vara|~bo', 3],
    ['av|om>på @venue', 2],
    ['~åka|~resa|~flytta ... för|åt>till', 3],
    ['@motion till> hem|hit|dit', 3],
    ['i>på svenska|engelska/obl', 3],
    // På with days, i with months, nothing with the clock or a year; för … sedan for ago.
    ['om|vid>på @day', 3],
    ['på|om>i @month', 3],
    ['på|i|om> klockan NUM', 3],
    ['i> NUM/obl ... !ADP|DET', 3],
    ['>för NUM NOUN sedan', 3],
  ],
  pronoun: [
    // Every clause has a subject, if only det.
    ['^ >jag|vi|han|hon/nsubj VERB|AUX', 4],
    ['att|om|när|eftersom >jag|vi|han|hon|man|de|det/nsubj', 3],
    ['>det finns|fanns|regnar', 5],
    ['^ >det är|var|blir', 4],
    ['där>det finns|fanns ... NOUN/nsubj', 2],
    // Reflexive pronouns stay, and follow the subject; sin belongs to a third-person subject.
    ['@reflexive >sig|mig|dig|oss', 4],
    ['jag/nsubj ... sig>mig ... @reflexive', 3],
    ['vi/nsubj ... sig>oss ... @reflexive', 2],
    ['^ sin|sitt|sina>hans|hennes|deras NOUN/nsubj', 3],
    ['man/nsubj ... hans>sin|sitt|sina NOUN', 3],
    ['jag/nsubj ... sin>min NOUN', 2],
    // Som is the relative pronoun, and is needed as a subject.
    ['NOUN vem|vad|att>som/nsubj', 4],
    ['NOUN >som/nsubj VERB|AUX', 3],
    // Object forms follow a preposition.
    ['ADP jag>mig', 2],
    ['dem>de/nsubj', 3],
  ],
  auxiliary: [
    // The perfect always takes ha, and a main clause cannot drop it.
    ['~vara>~ha/aux ... VERB/Sup', 4],
    ['>har|hade/aux ... VERB/Sup/root', 3],
    // The copula stays; there is no progressive and no do.
    ['>är|var/cop ... ADJ|NOUN', 4],
    ['jag|han|hon|vi är> VERB/Pres/root', 3],
    'jag|han|hon|vi gör> VERB/Pres/root inte',
    // Bli is become, få is get.
    ['~få>~bli ... ADJ/xcomp', 2],
  ],
  'verb-form': [
    // An infinitive after a modal and att, a supine after ha, a finite verb in every clause.
    ['@modal/aux ... ~_/Fin/Pres>VERB/Inf', 5],
    ['att ~_/Fin/Pres>VERB/Inf', 4],
    ['~ha/aux ... ~_/Inf>VERB/Sup', 4],
    ['~ha/aux ... ~_/Fin/Past>VERB/Sup', 4],
    ['jag|du|han|hon|vi|de|man ~_/Inf>VERB/Fin/Pres', 5],
    ['jag|han|hon|vi ~_/Sup>VERB/Fin/Past/root', 2],
    ['igår ... ~_/Pres>VERB/Fin/Past', 2],
    // No att after a modal; att after adjectives, nouns and prepositions.
    ['@modal/aux att> VERB/Inf', 5],
    ['@takesAtt >att VERB/Inf', 3],
    ['för|utan|genom|på|med >att VERB/Inf', 4],
  ],
  agreement: [
    // The noun is definite after den, and indefinite after a possessive, a genitive or a quantifier.
    ['den|det|de/det ADJ ~_/Ind>NOUN/Def', 5],
    ['den|det|de här|där ~_/Ind>NOUN/Def', 4],
    ['min|mitt|mina|din|sin|sitt|sina|hans|hennes|vår|deras ~_/Def>NOUN/Ind', 5],
    ['_/Gen ~_/Def>NOUN/Ind', 3],
    ['en|ett|varje|många|samma|nästa|någon|ingen ~_/Def>NOUN/Ind', 3],
    // Adjectives agree, as predicates too, and take -a when definite.
    ['ett *>*t/ADJ NOUN', 4],
    ['det ... är|var ... *>*t/ADJ/Neut', 4],
    ['~vara/cop ... *>*a/ADJ/Plur', 4],
    ['den|det|min|mitt|sin *>*a/ADJ NOUN', 3],
    ['en *t>*/ADJ/Com NOUN', 2],
  ],
  phrase: [
    // Utan corrects a negative; än follows a comparative, som follows lika.
    ['men>utan/cc', 4],
    ['_/Cmp som|att>än', 3],
    ['lika ADJ än>som', 2],
    ['mer> ADJ/Cmp', 3],
    // Många counts, mycket does not.
    ['många>mycket ADJ/root', 3],
    ['många>mycket NOUN/Sing', 3],
    // Känna for people, veta for facts; inte negates a verb.
    ['~känna|~kunna>~veta ... var|vad|varför|när ... _/ccomp', 3],
    ['ingen|nej>inte VERB|ADJ', 2],
    // Hem and dit for a direction, hemma and där for a place.
    ['~gå|~åka|~komma|~flytta hemma>hem', 3],
    ['~bo|~stanna hem>hemma', 2],
    ['~åka|~gå|~resa där>dit', 2],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
