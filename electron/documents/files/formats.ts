/** Which files Calque reads, and how large. This module loads no reader, so the renderer may import it. */
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';

export const TEXT_EXTENSIONS = ['txt', 'md', 'markdown', 'html', 'htm', 'csv', 'tsv'];
export const DOCUMENT_EXTENSIONS = ['txt', 'md', 'markdown', 'html', 'htm', 'docx', 'doc', 'odt', 'rtf', 'pdf', 'epub'];
export const TABLE_EXTENSIONS = ['csv', 'tsv', 'xlsx', 'xls', 'ods'];
const PHOTO_EXTENSIONS = ['jpg', 'jpeg', 'png', 'heic', 'heif', 'avif', 'webp', 'gif', 'bmp', 'tif', 'tiff'];

/** Files of essays, with their dots, as an `accept` attribute lists them. */
export const ACCEPTED_EXTENSIONS = [...DOCUMENT_EXTENSIONS, ...TABLE_EXTENSIONS, 'zip'].map((name) => `.${name}`);

export const FILE_LIMITS = {
  /** Bytes in a text file of essays: some thousands of them. */
  textBytes: 10e6,
  /** Rows in a table. */
  rows: 20_000,
  /** Files in a folder or a zip. */
  files: 2000,
  /** XML tags in a Word document, whose reader takes up to two kilobytes for each. */
  wordTags: 150_000,
};

export const extensionOf = (name: string) => /\.([a-z]\w*)$/i.exec(name)?.[1].toLowerCase() ?? '';

export const isPhoto = (name: string) => PHOTO_EXTENSIONS.includes(extensionOf(name));

export const largestFileOfEssays = (name: string) =>
  TEXT_EXTENSIONS.includes(extensionOf(name)) ? FILE_LIMITS.textBytes : LIMITS.fileBytes;

/** For a file that has not been read yet. */
export function checkFileSize(name: string, bytes: number, limit = LIMITS.fileBytes): void {
  if (bytes > limit) throw new Refusal('input', strings.refusals.file.tooLarge({ name, megabytes: limit / 1e6 }));
}

/** What systems and editors leave in folders. */
export const isLitter = (path: string) => /(^|\/)(\.|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path);
