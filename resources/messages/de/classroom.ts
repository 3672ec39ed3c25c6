import type { classroom as english } from '../en/classroom.ts';
import type { Translated } from '../translated.ts';

export const classroom: Translated<typeof english> = {
  library: {
    search: 'Texte, Titel, Notizen, Schlagwörter und Lernende suchen',
    filters: 'Filtern, sortieren, exportieren',
    from: 'Gespeichert ab',
    until: 'Gespeichert bis',
    onlyPair: 'Nur {pair}',
    exports: { csv: 'Als CSV exportieren', json: 'Als JSON exportieren', anki: 'Für Anki exportieren' },
    empty:
      'Noch ist nichts gespeichert. Hier erscheinen Analysen aus dem Bereich „Satz“ und Aufsätze aus dem Bereich „Unterricht“.',
    noMatch: 'Kein gespeicherter Eintrag passt.',
    more: 'Mehr anzeigen',
    findings: '{count, plural, one {# Befund} other {# Befunde}}',
    unreviewed: '{count} zu prüfen',
    newDraft: 'neue Fassung',
    removeLabel: '„{name}“ löschen',
    removed: 'Gelöscht.',
    asSaved: 'gespeichert am {date}',
    analyseAgain: 'Neu analysieren',
  },

  details: {
    summary: 'Titel, Notizen und Schlagwörter',
    title: 'Titel',
    learner: 'Lernende/r',
    tags: 'Schlagwörter, durch Kommas getrennt',
    notes: 'Notizen',
    erase: 'Alle Texte von {learner} löschen',
    confirmErasure:
      'Alle Texte von {learner} in dieser Klasse aus der Bibliothek und ihren automatischen Sicherungen löschen? Das lässt sich nicht rückgängig machen. Dateien, die Sie anderswo gespeichert haben, bleiben unberührt.',
  },

  backups: {
    title: 'Sichern und wiederherstellen',
    intro:
      'Eine Sicherung ist eine einzige Datei, die alles enthält. Calque bewahrt auch selbst einige auf, neben der Datenbank.',
    save: 'Sicherung speichern',
    restoreFile: 'Aus Datei wiederherstellen',
    restore: 'Wiederherstellen',
    reasons: { daily: 'täglich', migration: 'vor einem Update', restore: 'vor einer Wiederherstellung' },
    confirm: 'Alles in Calque durch diese Sicherung ersetzen? Der jetzige Stand wird vorher gesichert.',
    restored: 'Die Sicherung ist wiederhergestellt.',
    damaged: 'Die Datenbank war beschädigt. Sie wurde als {file} beiseitegelegt, und Calque hat eine neue angelegt.',
    noneAutomatic: 'Es gibt keine automatische Sicherung, aber Sie können unten eine aus einer Datei wiederherstellen.',
    restoreLast: 'Sicherung vom {date} wiederherstellen',
    startAfresh: 'Ohne Wiederherstellung fortfahren',
  },

  classroom: {
    class: 'Klasse',
    firstClass: 'Klasse {language}',
    newClass: 'Neue Klasse',
    start: 'Anlegen',
    tabs: { texts: 'Texte', report: 'Bericht', lesson: 'Vor der Stunde' },
    empty: 'Diese Klasse hat noch keine Texte.',
    next: 'Weiter: {learner}',
  },

  importing: {
    files: 'Aufsätze hier ablegen oder auswählen',
    hint: 'Eine txt-, docx- oder PDF-Datei trägt den Namen der Person, die den Text geschrieben hat. Eine csv- oder xlsx-Datei hat eine Zeile pro Person, mit den Spalten „learner“, „text“ und, falls die Muttersprache nicht {native} ist, „native“.',
    paste: 'Oder einen Text einfügen',
    add: 'Text hinzufügen',
    progress: 'Texte werden geprüft',
    outcome:
      '{added, plural, one {# Text} other {# Texte}} hinzugefügt{repeated, plural, =0 {} other {; # bereits vorhanden}}.',
  },

  columns: {
    question: 'Welche Spalte von {file} enthält was?',
    learner: 'Name der/des Lernenden',
    text: 'Text',
    native: 'Muttersprache',
    use: 'Diese Spalten verwenden',
    skip: 'Datei überspringen',
  },

  review: {
    findings: 'Befunde',
    none: 'Keine Probleme gefunden.',
    accepted: { action: 'Annehmen', done: 'Angenommen' },
    dismissed: { action: 'Verwerfen', done: 'Verworfen' },
    added: 'Von Ihnen ergänzt',
    keys: 'Tasten: A nimmt an, D verwirft, U macht rückgängig, J und K blättern. Ein Befund zählt, bis er verworfen wird.',
    addTitle: 'Ergänzen, was Calque übersehen hat',
    sentence: 'Satz',
    shouldRead: 'Er muss lauten',
    add: 'Befund hinzufügen',
  },

  drafts: { title: 'Seit der letzten Fassung', gone: 'Nicht mehr markiert', still: 'Noch vorhanden', new: 'Neu' },

  reading: {
    box: 'Einen Lesetext einfügen',
    hardest: 'Wo diese Klasse am ehesten Fehler macht',
    none: 'Kein Satz hier verleitet diese Klasse zu einem Wortstellungsfehler',
    speakers: 'Muttersprache {languages}',
  },

  exercises: {
    intro: 'Auf Grundlage der Fehler, die Lernende mit der Muttersprache {native} auf {target} machen.',
    source: 'Quelle der Sätze',
    sources: { examples: 'Calques Beispiele', text: 'Ein Text, den ich einfüge', library: 'Die ganze Bibliothek' },
    fromClass: 'Fehler aus „{name}“',
    count: 'Höchstens',
    kinds: { choose: 'Richtigen Satz wählen', order: 'Wörter ordnen', find: 'Fehler finden' },
    prompts: {
      choose: 'Welcher Satz ist richtig?',
      order: 'Bringen Sie die Wörter in die richtige Reihenfolge.',
      find: 'Welches Wort steht an der falschen Stelle?',
      findForm: 'Welches Wort ist falsch geschrieben?',
    },
    practise: 'Üben',
    worksheet: 'Arbeitsblatt erstellen',
    progress: 'Erledigte Übungen',
    check: 'Prüfen',
    clear: 'Von vorn',
    outcomes: {
      right: 'Richtig.',
      'also-right': 'Diese Reihenfolge geht auch. Gedacht hatten wir an die folgende.',
      wrong: 'Nicht ganz. Diese Aufgabe kommt noch einmal.',
    },
    next: 'Weiter',
    finished: 'Fertig: {right} von {total} auf Anhieb richtig. Was nicht gestimmt hat, kommt nächstes Mal zuerst.',
  },
};
