/** A folder that is chosen or dropped travels as a zip, so that its subfolders can say whose each essay is. */
import { zipSync } from 'fflate';
import { checkFileSize, isLitter, isPhoto } from '../../electron/documents/files/formats.ts';

interface Member {
  /** From the folder itself on. */
  path: string;
  file: File;
}

async function zipped(name: string, members: Member[]): Promise<File> {
  const kept = members
    .map(({ path, file }) => ({ path: path.replace(/^\/?[^/]*\//, ''), file: isPhoto(path) ? new Blob() : file }))
    .filter(({ path }) => !isLitter(path));
  checkFileSize(
    name,
    kept.reduce((size, { file }) => size + file.size, 0),
  );
  const contents = await Promise.all(
    kept.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())] as const),
  );
  return new File([zipSync(Object.fromEntries(contents), { level: 0 })], `${name}/`);
}

export const chosenFolder = (files: File[]) =>
  zipped(
    files[0].webkitRelativePath.split('/')[0],
    files.map((file) => ({ path: file.webkitRelativePath, file })),
  );

async function membersOf(entry: FileSystemEntry): Promise<Member[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
    return [{ path: entry.fullPath, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
  const entries: FileSystemEntry[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  return (await Promise.all(entries.map(membersOf))).flat();
}

export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? zipped(entry.name, await membersOf(entry)) : file;
  });
  return (await Promise.all(found)).filter((file) => file !== null);
}
