/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes: Pitfalls['classes'] = {
  motion: `
    gehen kommen laufen fliegen reisen rennen fallen steigen wandern ankommen aufstehen einschlafen aufwachen
    sterben wachsen aufwachsen bleiben werden passieren geschehen entstehen verschwinden einsteigen aussteigen
    umsteigen zurückkommen zurückkehren gelingen erscheinen springen sinken fliehen`,
  action: `
    machen essen trinken kaufen sehen lesen schreiben arbeiten spielen lernen sagen hören schlafen wohnen leben
    kochen besuchen finden nehmen geben bekommen helfen sprechen fragen warten denken tanzen lachen beginnen
    anfangen studieren bringen treffen gewinnen bestellen erzählen haben`,
  travel: 'fahren fliegen reisen gehen kommen umziehen zurückkehren',
  modal: 'können müssen wollen sollen dürfen mögen',
  reflexive: `
    freuen interessieren beeilen bedanken erholen verlieben kümmern bewerben beschweren befinden verabreden
    gewöhnen schämen verspäten erkälten ausruhen konzentrieren weigern handeln lohnen wundern beschäftigen`,
  plain: `
    gehen kommen bleiben aufstehen aufwachen einschlafen lernen wohnen lachen enden beginnen passieren spazieren
    studieren schlafen`,
  dativeVerb: `
    helfen danken gefallen gehören antworten gratulieren schmecken folgen vertrauen zuhören fehlen begegnen raten`,
  accusativeVerb: `
    fragen anrufen besuchen lieben kennen bitten einladen heiraten verstehen treffen stören interessieren`,
  takesZu: `
    versuchen beginnen anfangen aufhören vergessen hoffen planen beschließen versprechen scheinen bitten empfehlen
    vorhaben entscheiden`,
  job: `
    Lehrer Lehrerin Arzt Ärztin Student Studentin Ingenieur Ingenieurin Kellner Kellnerin Verkäufer Verkäuferin
    Koch Köchin Journalist Journalistin Anwalt Polizist Krankenschwester Sekretärin Mechaniker Architekt Fahrer
    Schauspieler Musiker Manager`,
  person: `
    Mann Frau Kind Freund Freundin Mutter Vater Bruder Schwester Eltern Oma Opa Tante Onkel Sohn Tochter Lehrer
    Lehrerin Arzt Ärztin Chef Kollege Nachbar Zahnarzt Friseur`,
  weak: `
    Mensch Student Kollege Junge Herr Kunde Präsident Polizist Tourist Patient Name Journalist Soldat Experte
    Neffe Löwe Affe`,
  place: `
    Deutschland Österreich Frankreich Spanien Italien England Polen Russland China Japan Amerika Europa Afrika
    Asien Kanada Griechenland Schweden Indien Brasilien Berlin München Hamburg Köln Frankfurt Wien Zürich Paris
    London Rom Madrid Moskau`,
  articleCountry: 'Schweiz Türkei USA Ukraine Slowakei Niederlande',
  building: `
    Schule Arbeit Bahnhof Supermarkt Universität Uni Post Bank Apotheke Flughafen Markt Party Haltestelle Bäckerei`,
  vehicle: 'Bus Zug Auto Fahrrad Rad Bahn Taxi Flugzeug U-Bahn Straßenbahn Schiff Motorrad',
  day: `
    Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag Wochenende Morgen Vormittag Nachmittag Abend`,
  month: `
    Januar Februar März April Mai Juni Juli August September Oktober November Dezember Frühling Sommer Herbst
    Winter`,
  span: 'Jahr Monat Woche Tag Stunde Minute',
  language: `
    Deutsch Englisch Französisch Spanisch Italienisch Russisch Türkisch Chinesisch Arabisch Polnisch Japanisch`,
  thing: `
    Auto Hund Katze Haus Wohnung Buch Frage Problem Idee Bruder Schwester Zimmer Computer Termin Brief Geschenk
    Tisch Garten Freund Freundin Fahrrad`,
  game: 'Fußball Tennis Basketball Volleyball Schach Golf Handball Tischtennis',
  medium: 'Internet Radio Fernsehen',
  meal: 'Frühstück Mittagessen Abendessen',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // A singular countable noun needs its article, and so do superlatives and a few countries.
    ['~haben|~kaufen|~suchen|~brauchen|~geben ... >ein|eine|einen @thing/Sing', 4],
    ['>ein|eine|einen ADJ NOUN/Sing/obj', 2],
    ['>der|die|das|den|dem ADJ/Sup NOUN', 2],
    ['in|aus >der|die|den @articleCountry', 4],
    ['mit >dem|der @vehicle/Sing', 3],
    ['in|auf|an >der|die Stadt|Schule|Küche|Straße|Nähe|Nacht|Welt|Universität|Wand', 3],
    ['^ >das|die|der Leben|Natur|Wetter|Geschichte|Regierung|Stadt|Polizei', 2],
    // No article with a job after als, most places, games, languages and fixed pairs of verb and noun.
    ['~arbeiten ... als ein|eine> @job/Sing', 4],
    ['in|nach|aus|von das|die|dem> @place', 3],
    ['~spielen ... den|das> @game ... !DET|ADJ', 3],
    ['~sprechen|~lernen ... das> @language ... !DET|ADJ', 2],
    ['~haben ... einen|den> Hunger|Durst ... !DET|ADJ', 2],
    ['nach|zu das|die> Hause', 2],
    ['ADP die|der> meine|meiner|seine|seiner|ihre|ihrer/det NOUN', 2],
    // Ein has no plural.
    ['ADP eine> ADJ NOUN/Plur', 2],
  ],
  preposition: [
    // Verbs have their own prepositions.
    ['~warten ... für>auf', 5],
    ['~denken|~glauben ... in|auf>an', 4],
    ['~erinnern|~gewöhnen ... auf|über|zu>an', 3],
    ['~interessieren ... in|an|über>für', 4],
    ['~freuen ... für|zu|von>auf|über', 3],
    ['~teilnehmen|~zweifeln|~leiden ... in|auf>an', 3],
    ['~bitten|~kümmern ... für|über|von>um', 3],
    ['~träumen|~abhängen|~abhängig ... über|an|auf>von', 3],
    ['~fragen|~suchen|~riechen|~sehnen ... um|an>nach', 2],
    ['~antworten|~achten|~hoffen|~reagieren|~konzentrieren|~verzichten ... an|zu>auf', 2],
    ['~danken|~bedanken|~sorgen ... über|auf>für', 2],
    ['~ärgern|~beschweren|~lachen|~diskutieren|~nachdenken ... an|um|auf>über', 2],
    ['~gehören|~einladen|~gratulieren ... an|für>zu', 2],
    ['~beschäftigen|~telefonieren|~verheiratet|~vergleichen ... zu|an>mit', 2],
    ['~verlieben|~verliebt ... mit|an|auf>in', 2],
    ['~bestehen ... von>aus', 2],
    // So do adjectives and nouns.
    ['Angst ... von|über|aus>vor', 4],
    ['~stolz|~neugierig|~gespannt|~eifersüchtig ... von|über|an>auf', 3],
    ['~zufrieden|~einverstanden ... von|über|an>mit', 2],
    ['Interesse|~interessiert|~beteiligt ... in|auf>an', 2],
    // Nach for towns and countries, zu for people and errands, ins for going inside.
    ['@travel ... zu|an>nach @place', 5],
    ['~fliegen|~umziehen|~zurückkehren ... in>nach @place', 3],
    ['@travel ... nach>zum|zur @building', 4],
    ['@travel ... nach|bei>zu DET @person', 3],
    ['nach|zum>ins Kino|Theater|Bett|Ausland', 3],
    ['nach>in die @articleCountry', 3],
    ['@travel ... zu|in>nach Hause', 4],
    ['in|an|bei>zu Hause', 3],
    ['an|auf|bei>in @place', 2],
    // Transport, origin and the media.
    ['bei>mit dem|der @vehicle', 4],
    ['mit|bei|auf>zu Fuß', 3],
    ['auf|am>im @medium', 3],
    ['in|an>auf Deutsch|Englisch|Französisch|Spanisch', 2],
    // Am with days, im with months and seasons, um with the clock, and nothing with a bare year.
    ['im|auf|in|um>am @day', 5],
    ['am|in|um>im @month', 4],
    ['an|am|in|bei>um NUM Uhr', 4],
    ['in> NUM/obl ... !ADP|DET', 5],
    ['für|von>seit NUM @span ... VERB/Pres', 3],
    ['in|an|auf> jeden|letztes|nächstes|dieses @span/obl ... !ADP', 2],
    // These verbs take a plain object; those do not.
    ['@accusativeVerb ... zu|an> mich|dich|ihn/obj', 3],
    ['@dativeVerb ... zu|für> mir|dir|ihm ... !ADP', 2],
    ['~warten|~freuen|~achten ... >auf DET NOUN', 3],
    ['~denken|~erinnern|~teilnehmen ... >an DET NOUN', 2],
  ],
  pronoun: [
    // Every clause has a subject, if only es.
    ['^ >ich|wir/nsubj VERB|AUX', 4],
    ['weil|dass|wenn|ob|obwohl >ich|er|wir|sie|es|man/nsubj', 3],
    ['>es ... ~geben/Fin', 4],
    ['>es/nsubj ... ~sein/cop ... ADJ', 3],
    ['>es ... ~regnen|~schneien|geht|ging', 3],
    // Some verbs need a reflexive pronoun, which follows the subject; others never have one.
    ['>sich|mich|dich|uns|euch ... @reflexive', 5],
    ['ich/nsubj ... sich>mich ... @reflexive', 3],
    ['wir/nsubj ... sich>uns ... @reflexive', 3],
    ['du/nsubj ... sich>dich ... @reflexive', 2],
    ['ich @plain/Fin mich> ... !mich|mir', 2],
    ['er|sie|man @plain/Fin sich> ... !sich', 2],
    // The verb or the preposition decides between mir and mich.
    ['@dativeVerb ... mich>mir', 5],
    ['@dativeVerb ... dich>dir', 3],
    ['@dativeVerb ... ihn>ihm', 3],
    ['@accusativeVerb ... mir>mich', 4],
    ['@accusativeVerb ... dir>dich', 3],
    ['@accusativeVerb ... ihm>ihn', 2],
    ['~geben|~sagen|~zeigen|~schenken|~erzählen|~erklären ... mich|ich>mir', 3],
    // A relative pronoun is der, die or das, and is never left out; after alles it is was.
    ['NOUN , was|wer>der|die|den/PRON', 3],
    ['NOUN , >der|die|das|den/PRON', 2],
    ['alles|nichts , das>was', 3],
  ],
  auxiliary: [
    // Verbs of motion and change make their perfect with sein, the others with haben.
    ['~haben>~sein/aux ... @motion/Part', 5],
    ['~haben>~sein/aux ... gewesen', 4],
    ['~haben>~sein/aux ... gefahren ... !_/obj', 3],
    ['~sein>~haben/aux ... @action/Part ... _/obj', 4],
    ['~sein>~haben/aux ... gearbeitet|geschlafen|gewohnt|gelebt|gewartet|gelacht|getanzt', 3],
    ['~sein>~haben/aux ... @reflexive/Part ... sich|mich|dich|uns', 3],
    // Neither the auxiliary nor the copula can be dropped.
    ['>hat|habe|haben|hast/aux ... VERB/Part', 3],
    ['>ist|bin|sind/aux ... @motion/Part', 2],
    ['>ist|bin|sind|bist|war/cop ... ADJ|NOUN', 4],
    // German has no progressive and no do.
    ['ich bin> VERB/Fin/Pres/root', 3],
    ['er|es ist> VERB/Fin/Pres/root', 2],
    ['wir sind> VERB/Fin/Pres/root', 2],
    'ich tue> VERB/Fin/Pres/root ... nicht',
    // A passive event takes werden, which is not bekommen.
    ['~sein|~haben>~werden/aux ... VERB/Part ... von|vom', 2],
    ['~bekommen>~werden ... ADJ/xcomp', 2],
    ['geworden>worden', 3],
  ],
  'verb-form': [
    // A participle after haben and sein, an infinitive after a modal.
    ['~haben/aux ... ~_/Inf>VERB/Part', 5],
    ['~sein/aux ... ~_/Inf>@motion/Part', 4],
    ['~werden/aux:pass ... ~_/Inf>VERB/Part', 3],
    ['~haben/aux ... ~_/Fin/Past>VERB/Part', 2],
    ['@modal ... ~_/Fin/Pres/Sing>VERB/Inf', 4],
    ['@modal ... ~_/Part>VERB/Inf', 3],
    ['zu ~_/Part>VERB/Inf', 2],
    ['ich|du|er|man/nsubj ... ~_/Inf>VERB/Fin/Sing', 4],
    // No zu after a modal or werden; zu after most other verbs, and after um and ohne.
    ['@modal ... zu> VERB/Inf ... !zu', 5],
    ['~werden/aux ... zu> VERB/Inf ... !zu', 2],
    ['@takesZu ... >zu VERB/Inf', 4],
    ['um|ohne/mark ... >zu VERB/Inf', 3],
    ['ADJ|NOUN ... >zu/mark VERB/Inf', 2],
    // Yesterday needs a past tense.
    ['gestern ... ~_/Pres>VERB/Fin/Past', 3],
    ['gestern ... ist|bin>war/cop', 2],
  ],
  agreement: [
    // Prepositions and verbs decide the case.
    ['mit|von|zu|bei|aus|nach|seit ~_/Acc>DET/Dat', 5],
    ['für|ohne|durch|gegen|um ~_/Dat>DET/Acc', 3],
    ['in|auf|an|vor|unter|neben ~_/Acc>DET/Dat ... ~sein|~wohnen|~liegen|~stehen|~sitzen|~bleiben|~arbeiten|~leben', 4],
    ['in|auf|an ~_/Dat>DET/Acc ... ~gehen|~legen|~stellen|~setzen|~denken', 3],
    ['mit|von|zu|bei mich|ich>mir', 3],
    ['für|ohne|gegen mir|ich>mich', 3],
    ['~_/Nom>DET/Acc/Masc/Sing ... NOUN/obj', 4],
    ['@dativeVerb ... ~_/Acc>DET/Dat NOUN ... !ADP', 3],
    ['~sein/cop ... einen>ein NOUN/Nom/Masc', 2],
    // The dative plural takes -n, weak nouns -(e)n, the genitive -s.
    ['mit|von|zu|bei|aus|seit|vor|nach|in ... ~_/Nom>NOUN/Dat/Plur', 4],
    ['den|dem|einen|einem ~_/Nom>@weak/Sing', 3],
    ['des|eines ~_/Nom>NOUN/Gen', 2],
    // An adjective takes an ending before its noun, and none after sein.
    ['*>*e/ADJ/amod NOUN', 4],
    ['*>*en/ADJ/amod NOUN', 3],
    ['~sein/cop ... *e>*/ADJ/root/Pos ... !DET', 3],
    ['ein|kein|mein *e>*er/ADJ NOUN', 3],
    ['ein|kein|mein *e>*es/ADJ NOUN', 3],
    ['der *er>*e/ADJ NOUN/Nom', 2],
    ['das *es>*e/ADJ NOUN', 2],
  ],
  contraction: [
    // Dates, superlatives and set expressions always fuse the article.
    ['an>am dem> @day ... !VERB/acl', 4],
    ['in>im dem> @month', 4],
    ['an>am dem> besten|liebsten|meisten', 3],
    ['zu>zum dem> Beispiel|Glück|Schluss|Teil|Geburtstag|Frühstück', 3],
    ['in>ins das> Bett|Ausland|Kino', 2],
    // A fused preposition already holds its article.
    ['im|am|zum|vom|beim dem> NOUN', 3],
    ['zur der> NOUN', 2],
    ['ins das> NOUN', 2],
    ['im>in der|einem|einer/det', 2],
    ['zum|zur>zu der|den|einem|einer/det', 2],
  ],
  phrase: [
    // Als for one time in the past, wenn for a condition or a habit, wann and ob for questions.
    ['wenn|wann>als/mark ... VERB|AUX/Past', 5],
    ['wann>wenn/mark', 4],
    ['als>wenn/mark ... VERB/Pres', 2],
    ['wenn>ob/mark', 3],
    ['^ wenn>wann', 2],
    // Als after a comparative, which is made with -er; wie after so.
    ['_/Cmp wie|dann>als', 4],
    ['so|genauso ADJ als>wie', 3],
    ['mehr> ADJ/Cmp', 3],
    ['sehr>viel _/Cmp', 2],
    // Sondern corrects a negative, and kein negates a noun.
    ['aber>sondern', 4],
    ['nicht>kein|keine|keinen/det NOUN', 4],
    ['kein|nein>nicht ADJ/root', 2],
    // One knows people and things with kennen, facts with wissen.
    ['~wissen>~kennen ... NOUN|PROPN/obj', 4],
    ['~kennen>~wissen ... _/ccomp', 3],
    // Sehr with adjectives, viel with nouns.
    ['viel>sehr ADJ/Pos', 4],
    ['sehr>viel|viele NOUN', 2],
    // Conjunctions, prepositions and adverbs are different words.
    ['das>dass/mark', 4],
    ['NOUN , dass>das/PRON', 2],
    ['für>um/mark ... zu VERB/Inf', 3],
    ['vor>bevor/mark', 2],
    ['nach>nachdem/mark', 2],
    ['weil>wegen/case', 2],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
