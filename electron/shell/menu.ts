import { Menu, type MenuItemConstructorOptions } from 'electron';
import { CHANNELS, type MenuCommand } from '../bridge.ts';
import { strings } from '../engine/wording/strings.ts';
import { EDITS } from './context-menu.ts';
import { mainWindow } from './window.ts';

const item = (command: MenuCommand, key: string): MenuItemConstructorOptions => ({
  label: command === 'save' ? strings.menu.save : strings.screens[command],
  accelerator: `CmdOrCtrl+${key}`,
  click: () => mainWindow()?.webContents.send(CHANNELS.menu, command),
});

export function setMenu(): void {
  const isMac = process.platform === 'darwin';
  const separator = { type: 'separator' } as const;
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: strings.menu.file, submenu: [item('save', 'S'), separator, { role: isMac ? 'close' : 'quit' }] },
      { label: strings.menu.edit, submenu: EDITS.map((role) => ({ role, label: strings.menu[role] })) },
      {
        label: strings.menu.view,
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
