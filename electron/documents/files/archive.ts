/** The files in a zip of submissions. */
import { isUtf8 } from 'node:buffer';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { FILE_LIMITS, isLitter, isPhoto } from './formats.ts';
import { withoutWorkingCopies } from './learners.ts';
import { bufferOf, encrypted, entriesOf, type UserFile } from './user-file.ts';

/** A name that is not flagged as Unicode arrives as Latin-1. A Mac's is UTF-8 all the same, and Windows uses its DOS code page. */
function pathOf(entry: string): string {
  const bytes = Buffer.from(entry, 'latin1');
  const isUnflagged = bytes.toString('latin1') === entry && (isUtf8(bytes) || /\p{Cc}/u.test(entry));
  return (isUnflagged ? iconv.decode(bytes, isUtf8(bytes) ? 'utf8' : 'cp850') : entry).replaceAll('\\', '/');
}

/** In the order of their paths, so that "Version 10" follows "Version 9". Photos are named but not unpacked. */
export function filesIn(archive: UserFile): UserFile[] {
  const { name, language } = archive;
  // The lowest bit of the first entry's flags.
  if (bufferOf(archive).indexOf('PK\x03\x04') === 0 && archive.bytes[6] & 1) throw encrypted(archive);
  const entries = new Map(entriesOf(archive, 2 * LIMITS.fileBytes).map((entry) => [pathOf(entry), entry]));
  const paths = withoutWorkingCopies([...entries.keys()].filter((path) => !path.endsWith('/') && !isLitter(path)));
  if (paths.length === 0) throw new Refusal('input', strings.refusals.file.noFiles({ name }));
  if (paths.length > FILE_LIMITS.files)
    throw new Refusal('input', strings.refusals.file.tooManyFiles({ name, limit: FILE_LIMITS.files }));
  const contents = unzipSync(archive.bytes, { filter: (entry) => !isPhoto(entry.name) });
  return paths
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((path) => ({ name: path, bytes: contents[entries.get(path) ?? ''] ?? new Uint8Array(), language }));
}
