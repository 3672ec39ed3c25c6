import type { refusals as english } from '../en/refusals.ts';
import type { Translated } from '../translated.ts';

export const refusals: Translated<typeof english> = {
  text: {
    empty: 'Le texte est vide. Écrivez ou collez une phrase.',
    tooLong: 'Le texte est trop long : {length, number} caractères, pour une limite de {limit, number}.',
    noWords: 'Le texte ne contient aucun mot.',
    neither: 'Ce texte ne semble être ni en {native} ni en {target}. Il est peut-être écrit en {found}.',
    notTarget: 'Ce texte ne semble pas être en {target}. Il est peut-être écrit en {found}.',
    needsTarget: 'Calque ne sait pas lire les textes en {native}. Écrivez plutôt une phrase en {target}.',
    longRun: 'Le texte enchaîne plus de {limit, number} caractères sans espace : ce n’est pas de la prose.',
  },

  languages: {
    unreadable: 'Calque ne sait pas lire les textes en {language}. Il lit les textes en {readable}.',
    same: 'Les deux langues sont identiques ({language}). Choisissez deux langues différentes.',
    taken: 'Calque a déjà cette langue : {language} ({code}).',
    unknownNative: '{learner} : Calque ne connaît pas « {given} » et a retenu « {native} » comme langue maternelle.',
  },

  file: {
    notSaved: 'Impossible d’enregistrer {name} : {cause}.',
    tooLarge: '{name} dépasse {megabytes} Mo.',
    unpacksTooLarge: 'Une fois décompressé, {name} contient plus de {megabytes} Mo de texte.',
    notText: 'Calque ne lit pas ce type de fichier : {name}. Enregistrez-le d’abord en docx, en PDF ou en texte brut.',
    damaged: '{name} n’est pas {kind}, ou est endommagé.',
    kinds: {
      epub: 'un livre EPUB',
      docx: 'un document Word',
      doc: 'un document Word',
      odt: 'un texte OpenDocument',
      rtf: 'un document RTF',
      workbook: 'un classeur',
      zip: 'un fichier zip',
      pdf: 'un PDF',
    },
    encrypted: '{name} est chiffré. Enregistrez-en une copie sans mot de passe ni protection contre la copie.',
    scan: '{name} ne contient pas de texte : c’est sans doute un scan ou une photo. Demandez le document saisi, ou appliquez-lui d’abord la reconnaissance de caractères (OCR).',
    malformedTable: '{name} n’est pas un tableau bien formé : un guillemet de la ligne {row} n’est jamais refermé.',
    tooManyCells:
      'La ligne {row} du fichier {name} a plus de cellules qu’il n’y a d’en-têtes. Mettez son texte entre guillemets droits.',
    noRows: '{name} n’a aucune ligne avec un apprenant et un texte.',
    tooLong: '{name} est trop long : la limite est de {limit, number} caractères.',
    tooIntricate: '{name} a trop de paragraphes ou de mise en forme. Enregistrez-le d’abord en texte brut.',
    tooManyRows: '{name} a plus de {limit, number} lignes. Répartissez-les dans plusieurs fichiers.',
    tooManyFiles: '{name} contient plus de {limit, number} fichiers. Ajoutez une classe à la fois.',
    noFiles: '{name} ne contient aucun fichier.',
    photo:
      '{name} est une photo ou un scan, et Calque ne lit que le texte saisi. Demandez le document, ou extrayez le texte par reconnaissance de caractères (OCR) et collez-le.',
    link: '{name} n’est qu’un lien vers Google Drive. Téléchargez-y le document ou son dossier.',
    row: 'Ligne {row}',
    emptyRow: '{learner} n’a pas de texte à la ligne {row} de {name}.',
    unreadSheet:
      'La feuille « {sheet} » de {name} a été ignorée. Pour qu’elle soit lue, intitulez ses colonnes « élève » et « texte ».',
    unreadTable: 'Le tableau {name} a été ignoré. Ajoutez-le seul pour choisir ses colonnes.',
    unusable: 'Impossible d’utiliser {name} : {cause}.',
  },

  causes: {
    full: 'le disque est plein',
    forbidden: 'l’accès n’est pas autorisé',
    busy: 'un autre programme l’utilise',
    misplaced: 'le dossier est introuvable, ou son nom est déjà pris',
    disk: 'le disque ne répond pas',
    database: 'une erreur de Calque',
  },

  invalid: {
    empty: '« {field} » est vide.',
    tooLong: '« {field} » est trop long : la limite est de {limit, number} caractères.',
    tooMany: '« {field} » a trop d’éléments : la limite est de {limit, number}.',
    tooHigh: '« {field} » ne peut pas dépasser {limit, number}.',
    tooLow: '« {field} » doit valoir au moins {limit, number}.',
    notNumber: '« {field} » doit être un nombre entier.',
    code: '« {field} » doit être un code de langue, comme « hu » ou « de-ch ».',
    other: '« {field} » manque, ou n’est pas une des valeurs possibles.',
  },

  fields: {
    request: 'Demande',
    learner: 'Élève',
    name: 'Nom',
    className: 'Classe',
    assignment: 'Devoir',
    title: 'Titre',
    text: 'Texte',
    sentence: 'Phrase',
    corrected: 'Correction',
    replacement: 'Correction',
    comment: 'Commentaire',
    notes: 'Notes',
    tags: 'Étiquettes',
    search: 'Recherche',
    answer: 'Réponse',
    native: 'Langue maternelle',
    target: 'Langue cible',
    code: 'Code',
    folder: 'Dossier',
    files: 'Fichiers',
    kinds: 'Types',
    count: 'Nombre',
  },

  conllu: {
    invalid: 'La ligne {line} du fichier {name} n’est pas du CoNLL-U valide : {problem}.',
    columns: 'il faut 10 colonnes séparées par des tabulations, et il y en a {found}',
    number: 'le numéro de mot attendu est {expected}, et non « {found} »',
    tag: '« {tag} » n’est pas une classe de mots Universal Dependencies',
    head: 'la tête « {head} » n’est pas un mot de cette phrase',
    circle: 'ses têtes forment un cycle',
    range: '« {range} » ne désigne aucun mot de cette phrase',
  },

  training: {
    otherLanguage: '{name} semble être écrit en {found}, et non en {language}.',
    cannotTag:
      'Calque ne sait pas étiqueter les textes en {language} et ne peut donc rien apprendre du fichier {name}. Donnez-lui plutôt un fichier CoNLL-U.',
    tooSmall:
      'Le corpus est trop petit : {words, plural, one {# mot} other {# mots}} dans {names}, alors qu’il en faut au moins {least, number}.',
    noLearnersTexts: 'Choisissez d’abord les textes des apprenants.',
    running: 'Un modèle est déjà en cours d’entraînement pour cette paire.',
    noModel: 'Il n’y a pas de modèle « {id} ». Il a peut-être été supprimé.',
  },

  exercises: {
    nothingSaved: 'Ce qui y est enregistré ne contient pas encore de phrase à travailler.',
    noMistakes:
      'Aucune de ces phrases n’expose à une telle erreur une personne qui parle cette langue. Essayez d’autres phrases ou d’autres réglages.',
  },

  lessons: {
    gone: 'Cette leçon n’existe pas. Elle a peut-être déjà été annulée.',
    unchanged: 'La correction est identique à la phrase.',
    notInSentence: '« {word} » ne figure pas dans cette phrase.',
    otherLetters: 'Un découpage garde les lettres de la phrase et ne change que la place des espaces.',
    tooMany: 'Cette paire a atteint la limite de {limit, number} leçons. Annulez-en d’abord quelques-unes.',
  },

  translator: {
    none: 'Calque ne connaît aucun modèle à télécharger pour la paire {native} → {target}. Vous pouvez choisir un dossier qui en contient un.',
    unreachable:
      'Le dépôt de modèles est inaccessible ({cause}). Réessayez : un téléchargement reprend là où il s’est arrêté.',
    busy: 'Un modèle est déjà en cours de téléchargement pour cette paire.',
    notAModel: '{folder} n’est pas un modèle de traduction au format ONNX : il y manque {file}.',
    otherPair: 'Ce modèle ne traduit pas dans le sens {native} → {target}.',
    notChosen: 'Cette paire n’a pas de modèle de traduction.',
    noRuntime:
      'Les modèles de traduction ne peuvent pas fonctionner ici : Transformers.js est absent ou ne se charge pas. Il ne se charge pas sur un Mac Intel, et sous Windows il lui faut le runtime Visual C++.',
    failed: 'Le modèle de traduction n’a pas fonctionné ({cause}).',
    gone: 'Le dépôt de modèles ne propose pas {name}.',
    silent: 'il ne répond pas',
    intercepted: 'autre chose a répondu, peut-être le filtre du réseau',
    damaged: '{file} est arrivé endommagé et a été supprimé. Relancez le téléchargement.',
  },

  storage: {
    gone: 'Cet élément n’est plus dans la bibliothèque.',
    cannotWrite: 'Calque ne peut pas écrire dans {folder} ({cause}). Rien n’a été modifié.',
    damaged:
      'La base de données était endommagée et a été mise de côté sous le nom {file}. Une sauvegarde peut être restaurée depuis les Réglages.',
    notABackup: 'Ce n’est pas une sauvegarde de Calque, ou elle est endommagée. Rien n’a été modifié.',
    foreign: 'Cette base de données n’est pas une base de Calque. Elle n’a pas été modifiée.',
    newer:
      'La base de données a été écrite par une version plus récente de Calque. Elle n’a pas été modifiée ; mettez Calque à jour pour l’ouvrir.',
    pack: 'Le paquet {file} est manquant ou endommagé. Réinstallez Calque.',
    model: 'Le modèle dans {folder} est absent ou endommagé. Réinstallez Calque.',
    noRuntime:
      'Calque ne peut pas démarrer ONNX Runtime, qui lit les textes ({cause}). Fermez d’autres programmes, ou réinstallez Calque.',
    taken: 'Ce nom est déjà utilisé. Choisissez-en un autre.',
    failed: 'La bibliothèque n’a pas pu être lue ou modifiée : {cause}.',
  },

  workerDied: 'Un processus d’arrière-plan s’est arrêté de façon inattendue. Rien n’a été perdu ; veuillez réessayer.',
  unreachable: 'Calque n’est plus en marche. Votre texte est toujours là ; copiez-le avant de relancer Calque.',
};
