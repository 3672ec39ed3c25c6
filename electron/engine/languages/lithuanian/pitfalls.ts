/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  motion: 'eiti važiuoti vykti skristi grįžti ateiti atvykti nueiti atvažiuoti keliauti bėgti',
  genitive: 'laukti ieškoti norėti reikėti bijoti mokytis klausytis prašyti trūkti linkėti siekti vengti',
  instrumental: 'domėtis naudotis džiaugtis didžiuotis rūpintis tapti tikėti sirgti',
  modal: 'galėti norėti turėti reikėti mėgti mokėti pradėti',
};

const confusions: Pitfalls['confusions'] = {
  preposition: [
    // Place and time are said by a case alone.
    ['į|ant> *oje|*yje|*uje|*ėje|*uose|*ose/obl', 5],
    ['į> namo|namie|čia|ten', 4],
    ['ant|į> pirmadienį|antradienį|trečiadienį|ketvirtadienį|penktadienį|šeštadienį|sekmadienį|savaitgalį', 4],
    ['į|ant> vakare|ryte|šiandien|rytoj|vakar', 3],
    // One goes į a place but pas a person, and comes iš a place.
    ['@motion >į NOUN|PROPN', 5],
    ['@motion pas>į PROPN', 3],
    ['į>pas mane|tave|jį|ją|mus|jus|gydytoją|draugą|draugus|mamą|tėvus', 4],
    ['@motion nuo>iš NOUN|PROPN', 4],
    ['iš>nuo _ iki', 3],
    // A verb chooses its own preposition, or none.
    ['~priklausyti ant|iš>nuo', 4],
    ['ačiū|~dėkoti dėl|per>už', 4],
    ['~kalbėti|~galvoti|~pasakoti ant|į>apie', 3],
    ['~atsakyti >į klausimą|klausimus', 3],
    ['~laukti|~ieškoti už|dėl> NOUN|PRON/obj', 4],
    ['~domėtis|~naudotis|~didžiuotis su|į> NOUN', 4],
    ['~susitikti|~kalbėtis|~susipažinti >su NOUN|PRON|PROPN', 3],
  ],
  pronoun: [
    // What belongs to the subject is savo, which is never part of the subject itself.
    ['aš VERB mano>savo', 5],
    ['*iu|*au/root mano>savo', 4],
    ['tu VERB tavo>savo', 4],
    ['mes VERB mūsų>savo', 4],
    ['^ savo>mano|jo|jos NOUN/nsubj', 4],
    // The one who likes, needs or feels is in the dative.
    ['aš|mane>man ... ~patikti|~reikėti|~atrodyti|~skaudėti|šalta|sunku', 5],
    ['jis|jį>jam ... ~patikti|~reikėti|~padėti', 4],
    ['aš>mane/obj', 3],
    ['su aš|mane|man>manimi', 3],
    // A noun takes kuris, and a negated verb nie- words.
    ['NOUN , kas>kuris|kuri|kurie', 4],
    ['kažką>nieko', 3],
    ['kažkas>niekas', 2],
  ],
  auxiliary: [
    // A finite verb needs no būti, and its negative is one word.
    ['aš esu> *iu|*au/VERB', 4],
    ['jis|ji|jie yra> *a|*o|*ė|*i/VERB/root', 3],
    ['aš yra>esu', 4],
    ['mes yra|esu>esame', 3],
    ['vakar ... yra|bus>buvo', 3],
    ['rytoj ... buvo>bus', 2],
    ['ne>nėra ... *ų|*os|*io/nsubj', 3],
  ],
  'verb-form': [
    // A subject needs a finite verb in its own person; a second verb stays in the infinitive.
    ['aš *ėti>*iu/VERB', 4],
    ['aš *o>*au/VERB', 4],
    ['mes *a>*ame/VERB', 4],
    ['mes *o>*ome/VERB', 3],
    ['jis|ji|jie *au>*o/VERB', 3],
    ['jis|ji|jie *ti>*ja/VERB', 3],
    ['@modal *o>*yti/VERB', 4],
    ['@modal *a>*ėti/VERB', 2],
    ['@modal *ja>*oti/VERB', 2],
    ['@modal *a>*ti/VERB', 3],
    // A purpose or wish after kad takes the conditional.
    ['kad ... *ti>*tų/VERB', 4],
  ],
  agreement: [
    // An object is accusative.
    ['*as>*ą/NOUN/obj', 4],
    ['*a>*ą/NOUN/obj', 4],
    ['*is>*į/NOUN/obj', 2],
    ['*ė>*ę/NOUN/obj', 3],
    ['*ai>*us/NOUN/obj', 3],
    // Negation, some verbs, quantities and numbers from ten take the genitive.
    ['neturiu|neturi|neturime|neturėjo|nemėgstu|nemėgsta|nežinau|nematau|nesuprantu ... *ą>*o|*os/obj', 5],
    ['nėra|nebuvo *as>*o/NOUN', 4],
    ['nėra|nebuvo *a>*os/NOUN', 4],
    ['@genitive ... *ą>*o/NOUN/obj', 5],
    ['@genitive ... *ą>*os/NOUN/obj', 5],
    ['daug|mažai|kiek|dešimt|dvidešimt|šimtas *ai|*us>*ų/NOUN', 5],
    // Each preposition has its case.
    ['į|apie|per|pas|prieš *as>*ą', 4],
    ['į *oje>*ą', 4],
    ['iš|nuo|iki|prie|be|ant|dėl *as|*ą>*o', 4],
    ['iš|nuo|iki|prie|be|ant|dėl *a|*ą>*os', 4],
    ['su *as|*ą>*u', 4],
    ['su *ai|*us>*ais', 4],
    ['@instrumental *as|*ą>*u/NOUN', 4],
    // Where one is takes the locative.
    ['~gyventi|~dirbti|~mokytis|~studijuoti ... *a>*oje', 5],
    // Adjectives and numerals agree in gender.
    ['*as>*a/ADJ/amod *a|*ė/NOUN', 4],
    ['du>dvi NOUN', 4],
    ['dvi>du NOUN', 3],
  ],
  phrase: [
    // Negation is doubled.
    ['niekada|nieko|niekas|niekur yra>nėra', 3],
    ['niekada|nieko|niekas|niekur buvo>nebuvo', 3],
    ['niekada|nieko|niekas|niekur žinau>nežinau', 3],
    // Ar asks whether, and offers a choice in a question.
    ['~žinoti|~nežinoti|~klausti|~paklausti , jei|jeigu>ar', 4],
    // Degree and comparison.
    ['daug>labai ADJ', 4],
    ['*esnis|*esnė|*esni|daugiau|geriau|mažiau kad>nei|negu', 3],
    ['daugiau> *esnis|*esnė|*esni', 3],
    ['taip>toks|tokia ADJ', 3],
    ['@motion namie|namuose>namo', 4],
    ['~kalbėti *as>*ai/ADV', 3],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
