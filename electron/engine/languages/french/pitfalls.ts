/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  motion: 'aller venir arriver partir naître mourir tomber rester revenir devenir parvenir intervenir décéder repartir',
  going: 'aller venir arriver retourner rentrer revenir',
  'avoir-verb':
    'marcher courir voyager nager sauter voler conduire dormir vivre réussir rire pleuvoir travailler danser déménager grandir commencer dîner déjeuner skier rouler fuir glisser pouvoir vouloir devoir avoir',
  seeing:
    'aider aimer attendre chercher écouter regarder voir connaître inviter remercier rencontrer appeler adorer détester embrasser accompagner épouser saluer suivre',
  'dative-verb': 'téléphoner répondre obéir désobéir ressembler plaire mentir nuire sourire appartenir',
  telling:
    'dire donner demander offrir écrire envoyer expliquer montrer prêter raconter promettre permettre conseiller proposer',
  'a-verb': 'réfléchir participer assister renoncer résister obéir ressembler répondre téléphoner intéresser habituer',
  'de-verb': 'dépendre souvenir occuper moquer profiter douter méfier rêver discuter souffrir bénéficier',
  'de-infinitive':
    'essayer décider oublier arrêter finir refuser accepter éviter choisir promettre cesser tenter regretter risquer rêver mériter',
  'a-infinitive': 'apprendre réussir hésiter chercher aider inviter habituer encourager renoncer consister',
  'bare-infinitive':
    'vouloir pouvoir devoir aimer préférer espérer adorer détester souhaiter désirer falloir oser sembler',
  modal: 'vouloir pouvoir devoir falloir',
  liking: 'aimer adorer détester préférer',
  consuming: 'boire manger acheter prendre ajouter vouloir',
  thinking: 'penser croire espérer savoir dire trouver supposer imaginer',
  wishing: 'vouloir falloir souhaiter aimer préférer exiger désirer regretter douter craindre',
  'reflexive-verb':
    'souvenir promener lever coucher réveiller dépêcher reposer amuser asseoir habiller moquer tromper méfier enfuir évanouir endormir intéresser occuper ennuyer taire',
  'plain-verb':
    'rester devenir tomber arriver partir dormir déjeuner dîner voyager naître venir grandir divorcer déménager',
  'needs-pas':
    'être avoir aimer vouloir aller faire comprendre connaître parler manger travailler venir voir penser croire habiter devoir',
  feeling:
    'content heureux triste désolé fier ravi satisfait capable incapable surpris fatigué amoureux responsable obligé certain sûr',
  judgement: 'important difficile facile possible impossible nécessaire interdit utile agréable dangereux essentiel',
  job: 'professeur médecin étudiant étudiante avocat avocate ingénieur infirmier infirmière architecte journaliste acteur actrice chanteur chanteuse dentiste cuisinier serveur serveuse policier écrivain vendeur pilote',
  person:
    'ami amie copain copine mère père frère sœur parent fils fille enfant femme mari professeur médecin voisin voisine collègue oncle tante cousin cousine grand-mère grand-père patron directeur client',
  vehicle: 'bus train métro taxi avion tram tramway bateau voiture autobus',
  city: 'paris lyon marseille londres berlin madrid rome moscou pékin tokyo montréal bruxelles genève bordeaux toulouse lille nantes strasbourg barcelone lisbonne boston',
  'feminine-country':
    'france espagne italie allemagne angleterre chine russie belgique suisse europe afrique asie amérique inde australie grèce pologne suède algérie turquie',
  'masculine-country': 'japon canada portugal brésil mexique maroc sénégal danemark pérou chili vietnam royaume-uni',
  language: 'français anglais espagnol allemand italien chinois russe japonais portugais arabe',
  sport: 'football foot tennis basket volley golf rugby hockey badminton ping-pong handball',
  instrument: 'piano violon violoncelle saxophone guitare flûte batterie trompette',
  month: 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
  day: 'lundi mardi mercredi jeudi vendredi samedi dimanche',
  duration: 'minute heure jour semaine mois an année',
  body: 'main dent cheveu jambe bras pied visage tête doigt',
};

const confusions: Pitfalls['confusions'] = {
  article: [
    // A quantity takes plain "de".
    ["beaucoup|peu|trop|assez|tant|combien des>de|d' NOUN/Plur", 5],
    ['beaucoup|peu|trop|assez|tant|combien du>de NOUN/Masc/Sing', 4],
    ['beaucoup|peu|trop|assez|combien de la> NOUN/Fem/Sing', 3],
    ['plusieurs|quelques des|de> NOUN/Plur', 2],
    ['la plupart de>des NOUN/Plur', 3],
    // After a negation, "un", "du" and "des" become "de".
    ["pas|jamais des>de|d' NOUN/Plur/obj", 5],
    ['pas|jamais du>de NOUN/Masc/Sing/obj', 4],
    ['pas|jamais de la> NOUN/Fem/Sing/obj', 3],
    // A noun needs its article: partitive for some of it, definite for all of it.
    ['@consuming >du NOUN/obj', 4],
    ["@consuming >de >la|l' NOUN/obj", 4],
    ['VERB >des NOUN/Plur/obj', 4],
    ['@consuming de>du|des NOUN/obj ... !pas|plus|jamais', 2],
    ["@liking >le|la|l'|les/det NOUN/obj", 5],
    ["^ >le|la|l'|les/det NOUN/nsubj", 4],
    ['tous|toutes >les NOUN', 3],
    ["~apprendre|~étudier|~comprendre >le|l' @language", 3],
    [">le|la|l'/det NOUN prochain|prochaine|dernier|dernière", 2],
    // Countries take an article, except after "en"; cities, months and professions take none.
    [">la|l'/det @feminine-country/nsubj", 4],
    ["VERB >la|l'/det @feminine-country/obj", 3],
    ['en la> @feminine-country', 3],
    'à le|la> @city',
    ['en le> @month', 2],
    ["je|tu|il ~être un> @job/Masc !ADJ|de|d'|qui", 4],
    ["je|tu|elle ~être une> @job/Fem !ADJ|de|d'|qui", 3],
    ['~avoir le|un> besoin|peur|faim|soif|envie|raison|sommeil', 2],
    // A possessive replaces the article.
    ['le|un> mon|ton|son NOUN/Masc', 2],
    ['la|une> ma|ta|sa NOUN', 2],
  ],
  preposition: [
    // "À" with cities, "en" with feminine countries, "au" with masculine ones.
    ['en|dans>à @city', 5],
    ['à|dans|au>en @feminine-country', 5],
    ['en|à|dans>au @masculine-country', 4],
    ['en|à|dans>aux états-unis|pays-bas', 3],
    // One goes "à" a place and "chez" a person.
    ['@going à>chez moi|toi|lui|elle|nous|vous|eux', 2],
    ['~aller au>chez >le médecin|dentiste|coiffeur|docteur|boulanger', 3],
    ["@going >à @city|la|l'", 3],
    ["en>à la|l' maison|école|université|gare|plage|campagne", 3],
    ['en>dans le|les|un|une|mon|ma|mes', 4],
    ['sur>dans DET rue|train|bus|avion|journal|monde', 2],
    ['sur|dans|en>à la télévision|télé|radio', 2],
    ['~entrer >dans DET NOUN', 3],
    // "En" a vehicle one sits in, "à" on foot or in the saddle.
    ['à|dans|sur|avec>en @vehicle', 3],
    ['en|par|sur>à pied|cheval', 2],
    // Days and parts of the day take no preposition; months, years and seasons take "en".
    ['VERB sur|en> @day', 3],
    ['dans|en> le|ce matin|soir/obl', 3],
    ['dans|à>en @month|été|hiver|automne', 3],
    ['dans|à>en NUM/obl !NOUN', 2],
    ['en|dans>au printemps', 2],
    ['pour>depuis NUM @duration ... VERB/Pres/Fin', 3],
    // These verbs take their object directly.
    ['~attendre|~chercher pour> DET NOUN/obj', 5],
    ['~écouter|~regarder à> DET NOUN/obj', 4],
    ['@seeing à> DET @person/obj', 4],
    ['@seeing à> PROPN/obj', 2],
    // Verbs and adjectives govern their own preposition.
    ['@dative-verb >à DET|PROPN', 4],
    ['@dative-verb le>au NOUN', 3],
    ['@a-verb de|sur|pour>à DET', 3],
    ['~penser sur>à DET|PRON|PROPN', 3],
    ["@de-verb sur|à>de|d' DET|PRON|PROPN", 3],
    ["besoin|envie|peur >de|d' DET|NOUN|VERB", 4],
    ['~jouer le>au @sport', 4],
    ['~jouer le|au>du @instrument', 3],
    ["près|loin|côté|autour|face >de|d' DET|PROPN", 3],
    ["beaucoup|peu|trop|assez|combien >de|d' NOUN", 4],
    // Before an infinitive: "de", "à" or nothing, as the first word demands.
    ["@de-infinitive >de|d' VERB/Inf", 5],
    ["@de-infinitive à>de|d' VERB/Inf", 4],
    ['@a-infinitive|~commencer|~continuer >à VERB/Inf', 4],
    ['@a-infinitive de>à VERB/Inf', 4],
    ['@bare-infinitive de|à> VERB/Inf', 5],
    ['~aller à> VERB/Inf', 3],
    ["@feeling|@judgement >de|d' VERB/Inf", 4],
    ["@feeling à>de|d' VERB/Inf", 2],
    ["avant|afin >de|d' VERB/Inf", 3],
    ['par>pour VERB/Inf ... !~commencer|~finir|~terminer', 3],
  ],
  pronoun: [
    // A verb needs its subject, even an empty one, and only one.
    [">je|j'/nsubj VERB|AUX", 3],
    ['>il|elle|ils|elles/nsubj VERB|AUX', 2],
    ['>il faut|fallait|faudra|pleut|neige|y', 4],
    [">c' est|était DET|ADJ|ADV", 3],
    ['il >y a|avait|aura DET', 3],
    'qui/nsubj il> VERB/Sing/Fin',
    "moi>je|j'/nsubj VERB|AUX",
    // Pronominal verbs keep their pronoun, in the person of the subject; others take none.
    [">me|m'|te|t'|se|s' @reflexive-verb/Fin !DET", 5],
    ['nous|vous/nsubj >nous|vous @reflexive-verb !DET', 3],
    ["je se>me|m' @reflexive-verb|~appeler|~sentir", 3],
    ['nous|vous se>nous|vous @reflexive-verb|~appeler|~sentir', 3],
    ['je me> @plain-verb/Fin', 2],
    ['il|elle|on|ils|elles se> @plain-verb/Fin', 2],
    // "Le, la, les" for a direct object, "lui, leur" for one with "à".
    ['le|la>lui @dative-verb|~parler', 4],
    ['les>leur @dative-verb|~parler', 4],
    ['le|la>lui @telling ... NOUN/obj', 3],
    ["lui>le|la|l'/obj @seeing", 4],
    ['leur>les/obj @seeing', 3],
    // A preposition takes the stressed form.
    ['avec|chez|sans|pour je|me>moi', 3],
    ['avec|chez|sans|pour tu|te>toi', 2],
    ['avec|chez|sans|pour il>lui !VERB|AUX', 2],
    ['avec|chez|sans|pour|entre ils>eux', 2],
    // "Qui" is the subject, "que" the object, "dont" stands for "de", "où" for a place or time.
    ['NOUN que>qui/nsubj', 5],
    ["NOUN qui>que|qu'/obj PRON", 4],
    ['NOUN que>dont PRON', 4],
    ['jour|moment|année|époque quand>où', 3],
    ["NOUN >que|qu'/obj PRON/nsubj", 4],
    ["tout >ce que|qu'|qui", 2],
    // "Que" is never left out.
    ["@thinking|@wishing >que|qu'/mark PRON/nsubj", 4],
    // "En" carries a quantity or "de", "y" a place or "à".
    [">en/PRON ~avoir besoin|envie|marre !de|d'|des|du", 2],
    ['y >en ~avoir', 2],
  ],
  auxiliary: [
    // Verbs of coming and going, and all pronominal verbs, take "être"; the others take "avoir".
    ['~avoir>~être/aux ... @motion/Part', 5],
    ["se|s' ~avoir>~être/aux VERB/Part", 5],
    ['je me ai>suis VERB/Part', 4],
    ['~être>~avoir/aux @avoir-verb/Part', 4],
    ['~être>~avoir été', 4],
    ['~être>~avoir/aux VERB/Part DET NOUN/obj', 3],
    // The compound past needs its auxiliary, and an adjective its verb.
    ['PRON/nsubj >ai|as|a|avons|avez|ont/aux *é|*u/Part', 4],
    ['PRON/nsubj >suis|es|est|sommes|êtes|sont/aux @motion/Part', 3],
    ['_/nsubj >suis|es|est|sommes|êtes|sont/cop ADJ|ADV|DET', 3],
    // The present is one word.
    ['je suis> VERB/Fin/Pres', 3],
    ['il|elle|on est> ~_/Inf>VERB/Fin/Pres', 2],
    ['je suis> ~_/Part/Pres>VERB/Fin/Pres', 2],
    // Age and sensations are had.
    ['~être>~avoir NUM ans', 5],
    ['~être>~avoir faim|soif|peur|raison|tort|besoin|sommeil|honte|envie', 4],
    // A negation has two parts, and no more.
    ["ne|n' @needs-pas/Fin >pas", 4],
    [">ne|n' VERB|AUX pas|jamais|rien", 3],
    ["ne|n' VERB|AUX pas> jamais|rien|personne|aucun|aucune", 3],
  ],
  'verb-form': [
    // A participle follows an auxiliary; an infinitive follows a modal or a preposition.
    ['~avoir|~être/aux ~_/Inf>VERB/Part', 5],
    ['~avoir|~être/aux ADV ~_/Inf>VERB/Part', 4],
    ['~avoir/aux ~_/Ind/Pres>VERB/Part', 3],
    ['@modal|~aller ~_/Part/Past>VERB/Inf', 4],
    ['@modal|@liking|~aller ~_/Ind/Pres/Sing>VERB/Inf', 4],
    ['@modal pas ~_/Ind/Pres/Sing>VERB/Inf', 2],
    ["pour|de|d'|à|sans *é>*er/VERB/Inf", 4],
    ["pour|de|d'|à|sans ~_/Ind/Pres/Sing>VERB/Inf", 3],
    ["pour|sans|de|d' ~_/Part/Pres>VERB/Inf", 2],
    ['en ~_/Inf>VERB/Part/Pres', 3],
    ['après >avoir ~_/Inf>VERB/Part', 3],
    // A subject needs a conjugated verb.
    ["je|j'|tu|il|elle|on|ils|elles/nsubj ~_/Inf>VERB/Fin", 4],
    // Wish, need, feeling and some conjunctions call for the subjunctive; belief does not.
    ["@wishing que|qu' PRON ~_/Ind>_/Sub", 5],
    ["pour|bien|avant|afin|sans que|qu' ... ~_/Ind>_/Sub", 4],
    ["@feeling|@judgement que|qu' PRON ~_/Ind>_/Sub", 3],
    ["je|j' pense|crois|espère|sais que|qu' PRON ~_/Sub/Pres>_/Ind/Pres", 2],
    // No conditional or future after the "si" of a condition.
    ["^ si|s' PRON ~_/Cnd/Pres>_/Ind/Imp", 5],
    ["^ si|s' PRON ~_/Ind/Fut>_/Ind/Pres", 4],
    // The tense follows the time word.
    'hier ... ~_/Fut>AUX/Pres',
    ['hier ... ~_/Pres>VERB/Ind/Imp', 2],
  ],
  agreement: [
    // "Tout" agrees with its noun; possessive "leur" does too, but the pronoun does not.
    ['tout>tous|toutes les|ces|mes', 4],
    ['tout>toute la|cette|ma|sa|une', 3],
    ['leurs>leur/PRON VERB|AUX', 2],
    // With "avoir" the participle does not follow the subject.
    ['elle a *ée>*é/Part', 3],
    ['ils|nous ont|avons *és>*é/Part', 3],
    // "On" and "tout le monde" are singular.
    ['tout le monde ~_/Plur>_/Fin/Sing', 4],
    ['on ~_/Plur>_/Fin/Sing', 2],
  ],
  contraction: [
    // Little words lose their vowel before another, and only there.
    ["je>j'", 5],
    ["le|la>l'", 5],
    ["de>d'", 5],
    ["que>qu'", 5],
    ["ne>n'", 4],
    ["me>m'", 3],
    ["te>t'", 3],
    ["se>s'/PRON", 3],
    ["ce>c'", 3],
    ["si>s' il|ils", 4],
    ["jusque>jusqu'", 2],
    ["lorsque>lorsqu'", 2],
    ["s'>si elle|elles|on", 2],
    ["qu'>qui/nsubj a|est|ont|était|avait", 2],
    "l'>le|la/det héros|hibou|haricot|hasard|hall|haut|honte|hauteur|hockey|hamster",
    // "À" and "de" fuse with "le" and "les", but not with "l'".
    ['de>du le>', 5],
    ['de>des/ADP les>', 5],
    ['à>au le>', 5],
    ['à>aux les>', 5],
    ["au>à >l' NOUN", 3],
    ["du>de >l' NOUN", 3],
    ['à>auquel lequel>', 2],
    // Some words have a form of their own before a vowel.
    ['ce>cet', 4],
    'cet>ce/det NOUN',
    ['ma>mon NOUN/Fem', 4],
    ['ta>ton NOUN/Fem', 3],
    ['sa>son NOUN/Fem', 4],
    ['beau>bel', 3],
    ['nouveau>nouvel', 3],
    ['vieux>vieil', 3],
  ],
  phrase: [
    // "Bon", "meilleur" and "mauvais" go with nouns; "bien", "mieux" and "mal" with verbs.
    ['~parler|~chanter|~travailler|~dormir|~aller|~jouer|~connaître|~comprendre bon>bien', 4],
    ['DET bien>bon|bonne NOUN', 3],
    ['DET mieux>meilleur|meilleure NOUN', 3],
    ['VERB meilleur>mieux/advmod', 3],
    // A comparative is marked once, and followed by "que"; a number by "de".
    ['plus> meilleur|meilleure|meilleurs|mieux|pire', 3],
    ['plus> bon>meilleur', 3],
    ['plus> bien>mieux', 2],
    ["plus|moins|aussi ADJ comme|de>que|qu' PRON|PROPN|DET", 3],
    ['plus|moins que>de NUM', 3],
    // "Très" goes with adjectives, "beaucoup" with verbs, and never together.
    ['beaucoup>très ADJ', 4],
    ['VERB très>beaucoup !ADJ|ADV', 3],
    ['très> beaucoup', 3],
    // One knows a fact or a skill with "savoir", a person or a place with "connaître".
    ['~savoir>~connaître PROPN', 3],
    ['~savoir>~connaître DET @person|ville|pays|homme|endroit|gens', 3],
    ["~connaître>~savoir que|qu'|si|où|comment|pourquoi", 4],
    ['~connaître>~savoir VERB/Inf', 3],
    // "An" is counted, "année" described.
    ['ans>années ... quelques|plusieurs|ces|dernières|nombreuses', 3],
    ["~avoir NUM années>ans !de|d'", 3],
    // "Parce que" opens a clause, "à cause de" a noun; "chaque" and "quel" go with a noun.
    ["parce>à que>cause de|d'|du|des", 2],
    ['tous|chacun>chaque NOUN', 2],
    ['quoi|que>quel|quelle/det NOUN', 2],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
