import type { pairModel as english } from '../en/pair-model.ts';
import type { Translated } from '../translated.ts';

export const pairModel: Translated<typeof english> = {
  intro: 'Ce que vos élèves risquent de manquer le plus souvent vient en premier.',
  orderOnly: 'Seulement l’ordre des mots',
  builtIn: 'Le modèle intégré est utilisé. Il a appris de recueils publics de rédactions corrigées.',
  willLearn:
    'Il apprendra aussi de votre classe, dès que vous aurez confirmé {needed} erreurs d’élèves dont la langue est : {native}.',
  learned:
    'Ce modèle a appris de {mistakes, plural, one {# erreur confirmée} other {# erreurs confirmées}} par vous, dans {essays, plural, one {# rédaction} other {# rédactions}} d’élèves dont la langue est : {native}. Il ne garde aucune de leurs phrases.',
  useBuiltIn: 'Utiliser le modèle intégré',
  useLearned: 'Apprendre de ma classe',
  made: '{count, plural, one {# fois} other {# fois}} dans votre classe',
  noTraps: 'Calque ne voit ici aucun piège pour qui parle {native}.',
  points: {
    articles: 'Noms avec un article',
    subjects: 'Pronoms sujets exprimés',
    copulas: 'Attributs avec un verbe « être »',
    cases: 'Noms à un autre cas que celui du sujet',
    genders: 'Noms qui ont un genre',
    plurals: 'Noms marqués au pluriel',
    tenses: 'Verbes qui marquent un temps',
  },
};
