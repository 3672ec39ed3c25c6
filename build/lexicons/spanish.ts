import { eaglesCells } from './eagles.ts';
import { declined, declinedBy, fixed, GENDERS_AND_NUMBERS, PRESENT_STEM, withEndings, type Recipe } from './recipe.ts';

const LIKE_MUCHO = '~o ~a ~os ~as';

export const spanish: Recipe = {
  jar: 'spanish-pos-dict-2.5.jar',
  dictionary: 'es-ES',
  features: {
    VerbForm: 'Fin Inf Part Ger',
    Mood: 'Ind Sub Cnd Imp',
    Tense: 'Pres Imp Past Fut',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem',
    Case: 'Nom Acc Dat',
    Definite: 'Def Ind',
    Degree: 'Abs',
  },
  cellsOf: eaglesCells,
  standingOf({ form, features: { Mood, Tense } }) {
    if (Mood === 'Sub' && Tense === 'Fut') return 'marked';
    const isInSe = Mood === 'Sub' && Tense === 'Imp' && /se(s|mos|is|n)?$/.test(form);
    return isInSe || form === 'hay' ? 'second' : undefined;
  },
  corrected: declined(
    'ADJ',
    GENDERS_AND_NUMBERS,
    `${withEndings('buen mal primer tercer', '~o/~ ~a ~os ~as')}, grande/gran grande/gran grandes grandes`,
  ),
  lemmas: new Map(Object.entries({ buen: 'bueno', mal: 'malo', primer: 'primero', tercer: 'tercero', gran: 'grande' })),
  listed: [
    ...declinedBy('DET', GENDERS_AND_NUMBERS, {
      Def: 'el la los las',
      'Definite=Ind': 'un una unos unas',
      '': `este esta estos estas, ese esa esos esas, aquel aquella aquellos aquellas,
        ${withEndings('mi tu su', '~ ~ ~s ~s')}, algún alguna algunos algunas, ningún ninguna,
        ${withEndings('nuestr vuestr much poc tod otr tant cuánt cuant demasiad cuy', LIKE_MUCHO)},
        - - varios varias, - - ambos ambas, cada cada, cualquier cualquier`,
    }),
    ...declined('ADP Def', GENDERS_AND_NUMBERS, 'del de_la de_los de_las, al a_la a_los a_las'),
    ...fixed('NUM', { Plur: 'dos tres cuatro cinco seis siete ocho nueve diez once doce veinte' }),
    // The last column is the form after a preposition.
    ...declinedBy('PRON', ['Nom', 'Acc', 'Dat', ''], {
      '1 Sing': 'yo me me mí',
      '2 Sing': 'tú/vos* te te ti/vos*',
      '3 Sing Masc': 'él lo le él',
      '3 Sing Fem': 'ella la le ella',
      '3 Sing': 'usted - - usted',
      '1 Plur Masc': 'nosotros nos nos nosotros',
      '1 Plur Fem': 'nosotras nos nos nosotras',
      '2 Plur Masc': 'vosotros os os vosotros',
      '2 Plur Fem': 'vosotras os os vosotras',
      '3 Plur Masc': 'ellos los les ellos',
      '3 Plur Fem': 'ellas las les ellas',
      '3 Plur': 'ustedes - - ustedes',
      3: '- se se sí',
    }),
    ...declined(
      'PRON 3',
      GENDERS_AND_NUMBERS,
      `${withEndings('mí tuy suy algun ningun tod', LIKE_MUCHO)}, este esta estos estas, ese esa esos esas`,
    ),
    ...declined('PRON', ['Sing', 'Plur'], withEndings('quien quién cual cuál', '~ ~es')),
    ...fixed('PRON', { '3 Sing': 'nadie alguien algo nada esto eso aquello' }),
  ],
  models: {
    VERB: 'habl-ar com-er viv-ir',
    NOUN: 'libr-o mes-a dí-a coch-e noch-e papel pared',
    ADJ: 'bonit-o verd-e azul',
  },
  loan: PRESENT_STEM,
};
