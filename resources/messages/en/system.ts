/** Menus, saving and printing, and the translation model. */
export const system = {
  menu: { file: 'File', view: 'View', save: 'Save Analysis' },
  sheet: { print: 'Print', save: 'Save as a web page' },
  translation: {
    title: 'In {target}',
    box: 'The sentence in {target}',
    needed: 'To see the likely mistakes, Calque needs the sentence in {target}. Type it here.',
    machine: 'Machine translation',
    machineNote: 'A machine made this, and it may be wrong. You can edit it.',
    working: 'Translating…',
    again: 'Translate again',
    model: 'Translation model',
    intro:
      'A translation model can write this sentence for you. It runs on this computer. Asking for it and downloading it are the only times that Calque uses the network, and no text is sent.',
    lookUp: 'Look for a model on the hub',
    download: 'Download {name} ({megabytes} MB)',
    downloading: 'Downloading the model',
    folder: 'Or a folder that holds one',
    browse: 'Choose…',
    useFolder: 'Use this folder',
    inUse: 'In use: {name}',
    remove: 'Remove the model',
  },
} as const;
