import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: '{target} für Lernende mit der Muttersprache {native}',
    intro: 'Die Unterschiede, die am ehesten zu Fehlern führen, die schwerwiegendsten zuerst.',
    footer: 'Mit Calque aus ausgezählten Sätzen erstellt. Die Beispiele stammen von einem Sprachmodell.',
  },

  report: {
    title: 'Fehler in „{name}“',
    summary:
      '{essays, plural, one {# Text} other {# Texte}}, {words, plural, one {# Wort} other {# Wörter}}, {findings, plural, one {# Fehler} other {# Fehler}}.',
    unreviewed:
      '{count, plural, one {Ein Text ist} other {# Texte sind}} noch nicht geprüft. Dort zählen nur Calques Befunde, und Calque übersieht Fehler.',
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
    byKind: 'Nach Fehlerart',
    kind: 'Fehlerart',
    learners: 'Lernende',
    numbered: 'Person {number}',
  },

  worksheet: {
    title: 'Übungen: {language}',
    name: 'Name',
    date: 'Datum',
    instructions: {
      choose: 'Kreuzen Sie den richtigen Satz an.',
      order: 'Setzen Sie die Wörter in der richtigen Reihenfolge in die Lücke.',
      find: 'Jeder Satz enthält einen Fehler. Schreiben Sie den Satz richtig auf.',
    },
    key: 'Lösungen',
    also: 'Auch richtig:',
    underlined: 'Wo Wörter unterstrichen sind, ändern Sie nur diese.',
  },

  feedback: {
    title: 'Rückmeldung',
    author: 'Lehrkraft',
    tasks: {
      underlines: 'Finden Sie heraus, was an den unterstrichenen Wörtern falsch ist, und verbessern Sie sie.',
      codes: 'Verbessern Sie die unterstrichenen Wörter. Das Kürzel nennt jeweils die Fehlerart.',
      corrections: 'Jede Nummer verweist auf eine Anmerkung weiter unten.',
    },
    nothingMarked: 'Es sind keine Fehler angestrichen.',
    comment: 'Kommentar der Lehrkraft',
    workOn: 'Daran sollten Sie arbeiten',
    times: '{count, plural, one {einmal} other {#-mal}}',
    notes: 'Anmerkungen',
    insert: '„{words}“ ergänzen',
    leaveOut: '„{words}“ streichen',
  },
};
