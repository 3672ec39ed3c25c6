import type { refusals as english } from '../en/refusals.ts';
import type { Translated } from '../translated.ts';

export const refusals: Translated<typeof english> = {
  text: {
    empty: 'Der Text ist leer. Geben Sie einen Satz ein oder fügen Sie einen ein.',
    tooLong: 'Der Text ist zu lang: Er hat {length, number} Zeichen, die Obergrenze ist {limit, number}.',
    noWords: 'Der Text enthält keine Wörter.',
    neither: 'Das sieht weder nach {native} noch nach {target} aus. Vielleicht ist es {found}.',
    notTarget: 'Das sieht nicht nach {target} aus. Vielleicht ist es {found}.',
    needsTarget: 'Calque kann {native} nicht lesen. Geben Sie stattdessen einen Satz auf {target} ein.',
    longRun: 'Der Text hat mehr als {limit, number} Zeichen ohne Leerzeichen und ist daher kein Fließtext.',
  },

  languages: {
    unreadable: 'Calque kann {language} nicht lesen. Es liest {readable}.',
    same: 'Beide Sprachen sind {language}. Wählen Sie zwei verschiedene Sprachen.',
    taken: '{language} ({code}) gibt es in Calque bereits.',
    unknownNative: '{learner}: Calque kennt „{given}“ nicht und hat {native} als Muttersprache verwendet.',
  },

  file: {
    notSaved: '{name} konnte nicht gespeichert werden: {cause}.',
    tooLarge: '{name} ist größer als {megabytes} MB.',
    unpacksTooLarge: '{name} ergibt entpackt mehr als {megabytes} MB Text.',
    notText: 'Calque liest diese Art von Datei nicht: {name}. Speichern Sie sie zuerst als docx, PDF oder reinen Text.',
    damaged: '{name} liegt nicht als {kind} vor oder ist beschädigt.',
    kinds: {
      epub: 'EPUB-Buch',
      docx: 'Word-Dokument',
      doc: 'Word-Dokument',
      odt: 'OpenDocument-Text',
      rtf: 'RTF-Dokument',
      workbook: 'Arbeitsmappe',
      zip: 'ZIP-Datei',
      pdf: 'PDF',
    },
    encrypted: '{name} ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort oder Kopierschutz.',
    scan: '{name} hat keine Textebene und ist wohl ein Scan oder Foto. Bitten Sie um das getippte Dokument, oder wenden Sie zuerst eine Texterkennung (OCR) an.',
    malformedTable:
      '{name} ist keine wohlgeformte Tabelle: Ein Anführungszeichen in Zeile {row} wird nicht geschlossen.',
    tooManyCells:
      'Zeile {row} von {name} hat mehr Zellen, als es Überschriften gibt. Setzen Sie ihren Text in Anführungszeichen.',
    noRows: '{name} enthält keine Zeile mit einem Namen und einem Text.',
    tooLong: '{name} ist zu lang: Die Grenze liegt bei {limit, number} Zeichen.',
    tooIntricate: '{name} hat zu viele Absätze oder Formatierungen. Speichern Sie die Datei zuerst als reinen Text.',
    tooManyRows: '{name} hat mehr als {limit, number} Zeilen. Teilen Sie die Datei auf.',
    tooManyFiles: '{name} enthält mehr als {limit, number} Dateien. Fügen Sie eine Klasse nach der anderen hinzu.',
    noFiles: '{name} enthält keine Dateien.',
    photo:
      '{name} ist ein Foto oder Scan, und Calque liest nur getippten Text. Bitten Sie um das Dokument, oder gewinnen Sie den Text mit einer Texterkennung (OCR) und fügen Sie ihn ein.',
    link: '{name} ist nur ein Link zu Google Drive. Laden Sie das Dokument oder seinen Ordner dort herunter.',
    row: 'Zeile {row}',
    emptyRow: '{learner} hat in Zeile {row} von {name} keinen Text.',
    unreadSheet:
      'Das Blatt „{sheet}“ von {name} wurde ausgelassen. Damit es gelesen wird, nennen Sie seine Spalten „Name“ und „Text“.',
    unreadTable: 'Die Tabelle {name} wurde ausgelassen. Fügen Sie sie einzeln hinzu, um ihre Spalten zu wählen.',
    unusable: '{name} lässt sich nicht verwenden: {cause}.',
  },

  causes: {
    full: 'der Datenträger ist voll',
    forbidden: 'der Zugriff ist nicht erlaubt',
    busy: 'ein anderes Programm greift darauf zu',
    misplaced: 'der Ordner fehlt, oder sein Name ist vergeben',
    disk: 'der Datenträger antwortet nicht',
    database: 'ein Fehler in Calque',
  },

  invalid: {
    empty: '„{field}“ ist leer.',
    tooLong: '„{field}“ ist zu lang: Die Grenze liegt bei {limit, number} Zeichen.',
    tooMany: '„{field}“ hat zu viele Einträge: Die Grenze liegt bei {limit, number}.',
    tooHigh: '„{field}“ darf höchstens {limit, number} sein.',
    tooLow: '„{field}“ muss mindestens {limit, number} sein.',
    notNumber: '„{field}“ muss eine ganze Zahl sein.',
    code: '„{field}“ muss ein Sprachcode wie „hu“ oder „de-ch“ sein.',
    other: '„{field}“ fehlt oder ist keiner der möglichen Werte.',
  },

  fields: {
    request: 'Anfrage',
    learner: 'Lernende Person',
    name: 'Name',
    className: 'Klasse',
    assignment: 'Aufgabe',
    title: 'Titel',
    text: 'Text',
    sentence: 'Satz',
    corrected: 'Korrektur',
    replacement: 'Korrektur',
    comment: 'Kommentar',
    notes: 'Notizen',
    tags: 'Schlagwörter',
    search: 'Suche',
    answer: 'Antwort',
    native: 'Muttersprache',
    target: 'Zielsprache',
    code: 'Code',
    folder: 'Ordner',
    files: 'Dateien',
    kinds: 'Arten',
    count: 'Anzahl',
  },

  conllu: {
    invalid: 'Zeile {line} von {name} ist kein gültiges CoNLL-U: {problem}.',
    columns: '10 durch Tabulatoren getrennte Spalten erwartet, {found} gefunden',
    number: 'Wortnummer {expected} erwartet, „{found}“ gefunden',
    tag: '„{tag}“ ist keine Wortart nach Universal Dependencies',
    head: 'Der Kopf „{head}“ ist kein Wort dieses Satzes',
    circle: 'Die Köpfe bilden einen Kreis',
    range: '„{range}“ bezeichnet keine Wörter dieses Satzes',
  },

  training: {
    otherLanguage: 'Die Sprache von {name} ist anscheinend nicht {language}, sondern {found}.',
    cannotTag:
      'Calque kann für {language} keine Wortarten bestimmen und daher nicht aus {name} lernen. Verwenden Sie stattdessen eine CoNLL-U-Datei.',
    tooSmall:
      'Das Korpus ist zu klein: {words, plural, one {# Wort} other {# Wörter}} in {names}, nötig sind mindestens {least, number}.',
    noLearnersTexts: 'Wählen Sie zuerst die Texte der Lernenden aus.',
    running: 'Für dieses Sprachpaar wird bereits ein Modell trainiert.',
    noModel: 'Es gibt kein Modell „{id}“. Vielleicht wurde es gelöscht.',
  },

  exercises: {
    nothingSaved: 'Dort ist noch nichts gespeichert, was einen Satz zum Üben enthält.',
    noMistakes:
      'Keiner dieser Sätze verleitet bei dieser Muttersprache zu einem solchen Fehler. Versuchen Sie es mit anderen Sätzen oder Einstellungen.',
  },

  lessons: {
    gone: 'Diese Lektion gibt es nicht. Vielleicht wurde sie schon rückgängig gemacht.',
    unchanged: 'Die Korrektur ist mit dem Satz identisch.',
    notInSentence: '„{word}“ kommt in diesem Satz nicht vor.',
    otherLetters: 'Beim Trennen bleiben die Buchstaben des Satzes gleich; nur die Leerzeichen ändern sich.',
    tooMany:
      'Dieses Sprachpaar hat {limit, number} Lektionen, mehr sind nicht möglich. Machen Sie zuerst einige rückgängig.',
  },

  translator: {
    none: 'Calque kennt kein Modell zum Herunterladen für {native} → {target}. Sie können einen Ordner mit einem Modell wählen.',
    unreachable:
      'Der Modell-Hub ist nicht erreichbar ({cause}). Versuchen Sie es erneut: Ein Download wird dort fortgesetzt, wo er abbrach.',
    busy: 'Für dieses Sprachpaar wird bereits ein Modell heruntergeladen.',
    notAModel: '{folder} ist kein Übersetzungsmodell im ONNX-Format: {file} fehlt.',
    otherPair: 'Dieses Modell übersetzt nicht von {native} nach {target}.',
    notChosen: 'Dieses Sprachpaar hat kein Übersetzungsmodell.',
    noRuntime:
      'Übersetzungsmodelle laufen hier nicht, weil Transformers.js fehlt oder nicht lädt. Auf einem Intel-Mac lädt es nicht, und unter Windows braucht es die Visual-C++-Laufzeit.',
    failed: 'Das Übersetzungsmodell ließ sich nicht ausführen ({cause}).',
    gone: 'Der Modell-Hub bietet {name} nicht an.',
    silent: 'er antwortet nicht',
    intercepted: 'etwas anderes hat geantwortet, vielleicht der Filter des Netzwerks',
    damaged: '{file} kam beschädigt an und wurde gelöscht. Starten Sie den Download erneut.',
  },

  storage: {
    gone: 'Dieser Eintrag ist nicht mehr in der Bibliothek.',
    cannotWrite: 'Calque kann nicht in {folder} schreiben ({cause}). Es wurde nichts geändert.',
    damaged:
      'Die Datenbank war beschädigt und wurde als {file} beiseitegelegt. In den Einstellungen lässt sich eine Sicherung wiederherstellen.',
    notABackup: 'Das ist keine Sicherung von Calque, oder sie ist beschädigt. Es wurde nichts geändert.',
    foreign: 'Die Datenbank stammt nicht von Calque. Sie wurde nicht verändert.',
    newer:
      'Die Datenbank stammt von einer neueren Version von Calque. Sie wurde nicht verändert; aktualisieren Sie Calque, um sie zu öffnen.',
    pack: 'Das Paket {file} fehlt oder ist beschädigt. Installieren Sie Calque neu.',
    model: 'Das Modell in {folder} fehlt oder ist beschädigt. Installieren Sie Calque neu.',
    noRuntime:
      'Calque kann ONNX Runtime, das die Texte liest, nicht starten ({cause}). Schließen Sie andere Programme, oder installieren Sie Calque neu.',
    taken: 'Dieser Name wird schon verwendet. Wählen Sie einen anderen.',
    failed: 'Die Bibliothek konnte nicht gelesen oder geändert werden: {cause}.',
  },

  workerDied:
    'Ein Hintergrundprozess wurde unerwartet beendet. Es ging nichts verloren; bitte versuchen Sie es noch einmal.',
  unreachable: 'Calque läuft nicht mehr. Ihr Text ist noch da; kopieren Sie ihn, bevor Sie Calque neu starten.',
};
