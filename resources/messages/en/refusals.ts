/** Why Calque will not or cannot do something. */
export const refusals = {
  text: {
    empty: 'The text is empty. Type or paste a sentence.',
    tooLong: 'The text is too long: {length, number} characters, and the limit is {limit, number}.',
    noWords: 'The text has no words in it.',
    neither: 'This looks like neither {native} nor {target}. It may be {found}.',
    notTarget: 'This does not look like {target}. It may be {found}.',
    needsTarget: 'Calque cannot read {native}. Type a sentence in {target} instead.',
    longRun: 'The text runs on for more than {limit, number} characters without a space, so it cannot be prose.',
  },

  languages: {
    unreadable: 'Calque cannot read {language}. It reads {readable}.',
    same: 'Both languages are {language}. Choose two different languages.',
    taken: 'Calque already has {language} ({code}).',
    unknownNative: '{learner}: Calque does not know “{given}”, and used {native} as the native language.',
  },

  file: {
    notSaved: '{name} could not be saved: {cause}.',
    tooLarge: '{name} is larger than {megabytes} MB.',
    unpacksTooLarge: '{name} unpacks to more than {megabytes} MB of text.',
    notText: '{name} is not a kind of file that Calque reads. Save it as docx, PDF or plain text first.',
    damaged: '{name} is not {kind}, or is damaged.',
    kinds: {
      epub: 'an EPUB book',
      docx: 'a Word document',
      doc: 'a Word document',
      odt: 'an OpenDocument text',
      rtf: 'an RTF document',
      workbook: 'a spreadsheet',
      zip: 'a zip file',
      pdf: 'a PDF',
    },
    encrypted: '{name} is encrypted. Save a copy without the password or copy protection.',
    scan: '{name} has no text layer: it seems to be a scan or a photo. Ask for the typed document, or run text recognition (OCR) on it first.',
    malformedTable: '{name} is not a well-formed table: a quotation mark in row {row} is never closed.',
    tooManyCells: 'Row {row} of {name} has more cells than there are headings. Put its text in quotation marks.',
    noRows: '{name} has no rows with a learner and a text.',
    tooLong: '{name} is too long: the limit is {limit, number} characters.',
    tooIntricate: '{name} has too many paragraphs or too much formatting. Save it as plain text first.',
    tooManyRows: '{name} has more than {limit, number} rows. Split it into several files.',
    tooManyFiles: '{name} holds more than {limit, number} files. Add one class at a time.',
    noFiles: '{name} holds no files.',
    photo:
      '{name} is a photo or a scan, and Calque reads only typed text. Ask for the document, or copy the text out with text recognition (OCR) and paste it.',
    link: '{name} is only a link to Google Drive. Download the document or its folder from there.',
    row: 'Row {row}',
    emptyRow: '{learner} has no text in row {row} of {name}.',
    unreadSheet: 'The sheet “{sheet}” of {name} was left out. To have it read, head its columns “learner” and “text”.',
    unreadTable: 'The table {name} was left out. Add it by itself to choose its columns.',
  },

  causes: {
    full: 'the disk is full',
    forbidden: 'access is not allowed',
    busy: 'another program is using it',
    misplaced: 'the folder is missing, or its name is taken',
    disk: 'the disk does not respond',
  },

  conllu: {
    invalid: 'Line {line} of {name} is not valid CoNLL-U: {problem}.',
    columns: 'expected 10 columns separated by tabs, found {found}',
    number: 'expected word number {expected}, found “{found}”',
    tag: '“{tag}” is not a Universal Dependencies word class',
    head: 'the head “{head}” is not a word of this sentence',
    circle: 'its heads form a circle',
    range: '“{range}” names no words of this sentence',
  },

  training: {
    otherLanguage: '{name} seems to be in {found}, not {language}.',
    cannotTag: 'Calque cannot tag {language}, so it cannot learn from {name}. Give it a CoNLL-U file instead.',
    tooSmall: 'The corpus is too small: {words} words in {names}, and at least {least} are needed.',
    noLearnersTexts: 'Choose the learners’ texts first.',
    running: 'A model is already being trained for this pair.',
    noModel: 'There is no model “{id}”. It may have been deleted.',
  },

  exercises: {
    nothingSaved: 'Nothing saved there has a sentence to practise yet.',
    noMistakes:
      'None of these sentences invites such a mistake from a speaker of this language. Try other sentences or settings.',
  },

  lessons: {
    gone: 'There is no such lesson. It may have been undone already.',
    unchanged: 'The correction is the same as the sentence.',
    notInSentence: '“{word}” is not in this sentence.',
    otherLetters: 'A split keeps the letters of the sentence, and changes only where the spaces are.',
    tooMany: 'This pair has {limit, number} lessons, which is the limit. Undo some first.',
  },

  translator: {
    none: 'Calque knows of no model to download from {native} into {target}. You can choose a folder that holds one.',
    unreachable: 'The model hub cannot be reached ({cause}). Try again: a download goes on from where it stopped.',
    busy: 'A model is already being downloaded for this pair.',
    notAModel: '{folder} is not a translation model in ONNX form: it has no {file}.',
    otherPair: 'This model does not translate from {native} into {target}.',
    notChosen: 'This pair has no translation model.',
    noRuntime:
      'Translation models cannot run here, because Transformers.js is missing or does not load. It does not on an Intel Mac, and on Windows it needs the Visual C++ runtime.',
    failed: 'The translation model did not run ({cause}).',
    gone: 'The model hub does not offer {name}.',
    silent: 'it does not answer',
    intercepted: 'something else answered, perhaps the network’s filter',
    damaged: '{file} arrived damaged, and has been deleted. Try the download again.',
  },

  storage: {
    gone: 'That entry is no longer in the library.',
    cannotWrite: 'Calque cannot write to {folder} ({cause}). Nothing was changed.',
    damaged: 'The database was damaged, and has been set aside as {file}. A backup can be restored from the Library.',
    notABackup: 'This is not a Calque backup, or it is damaged. Nothing was changed.',
    foreign: 'The database is not one of Calque’s. It is untouched.',
    newer: 'The database was written by a newer version of Calque. It is untouched; update Calque to open it.',
    pack: 'The pack {file} is missing or damaged. Install Calque again.',
    model: 'The model in {folder} is missing or damaged. Install Calque again.',
    noRuntime:
      'Calque cannot start ONNX Runtime, which reads the texts ({cause}). Close other programs, or install Calque again.',
  },

  workerDied: 'A background process stopped unexpectedly. Nothing was lost; please try again.',
  unreachable: 'Calque is no longer running. Your text is still here; copy it before you start Calque again.',
} as const;
