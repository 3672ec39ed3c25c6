import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { OPENED } from '../../bridge.ts';
import { Refusal } from '../../engine/refusal.ts';

function reasonIn(complaint: string, status: number | null): string {
  if (complaint.includes('Electron failed to install')) return 'Electron could not be downloaded';
  const named = /^.*?(?:Error|FATAL[^\]]*\]):? +(.+)/m.exec(complaint);
  return named?.[1].trim().replace(/\.$/, '') ?? `Electron ended with status ${status}`;
}

/** Opens the Electron window and waits for it to close. Returns the reason if it cannot start. */
export async function openWindow(dataFolder?: string): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'there is no display';
  let launcher: string;
  try {
    // Not imported: under plain Node that would start the download of its binary in this process.
    launcher = createRequire(import.meta.url).resolve('electron/cli.js');
  } catch {
    return 'Electron is not installed';
  }
  // An editor that is itself built on Electron may leave this set in its terminal.
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env;
  const child = spawn(process.execPath, [launcher, join(import.meta.dirname, '../..')], {
    env: { ...inherited, [OPENED]: '1', ...(dataFolder && { CALQUE_DATA_DIR: dataFolder }) },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  // No clock can tell a failed start from a later crash, since the first start includes the download.
  let [complaint, hasOpened] = ['', false];
  child.stderr.on('data', (chunk: Buffer) => {
    complaint += chunk.toString();
    hasOpened ||= complaint.includes(OPENED);
    complaint = complaint.slice(-20_000);
  });
  const [status] = (await once(child, 'close')) as [number | null];
  if (status === 0) return undefined;
  if (!hasOpened) return reasonIn(complaint, status);
  throw new Refusal('input', `The window closed unexpectedly (${reasonIn(complaint, status)}).`);
}
