import type { pairModel as english } from '../en/pair-model.ts';
import type { Translated } from '../translated.ts';

export const pairModel: Translated<typeof english> = {
  intro: 'Was Ihre Lernenden voraussichtlich am häufigsten falsch machen, steht oben.',
  orderOnly: 'Nur Wortstellung',
  builtIn: 'Das eingebaute Modell wird verwendet. Es hat aus öffentlichen Sammlungen korrigierter Aufsätze gelernt.',
  willLearn:
    'Es lernt auch von Ihrer Klasse, sobald Sie {needed} Fehler von Lernenden mit der Erstsprache {native} bestätigt haben.',
  learned:
    'Dieses Modell hat aus {mistakes, plural, one {# Fehler} other {# Fehlern}} gelernt, die Sie in {essays, plural, one {# Aufsatz} other {# Aufsätzen}} von Lernenden mit der Erstsprache {native} bestätigt haben. Es speichert keinen ihrer Sätze.',
  useBuiltIn: 'Eingebautes Modell verwenden',
  useLearned: 'Von meiner Klasse lernen',
  made: '{count, plural, one {#-mal} other {#-mal}} in Ihrer Klasse',
  noTraps: 'Calque sieht hier keine Falle für Lernende mit der Erstsprache {native}.',
  points: {
    articles: 'Nomen mit Artikel',
    subjects: 'Subjektpronomen, die ausgesprochen werden',
    copulas: 'Prädikative mit dem Verb „sein“',
    cases: 'Nomen in einem anderen Fall als das Subjekt',
    genders: 'Nomen mit Genus',
    plurals: 'Nomen mit Pluralform',
    tenses: 'Verben mit Zeitform',
  },
};
