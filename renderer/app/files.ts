import { LIMITS } from '../../electron/engine/limits.ts';
import { strings } from '../strings.ts';

function sentFile(file: File): Promise<{ name: string; base64: string }> {
  if (file.size > LIMITS.fileBytes) throw new Error(strings.models.tooLarge(file.name, LIMITS.fileBytes / 1e6));
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve({ name: file.name, base64: (reader.result as string).split(',').at(1) ?? '' });
    reader.onerror = () => reject(new Error(`${file.name}: ${reader.error?.message}`));
    reader.readAsDataURL(file);
  });
}

/** Files as operations take them. */
export const sentFiles = (files?: FileList | null) => Promise.all(Array.from(files ?? [], sentFile));

/** Offers a text to be saved: a download in a browser, a save dialog in Electron. */
export function saveFile(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
