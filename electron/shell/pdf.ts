/** Makes a PDF of a web page, in a hidden window. Electron's print dialog has no preview, and may not open on Linux. */
import { randomUUID } from 'node:crypto';
import { app } from 'electron';
import { urlOn } from './scheme.ts';
import { confinedWindow } from './window.ts';

/** Where paper is not A4, by Unicode's CLDR. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
  'Cache-Control': 'no-store',
};

/** Served from memory: a data URL is limited to 2 MB, and a file would leave learners' text on the disk. */
const pages = new Map<string, string>();

export const sheetAt = (url: string) =>
  new Response(pages.get(url), { status: pages.has(url) ? 200 : 404, headers: HEADERS });

export async function pdfOf(html: string): Promise<Uint8Array> {
  const url = urlOn('sheets', randomUUID());
  const window = confinedWindow({ show: false });
  pages.set(url, html);
  try {
    await window.loadURL(url);
    return await window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      printBackground: true,
    });
  } finally {
    pages.delete(url);
    window.destroy();
  }
}
