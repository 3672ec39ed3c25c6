import type { system as english } from '../en/system.ts';
import type { Translated } from '../translated.ts';

export const system: Translated<typeof english> = {
  menu: {
    file: 'Fichier',
    view: 'Affichage',
    save: 'Enregistrer l’analyse',
    edit: 'Édition',
    undo: 'Annuler',
    redo: 'Rétablir',
    cut: 'Couper',
    copy: 'Copier',
    paste: 'Coller',
    selectAll: 'Tout sélectionner',
    saveAs: 'Enregistrer sous',
  },
  sheet: { print: 'Imprimer', save: 'Enregistrer en page web' },
  translation: {
    title: 'En {target}',
    box: 'La phrase en {target}',
    needed: 'Pour montrer les erreurs probables, Calque a besoin de la phrase en {target}. Écrivez-la ici.',
    machine: 'Traduction automatique',
    machineNote: 'Cette traduction vient d’une machine et peut être fausse. Vous pouvez la modifier.',
    working: 'Traduction…',
    again: 'Retraduire',
    model: 'Modèle de traduction',
    intro:
      'Un modèle de traduction peut écrire cette phrase pour vous. Il fonctionne sur cet ordinateur. Calque n’utilise le réseau que pour le chercher et le télécharger, et aucun texte n’est envoyé.',
    lookUp: 'Chercher un modèle dans le dépôt',
    download: 'Télécharger {name} ({megabytes} Mo)',
    downloading: 'Téléchargement du modèle',
    folder: 'Ou un dossier qui en contient un',
    browse: 'Choisir…',
    useFolder: 'Utiliser ce dossier',
    inUse: 'Modèle utilisé : {name}',
    remove: 'Retirer le modèle',
    asking: 'Interrogation du dépôt…',
    unknown: 'Calque ne connaît aucun modèle à télécharger pour la paire {native} → {target}.',
  },
};
