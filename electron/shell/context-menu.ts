import { Menu, type BrowserWindow } from 'electron';
import { strings } from '../engine/wording/strings.ts';

const FLAGS = {
  undo: 'canUndo',
  redo: 'canRedo',
  cut: 'canCut',
  copy: 'canCopy',
  paste: 'canPaste',
  selectAll: 'canSelectAll',
} as const;

export const EDITS = Object.keys(FLAGS) as (keyof typeof FLAGS)[];

/** Electron has no right-click menu of its own. */
export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable ? EDITS : (['copy'] as const);
    Menu.buildFromTemplate(
      roles.map((role) => ({ role, label: strings.menu[role], enabled: editFlags[FLAGS[role]] })),
    ).popup({ window });
  });
}
