import { BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { MENU_LABELS } from '../../resources/menu.ts';
import { CHANNELS, type MenuCommand } from '../bridge.ts';

const item = (command: MenuCommand, key: string): MenuItemConstructorOptions => ({
  label: MENU_LABELS[command],
  accelerator: `CmdOrCtrl+${key}`,
  click: () => BrowserWindow.getAllWindows().at(0)?.webContents.send(CHANNELS.menu, command),
});

export function setMenu(): void {
  const isMac = process.platform === 'darwin';
  const separator = { type: 'separator' } as const;
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: MENU_LABELS.file, submenu: [item('save', 'S'), separator, { role: isMac ? 'close' : 'quit' }] },
      { role: 'editMenu' },
      {
        label: MENU_LABELS.view,
        submenu: [
          item('sentence', '1'),
          item('differences', '2'),
          item('library', '3'),
          item('classroom', '4'),
          item('exercises', '5'),
          separator,
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
    ]),
  );
}
