import { checkFileSize, largestFileOfEssays } from '../../electron/documents/files/formats.ts';
import { valueOf } from '../../electron/result.ts';
import { bridge } from './send.ts';

export function base64Of(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve((reader.result as string).split(',').at(1) ?? '');
    reader.onerror = () => reject(new Error(`${file.name}: ${reader.error?.message}`));
    reader.readAsDataURL(file);
  });
}

/** A file of essays as operations take it. */
export async function sentFile(
  file: File,
  language: string,
): Promise<{ name: string; base64: string; language: string }> {
  checkFileSize(file.name, file.size, largestFileOfEssays(file.name));
  return { name: file.name, base64: await base64Of(file), language };
}

/** The files of a corpus. */
export const sentFiles = (files?: FileList | null) =>
  Promise.all(
    Array.from(files ?? [], async (file) => {
      checkFileSize(file.name, file.size);
      return { name: file.name, base64: await base64Of(file) };
    }),
  );

/**
 * Offers something to be saved: a download in a browser, a save dialog in Electron.
 * Rejects if it was not saved; a dialog that is dismissed rejects as `cancelled`, which `notices.guard` passes over.
 */
export async function saveFile(name: string, type: string, content: BlobPart): Promise<void> {
  const blob = new Blob([content], { type });
  if (bridge) return valueOf(await bridge.saveFile(name, new Uint8Array(await blob.arrayBuffer())));
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a whole web page as a PDF, rejecting as `saveFile` does. In a browser it opens the print dialog. */
export async function savePdf(name: string, html: string): Promise<void> {
  const title = name.replace(/\.pdf$/i, '');
  if (bridge) return valueOf(await bridge.savePdf(`${title}.pdf`, html));

  // The frame inherits the content policy, which allows a style sheet that a script makes, but no <style>.
  const STYLE = /<style>(.*?)<\/style>/gs;
  document.querySelector('iframe.printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    className: 'printed',
    srcdoc: html.replace(STYLE, ''),
  });
  Object.assign(frame.style, { position: 'fixed', visibility: 'hidden' });
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
  const page = frame.contentWindow as Window & typeof globalThis;
  const styles = new page.CSSStyleSheet();
  styles.replaceSync(Array.from(html.matchAll(STYLE), ([, rules]) => rules).join('\n'));
  page.document.adoptedStyleSheets = [styles];
  page.document.title = title;
  page.addEventListener('afterprint', () => setTimeout(() => frame.remove()));
  page.print();
}
