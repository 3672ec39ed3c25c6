import type { classroom as english } from '../en/classroom.ts';
import type { Translated } from '../translated.ts';

export const classroom: Translated<typeof english> = {
  library: {
    search: 'Chercher dans les textes, titres, notes, étiquettes et apprenants',
    filters: 'Filtrer, trier et exporter',
    from: 'Enregistré depuis le',
    until: 'Enregistré jusqu’au',
    onlyPair: 'Seulement {pair}',
    exports: { csv: 'Exporter en CSV', json: 'Exporter en JSON', anki: 'Exporter pour Anki' },
    empty:
      'Rien n’est encore enregistré. Vous trouverez ici les analyses de l’écran Phrase et les rédactions de l’écran Classe.',
    noMatch: 'Aucun élément enregistré ne correspond.',
    more: 'Afficher plus',
    findings: '{count, plural, one {# remarque} other {# remarques}}',
    unreviewed: '{count} à vérifier',
    newDraft: 'nouvelle version',
    removeLabel: 'Supprimer « {name} »',
    removed: 'Supprimé.',
    asSaved: 'enregistré le {date}',
    analyseAgain: 'Réanalyser',
  },

  details: {
    summary: 'Titre, notes et étiquettes',
    title: 'Titre',
    learner: 'Apprenant',
    tags: 'Étiquettes, séparées par des virgules',
    notes: 'Notes',
    erase: 'Effacer tous les textes écrits par {learner}',
    confirmErasure:
      'Effacer de la bibliothèque et de ses sauvegardes automatiques tous les textes écrits par {learner} dans cette classe ? Cette action est irréversible. Les fichiers que vous avez enregistrés ailleurs ne sont pas touchés.',
  },

  backups: {
    title: 'Sauvegarde et restauration',
    intro:
      'Une sauvegarde est un fichier unique qui contient tout. Calque en garde aussi quelques-unes, à côté de la base de données.',
    save: 'Créer une sauvegarde',
    restoreFile: 'Restaurer depuis un fichier',
    restore: 'Restaurer',
    reasons: { daily: 'quotidienne', migration: 'avant une mise à jour', restore: 'avant une restauration' },
    confirm: 'Remplacer tout le contenu de Calque par cette sauvegarde ? Le contenu actuel sera d’abord sauvegardé.',
    restored: 'La sauvegarde est restaurée.',
    damaged:
      'La base de données était endommagée. Elle a été mise de côté sous le nom {file}, et Calque en a créé une nouvelle.',
    noneAutomatic: 'Il n’y a pas de sauvegarde automatique, mais vous pouvez restaurer depuis un fichier ci-dessous.',
    restoreLast: 'Restaurer la sauvegarde du {date}',
    startAfresh: 'Continuer sans restaurer',
  },

  classroom: {
    class: 'Classe',
    firstClass: 'Classe ({language})',
    newClass: 'Nouvelle classe',
    start: 'Créer',
    tabs: { texts: 'Textes', report: 'Bilan', lesson: 'Avant le cours' },
    empty: 'Cette classe n’a pas encore de textes.',
    next: 'Suivant : {learner}',
  },

  importing: {
    files: 'Déposez des rédactions ici, ou choisissez-les',
    hint: 'Un fichier txt, docx ou PDF porte le nom de son apprenant. Un fichier csv ou xlsx a une ligne par apprenant, avec les colonnes learner, text et, si la langue maternelle n’est pas « {native} », native.',
    paste: 'Ou collez un texte',
    add: 'Ajouter le texte',
    progress: 'Vérification des textes',
    outcome:
      '{added, plural, one {# texte ajouté} other {# textes ajoutés}}{repeated, plural, =0 {} one { ; # déjà présent} other { ; # déjà présents}}.',
  },

  columns: {
    question: 'À quoi correspondent les colonnes du fichier {file} ?',
    learner: 'Nom de l’apprenant',
    text: 'Texte',
    native: 'Langue maternelle',
    use: 'Utiliser ces colonnes',
    skip: 'Ignorer ce fichier',
  },

  review: {
    findings: 'Remarques',
    none: 'Aucun problème trouvé.',
    accepted: { action: 'Accepter', done: 'Acceptée' },
    dismissed: { action: 'Écarter', done: 'Écartée' },
    added: 'Ajoutée par vous',
    keys: 'Touches : A accepte, D écarte, U annule, J et K passent d’une remarque à l’autre. Une remarque compte tant qu’elle n’est pas écartée.',
    addTitle: 'Ajouter une erreur que Calque n’a pas vue',
    sentence: 'Phrase',
    shouldRead: 'Elle devrait être',
    add: 'Ajouter la remarque',
  },

  drafts: {
    title: 'Depuis la version précédente',
    gone: 'Ne sont plus signalées',
    still: 'Toujours là',
    new: 'Nouvelles',
  },

  reading: {
    box: 'Collez un texte de lecture',
    hardest: 'Là où cette classe risque le plus de se tromper',
    none: 'Aucune phrase ici n’expose cette classe à une erreur d’ordre des mots',
    speakers: 'Langue maternelle : {languages}',
  },

  exercises: {
    intro: 'Conçus à partir des erreurs que font en {target} les personnes qui parlent {native}.',
    source: 'Source des phrases',
    sources: { examples: 'Les exemples de Calque', text: 'Un texte que je colle', library: 'Toute la bibliothèque' },
    fromClass: 'Erreurs faites dans « {name} »',
    count: 'Au plus',
    kinds: { choose: 'Choisir la bonne phrase', order: 'Remettre les mots dans l’ordre', find: 'Trouver l’erreur' },
    prompts: {
      choose: 'Quelle phrase est correcte ?',
      order: 'Remettez les mots dans l’ordre.',
      find: 'Quel mot est mal placé ?',
      findForm: 'Quel mot est mal écrit ?',
    },
    practise: 'S’exercer',
    worksheet: 'Créer une fiche',
    progress: 'Exercices faits',
    check: 'Vérifier',
    clear: 'Recommencer',
    outcomes: {
      right: 'C’est juste.',
      'also-right': 'Cet ordre convient aussi. Voici celui auquel nous pensions.',
      wrong: 'Pas tout à fait. Cet exercice reviendra.',
    },
    next: 'Suivant',
    finished:
      'Terminé : {right} sur {total} du premier coup. Ce que vous avez manqué viendra en premier la prochaine fois.',
  },
};
