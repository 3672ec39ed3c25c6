import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: 'L’ordre des mots en {target} quand on parle {native}',
    intro: 'Les différences qui risquent le plus de causer des erreurs, en commençant par les plus gênantes.',
    footer: 'Réalisé avec Calque à partir de comptages de phrases. Les exemples ont été rédigés par un modèle d’IA.',
  },

  report: {
    title: 'Erreurs dans « {name} »',
    summary:
      '{essays, plural, one {# texte} other {# textes}}, {words, plural, one {# mot} other {# mots}}, {findings, plural, one {# erreur} other {# erreurs}}.',
    unreviewed:
      'Ce total comprend {count, plural, one {# remarque pas encore vérifiée} other {# remarques pas encore vérifiées}}.',
    misses:
      'Dans de vrais textes d’apprenants en {language}, Calque laisse passer environ {missed} sur 10 des corrections d’ordre des mots que ferait un correcteur : ces chiffres sont donc sous-estimés.',
    unmeasured:
      'Ce que Calque laisse passer dans de vrais textes d’apprenants en {language} n’a pas été mesuré. Attendez-vous à ce que ces chiffres soient sous-estimés.',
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
  },

  worksheet: {
    title: 'Exercices en {language}',
    name: 'Nom',
    date: 'Date',
    instructions: {
      choose: 'Cochez la phrase correcte.',
      order: 'Remettez les mots dans l’ordre.',
      find: 'Chaque phrase contient une erreur. Réécrivez-la correctement.',
    },
    key: 'Corrigé',
    keyNote: 'Une réponse différente du corrigé peut tout de même être correcte.',
    also: 'Également correct :',
  },
};
