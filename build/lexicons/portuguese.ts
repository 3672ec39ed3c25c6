import { eaglesCells } from './eagles.ts';
import { declined, declinedBy, fixed, GENDERS_AND_NUMBERS, PRESENT_STEM, withEndings, type Recipe } from './recipe.ts';

const LIKE_MUITO = '~o ~a ~os ~as';
const LIKE_ESTE = '~e ~a ~es ~as';
const LIKE_UM = '~um ~uma ~uns ~umas';

export const portuguese: Recipe = {
  jar: 'portuguese-pos-dict-1.2.0.jar',
  dictionary: 'portuguese',
  features: {
    VerbForm: 'Fin Inf Part Ger',
    Mood: 'Ind Sub Cnd Imp',
    Tense: 'Pres Imp Past Pqp Fut',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Masc Fem',
    Case: 'Nom Acc Dat',
    Definite: 'Def Ind',
    Degree: 'Abs',
  },
  // The last letter of this tag says that "falámos" is the spelling of Portugal.
  cellsOf: (tag) => eaglesCells(tag === 'VMIS1P0P' ? 'VMIS1P0' : tag),
  standingOf({ features: { Person, Number, Tense } }) {
    // Neither "vós" nor the simple pluperfect is in everyday use.
    return (Person === '2' && Number === 'Plur') || Tense === 'Pqp' ? 'marked' : undefined;
  },
  listed: [
    ...declinedBy('DET', GENDERS_AND_NUMBERS, {
      Def: 'o a os as',
      'Definite=Ind': 'um uma uns umas',
      '': `${withEndings('est ess aquel', LIKE_ESTE)}, meu minha meus minhas, ${withEndings('t s', '~eu ~ua ~eus ~uas')},
        ${withEndings('noss voss muit pouc tod outr tant quant cuj', LIKE_MUITO)}, ${withEndings('alg nenh', LIKE_UM)},
        - - vários várias, - - ambos ambas, cada cada, qualquer qualquer quaisquer quaisquer`,
    }),
    ...declinedBy('ADP', GENDERS_AND_NUMBERS, {
      Def: `${withEndings('d n pel', LIKE_MUITO)}, ao à aos às`,
      'Definite=Ind': withEndings('n d', LIKE_UM),
      '': withEndings('dest dess daquel nest ness naquel àquel', LIKE_ESTE),
    }),
    ...declined('ADP 3', GENDERS_AND_NUMBERS, withEndings('del nel', LIKE_ESTE)),
    ...declined('NUM Plur', ['Masc', 'Fem'], 'dois duas'),
    ...fixed('NUM', { Plur: 'três quatro cinco seis sete oito nove dez onze doze vinte' }),
    // The last column is the form after a preposition.
    ...declinedBy('PRON', ['Nom', 'Acc', 'Dat', ''], {
      '1 Sing': 'eu me me mim',
      '2 Sing': 'tu te te ti',
      '3 Sing Masc': 'ele o/lo/no lhe ele',
      '3 Sing Fem': 'ela a/la/na lhe ela',
      '3 Sing': 'você você - você',
      '1 Plur': 'nós nos nos nós',
      '2 Plur': 'vós* vos vos vós*',
      '3 Plur Masc': 'eles os/los/nos lhes eles',
      '3 Plur Fem': 'elas as/las/nas lhes elas',
      '3 Plur': 'vocês vocês - vocês',
      3: '- se se si',
    }),
    ...declined(
      'PRON 3',
      GENDERS_AND_NUMBERS,
      `${withEndings('est ess aquel', LIKE_ESTE)}, ${withEndings('tod', LIKE_MUITO)}, qual qual quais quais`,
    ),
    ...fixed('PRON', { '3 Sing': 'ninguém alguém algo nada tudo isto isso aquilo' }),
  ],
  models: {
    VERB: 'fal-ar com-er part-ir',
    NOUN: 'livr-o mã-o mes-a di-a dent-e noit-e mar flor',
    ADJ: 'bonit-o verd-e',
  },
  loan: PRESENT_STEM,
};
