import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: 'Wortstellung auf {target} für Lernende mit der Muttersprache {native}',
    intro: 'Die Unterschiede, die am ehesten zu Fehlern führen, die schwerwiegendsten zuerst.',
    footer: 'Mit Calque aus ausgezählten Sätzen erstellt. Die Beispiele stammen von einem Sprachmodell.',
  },

  report: {
    title: 'Fehler in „{name}“',
    summary:
      '{essays, plural, one {# Text} other {# Texte}}, {words, plural, one {# Wort} other {# Wörter}}, {findings, plural, one {# Fehler} other {# Fehler}}.',
    unreviewed:
      '{count, plural, one {# noch nicht geprüfter Befund ist} other {# noch nicht geprüfte Befunde sind}} mitgezählt.',
    misses:
      'In echten Lernertexten auf {language} übersieht Calque etwa {missed} von 10 Korrekturen der Wortstellung, die eine Lehrkraft vornehmen würde. Diese Zahlen sind daher zu niedrig.',
    unmeasured:
      'Wie viel Calque in echten Lernertexten auf {language} übersieht, wurde nicht gemessen. Rechnen Sie damit, dass diese Zahlen zu niedrig sind.',
    teachNext: 'Als Nächstes behandeln',
    reach: '{count, plural, one {# Fehler} other {# Fehler}} bei {learners, plural, one {# Person} other {# Personen}}',
    expectedOnly: 'Noch nicht aufgetreten, aber bei diesen Lernenden zu erwarten',
    byConstruction: 'Nach Konstruktion',
    construction: 'Konstruktion',
    found: 'Gefundene Fehler',
    expected: 'Nach den Muttersprachen zu erwarten',
    byLearner: 'Nach Lernenden',
    learner: 'Lernende/r',
    native: 'Spricht',
    rate: 'Je 100 Wörter',
    progress: 'Verlauf',
    progressLabel: 'Fehler je 100 Wörter, Text für Text: {rates}',
    sentencesByConstruction: 'Die Sätze, nach Konstruktion',
    sentencesByLearner: 'Die Sätze, nach Lernenden',
  },

  worksheet: {
    title: 'Übungen: {language}',
    name: 'Name',
    date: 'Datum',
    instructions: {
      choose: 'Kreuzen Sie den richtigen Satz an.',
      order: 'Bringen Sie die Wörter in die richtige Reihenfolge.',
      find: 'Jeder Satz enthält einen Fehler. Schreiben Sie den Satz richtig auf.',
    },
    key: 'Lösungen',
    keyNote: 'Eine Antwort, die von der Lösung abweicht, kann trotzdem richtig sein.',
    also: 'Auch richtig:',
  },
};
