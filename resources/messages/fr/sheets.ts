import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: 'Les pièges en {target} quand on parle {native}',
    intro: 'Les différences qui risquent le plus de causer des erreurs, en commençant par les plus gênantes.',
    footer: 'Réalisé avec Calque à partir de comptages de phrases. Les exemples ont été rédigés par un modèle d’IA.',
  },

  report: {
    title: 'Erreurs dans « {name} »',
    summary:
      '{essays, plural, one {# texte} other {# textes}}, {words, plural, one {# mot} other {# mots}}, {findings, plural, one {# erreur} other {# erreurs}}.',
    unreviewed:
      '{count, plural, one {Un texte n’a pas été relu} other {# textes n’ont pas été relus}} : n’y figurent que les remarques de Calque, qui laisse passer des erreurs.',
    teachNext: 'À travailler ensuite',
    reach:
      '{count, plural, one {# erreur} other {# erreurs}} chez {learners, plural, one {# apprenant} other {# apprenants}}',
    expectedOnly: 'Erreur pas encore relevée, mais attendue chez ces apprenants',
    byConstruction: 'Par construction',
    construction: 'Construction',
    found: 'Erreurs trouvées',
    expected: 'Part attendue d’après les langues maternelles',
    byLearner: 'Par apprenant',
    learner: 'Apprenant',
    native: 'Parle',
    rate: 'Pour 100 mots',
    progress: 'Évolution',
    progressLabel: 'Erreurs pour 100 mots, texte par texte : {rates}',
    sentencesByConstruction: 'Les phrases, par construction',
    sentencesByLearner: 'Les phrases, par apprenant',
    byKind: 'Par type',
    kind: 'Type',
    learners: 'Apprenants',
    numbered: 'Apprenant {number}',
  },

  worksheet: {
    title: 'Exercices en {language}',
    name: 'Nom',
    date: 'Date',
    instructions: {
      choose: 'Cochez la phrase correcte.',
      order: 'Placez les mots dans le blanc, dans le bon ordre.',
      find: 'Chaque phrase contient une erreur. Réécrivez-la correctement.',
    },
    key: 'Corrigé',
    also: 'Également correct :',
    underlined: 'Si des mots sont soulignés, ne changez que ceux-là.',
  },

  feedback: {
    title: 'Corrections',
    author: 'Enseignant',
    tasks: {
      underlines: 'Trouvez ce qui ne va pas dans les mots soulignés, et corrigez-les.',
      codes: 'Corrigez les mots soulignés. Chaque code indique le type d’erreur.',
      corrections: 'Chaque numéro renvoie à une note ci-dessous.',
    },
    nothingMarked: 'Aucune erreur n’est signalée.',
    comment: 'Commentaire de votre enseignant',
    workOn: 'À travailler',
    times: '{count, plural, one {une fois} other {# fois}}',
    notes: 'Notes',
    insert: 'ajouter « {words} »',
    leaveOut: 'supprimer « {words} »',
  },
};
