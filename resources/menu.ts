/** The menu entries that Electron does not name itself. */
export const MENU_LABELS = {
  file: 'File',
  view: 'View',
  save: 'Save Analysis',
  sentence: 'Sentence',
  differences: 'Differences',
  library: 'Library',
  classroom: 'Classroom',
  exercises: 'Exercises',
};
