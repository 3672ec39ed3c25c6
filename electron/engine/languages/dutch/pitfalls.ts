/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes: Pitfalls['classes'] = {
  motion: `
    gaan komen blijven worden vallen sterven overlijden beginnen vertrekken gebeuren groeien verdwijnen ontstaan
    stijgen dalen slagen lukken verschijnen schrikken arriveren aankomen opstaan aan_komen op_staan`,
  action: `
    maken doen eten drinken kopen zien lezen schrijven werken spelen leren zeggen horen slapen wonen koken
    bezoeken vinden nemen geven krijgen helpen praten vragen wachten denken hebben`,
  travel: 'gaan reizen vliegen verhuizen vertrekken',
  modal: 'kunnen moeten willen mogen zullen',
  takesTe: 'proberen beginnen hoeven vergeten hopen besluiten beloven lijken blijken weigeren',
  reflexive: `
    vergissen herinneren schamen haasten vervelen voelen gedragen bevinden ergeren verheugen concentreren bemoeien
    interesseren`,
  job: `
    leraar lerares arts dokter student ingenieur ober verkoper kok journalist advocaat verpleegster docent
    chauffeur`,
  place: `
    Nederland België Duitsland Frankrijk Spanje Italië Engeland Polen Rusland China Turkije Europa Amerika
    Amsterdam Rotterdam Utrecht Brussel Antwerpen Parijs Londen`,
  vehicle: 'bus trein auto fiets tram metro taxi vliegtuig boot',
  day: 'maandag dinsdag woensdag donderdag vrijdag zaterdag zondag',
  month: 'januari februari maart april mei juni juli augustus september oktober november december',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // Het with neuter singulars and diminutives, de with the rest and with every plural.
    ['de>het/det NOUN/Neut/Sing', 5],
    ['het>de/det NOUN/Com/Sing', 4],
    ['het>de/det NOUN/Plur', 3],
    ['de>het/det ADJ NOUN/Neut/Sing', 3],
    // A countable singular, a superlative and a season need their article.
    ['~hebben|~kopen|~zoeken ... >een auto|huis|hond|boek|vraag|probleem|baan|broer|zus|fiets|kamer', 4],
    ['>de|het ADJ/Sup NOUN', 2],
    ['met >de|het @vehicle/Sing', 3],
    ['in >de|het zomer|winter|lente|herfst|stad|weekend|buurt|keuken', 2],
    // None with countries, or with a job after als.
    ['in|naar|uit de|het> @place', 3],
    ['~werken ... als een> @job', 2],
    ['~hebben ... een|de> honger|dorst|gelijk|haast ... !DET|ADJ', 2],
  ],
  preposition: [
    // Verbs and adjectives have their own prepositions.
    ['~wachten|~hopen|~rekenen|~letten ... voor>op', 5],
    ['~houden|~genieten ... over|aan>van', 4],
    ['~denken|~twijfelen|~wennen ... op|naar>aan', 3],
    ['~luisteren|~kijken|~zoeken|~verlangen ... aan|tot>naar', 4],
    ['~luisteren|~kijken ... >naar DET NOUN', 3],
    ['~trots|~verliefd|~jaloers|~boos ... van|met|aan>op', 3],
    ['~afhankelijk ... op|aan>van', 2],
    ['~trouwen|~getrouwd|~stoppen ... aan|tot>met', 2],
    ['~zorgen|~bedanken|~bang ... over|op>voor', 2],
    // Naar for a direction, met for transport.
    ['@travel ... aan|te>naar', 4],
    ['bij|door>met de|het @vehicle', 3],
    ['aan|op>in @place', 2],
    ['in|aan>op school|kantoor|vakantie|straat|internet', 3],
    // Op with days, in with months and years, om with the clock.
    ['in|aan|om>op @day', 4],
    ['op|aan|om>in @month', 3],
    ['op|aan|in>om NUM uur', 4],
    ['>in NUM/obl', 2],
  ],
  pronoun: [
    // A clause has a subject; an indefinite one is announced by er.
    ['^ >ik|we|hij/nsubj VERB|AUX', 4],
    ['omdat|dat|als|toen >ik|hij|we|ze|je|het/nsubj', 3],
    ['^ >het is|was|regent|gaat', 4],
    ['^ >er is|zijn|was|waren|staat|staan|wordt', 4],
    ['het>er zijn|waren|staan|komen ... veel|geen', 3],
    // Reflexive verbs keep their pronoun, which follows the subject.
    ['>zich|me|ons ... @reflexive', 4],
    ['ik/nsubj ... zich>me ... @reflexive', 3],
    ['we|wij/nsubj ... zich>ons ... @reflexive', 2],
    // Dat refers to a het-word, die to the others; object forms follow a preposition.
    ['NOUN/Neut/Sing die>dat/Rel', 4],
    ['NOUN dat|wie>die/Rel', 4],
    ['alles|niets die>wat', 2],
    ['ADP ik>mij|me', 2],
    ['ADP hij>hem', 2],
  ],
  auxiliary: [
    // Motion and change make the perfect with zijn, other verbs with hebben.
    ['~hebben>~zijn/aux ... @motion/Part', 5],
    ['~hebben>~zijn/aux ... geweest', 4],
    ['~zijn>~hebben/aux ... @action/Part ... _/obj', 4],
    ['~zijn>~hebben/aux ... gewerkt|geslapen|gewoond|gewacht|gehad ... ik|we|hij|ze/nsubj', 2],
    // The copula and the auxiliary stay; there is no progressive with zijn, and no do.
    ['>is|ben|zijn|was/cop ... ADJ|NOUN', 4],
    ['>heeft|heb|hebben/aux ... VERB/Part', 3],
    ['ik ben> VERB/Fin/Pres/root', 3],
    ['hij is> VERB/Fin/Pres/root', 2],
    'ik doe> VERB/Fin/Pres/root ... niet',
  ],
  'verb-form': [
    // A participle in the perfect and the passive, an infinitive after a modal.
    ['~hebben|~zijn|~worden/aux ... ~_/Inf>VERB/Part', 5],
    ['@modal ... ~_/Fin/Pres/Sing>VERB/Inf', 4],
    ['@modal ... ~_/Part>VERB/Inf', 2],
    ['ik|hij/nsubj ... ~_/Inf>VERB/Fin/Sing', 3],
    ['gisteren ... ~_/Pres>VERB/Fin/Past', 2],
    // No te after a modal; te after om and most other verbs.
    ['@modal ... te> VERB/Inf ... !te', 5],
    ['om|zonder/mark ... >te VERB/Inf', 4],
    ['@takesTe ... >te VERB/Inf', 3],
  ],
  agreement: [
    // An adjective takes -e, except before an indefinite het-word and as a predicate.
    ['een|geen *e>*/ADJ/Pos NOUN/Neut/Sing', 5],
    ['de|het|deze|die|mijn *>*e/ADJ NOUN', 4],
    ['een *>*e/ADJ NOUN/Com', 3],
    ['~zijn/cop ... *e>*/ADJ/root/Pos ... !DET', 3],
    // Determiners follow the gender.
    ['deze>dit/det NOUN', 4],
    ['dit>deze/det NOUN', 3],
    ['onze>ons NOUN/Neut/Sing', 3],
    ['elke>elk NOUN', 2],
    // Hij takes -t, ik does not.
    ['hij *d>*dt/Fin', 3],
    ['ik *dt>*d/Fin', 2],
  ],
  phrase: [
    // Toen for one time in the past, of for an indirect question, dan after a comparative.
    ['als|wanneer>toen/mark', 5],
    ['toen>als/mark ... VERB/Pres', 2],
    ['~weten ... als>of/mark', 3],
    ['_/Cmp als|dat>dan', 3],
    ['meer> ADJ/Cmp', 3],
    // Geen negates a noun; heel goes with adjectives.
    ['niet>geen NOUN', 5],
    ['veel>heel|erg ADJ/Pos', 3],
    // Kennen for people and things, weten for facts.
    ['~weten>~kennen ... NOUN|PROPN/obj', 4],
    ['~kennen>~weten ... _/ccomp', 3],
    // Purpose is om … te, and conjunctions are not prepositions.
    ['voor>om/mark ... te VERB/Inf', 3],
    ['na>nadat/mark', 2],
    ['na>naar @place', 2],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
