import type { system as english } from '../en/system.ts';
import type { Translated } from '../translated.ts';

export const system: Translated<typeof english> = {
  menu: {
    file: 'Datei',
    view: 'Ansicht',
    save: 'Analyse speichern',
    edit: 'Bearbeiten',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    cut: 'Ausschneiden',
    copy: 'Kopieren',
    paste: 'Einfügen',
    selectAll: 'Alles auswählen',
    saveAs: 'Speichern unter',
  },
  sheet: { print: 'Drucken', save: 'Als Webseite speichern' },
  translation: {
    title: 'Auf {target}',
    box: 'Der Satz auf {target}',
    needed: 'Um die wahrscheinlichen Fehler zu zeigen, braucht Calque den Satz auf {target}. Geben Sie ihn hier ein.',
    machine: 'Maschinelle Übersetzung',
    machineNote: 'Dieser Satz wurde maschinell übersetzt und kann falsch sein. Sie können ihn bearbeiten.',
    working: 'Wird übersetzt …',
    again: 'Neu übersetzen',
    model: 'Übersetzungsmodell',
    intro:
      'Ein Übersetzungsmodell kann diesen Satz für Sie schreiben. Es läuft auf diesem Computer. Nur um es zu suchen und herunterzuladen, greift Calque auf das Internet zu; dabei wird kein Text gesendet.',
    lookUp: 'Im Hub nach einem Modell suchen',
    download: '{name} herunterladen ({megabytes} MB)',
    downloading: 'Modell wird heruntergeladen',
    folder: 'Oder ein Ordner mit einem Modell',
    browse: 'Auswählen …',
    useFolder: 'Diesen Ordner verwenden',
    inUse: 'Aktiv: {name}',
    remove: 'Modell entfernen',
    asking: 'Der Hub wird gefragt …',
    unknown: 'Calque kennt kein Modell zum Herunterladen für {native} → {target}.',
  },
};
