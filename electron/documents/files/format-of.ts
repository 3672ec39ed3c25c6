import { fileTypeFromBuffer } from 'file-type';
import { DOCUMENT_EXTENSIONS, extensionOf, isPhoto, TABLE_EXTENSIONS, TEXT_EXTENSIONS } from './formats.ts';
import { bufferOf, encrypted, type UserFile } from './user-file.ts';

const KNOWN = [...DOCUMENT_EXTENSIONS, ...TABLE_EXTENSIONS];

/** As an extension. What a file holds counts for more than its name: many a ".doc" is RTF, or a renamed docx. */
export async function formatOf(file: UserFile): Promise<string> {
  const named = extensionOf(file.name);
  const { ext: found = '', mime = '' } = (await fileTypeFromBuffer(file.bytes).catch(() => undefined)) ?? {};
  if (KNOWN.includes(found)) return found;
  // Office's old container, which is also where it puts a newer file that has a password.
  if (found === 'cfb') {
    if (bufferOf(file).includes('EncryptedPackage', 0, 'utf16le')) throw encrypted(file);
    return TABLE_EXTENSIONS.includes(named) ? 'xls' : 'doc';
  }
  // An essay that begins with "BMW" has the signature of a bitmap.
  if ((mime.startsWith('image/') && !TEXT_EXTENSIONS.includes(named)) || isPhoto(file.name)) return 'photo';
  return named || (found === 'zip' ? found : 'txt');
}
