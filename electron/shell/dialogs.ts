/** The system's dialogs for choosing a folder and saving a file. Without a parent they can open behind the window. */
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { causeOf } from '../foreign-errors.ts';
import { mainWindow } from './window.ts';

let lastFolder: string | undefined;

const cancelled = () => new Refusal('cancelled', 'Cancelled.');

function parent(): BrowserWindow {
  const window = mainWindow();
  if (!window) throw cancelled();
  return window;
}

export const chooseFolder = async () =>
  (await dialog.showOpenDialog(parent(), { properties: ['openDirectory'] })).filePaths.at(0);

/** Asks where, and only then makes the content. A save that fails leaves an earlier file of that name whole. */
export async function saveAs(name: string, content: () => Uint8Array | Promise<Uint8Array>): Promise<void> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
    title: strings.menu.saveAs,
    // A class may be called "9/B".
    defaultPath: join(lastFolder ?? app.getPath('documents'), name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) throw cancelled();
  lastFolder = dirname(filePath);
  const part = `${filePath}.${process.pid}.part`;
  try {
    await writeFile(part, await content(), { flush: true });
    await rename(part, filePath);
  } catch (error) {
    await rm(part, { force: true }).catch(() => undefined);
    throw new Refusal('storage', strings.refusals.file.notSaved({ name: filePath, cause: causeOf(error) }));
  }
}
