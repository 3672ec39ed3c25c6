import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { getDocumentProxy } from 'unpdf';
import { Refusal } from '../../../engine/refusal.ts';
import { strings } from '../../../engine/wording/strings.ts';
import { bufferOf, checkLength, type UserFile } from '../user-file.ts';
import { bodyOf, type Line } from './pdf-layout.ts';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Bytes of text. A scanning app stamps its name on each picture. */
const LONGEST_STAMP = 60;

/**
 * Many Chinese and Japanese PDFs need Adobe's character maps. In a utility process PDF.js takes itself to be in a
 * browser, and would ask the network for them.
 */
class CharacterMaps {
  async fetch({ filename }: { filename: string }) {
    return new Uint8Array(await readFile(createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${filename}`)));
  }
}

async function linesOn(page: Page): Promise<Line[]> {
  const viewport = page.getViewport({ scale: 1 });
  const lines: Line[] = [];
  /** A tagged PDF marks its headers and footers as artifacts. */
  const marks: unknown[] = [];
  let isNew = true;
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') marks.pop();
      else marks.push((item as { tag?: string }).tag);
      continue;
    }
    if (item.str !== '') {
      const [, , , , x, y] = item.transform as number[];
      const depth = (viewport.convertToViewportPoint(x, y)[1] as number) / viewport.height;
      const isArtifact = marks.includes('Artifact');
      const size = item.height / viewport.height;
      const last = lines.at(-1);
      if (last && !isNew && Math.abs(depth - last.depth) <= Math.max(size, last.size)) {
        const isNoteMark = size < 0.8 * last.size && /^\d+$/.test(item.str);
        if (!isNoteMark) last.text += item.str;
        last.isArtifact &&= isArtifact;
      } else lines.push({ text: item.str, depth, size, isArtifact });
      isNew = false;
    }
    isNew ||= item.hasEOL;
  }
  return lines.filter(({ text }) => text.trim() !== '');
}

export async function pdfText(file: UserFile, limit: number): Promise<string> {
  const options = { verbosity: 0, BinaryDataFactory: CharacterMaps, useWorkerFetch: false, cMapPacked: true };
  const document = await getDocumentProxy(new Uint8Array(file.bytes), options);
  const pages: Line[][] = [];
  try {
    for (let number = 1, length = 0; number <= document.numPages; number++) {
      const lines = await linesOn(await document.getPage(number));
      checkLength(file, (length += lines.reduce((sum, { text }) => sum + text.length, 0)), limit);
      pages.push(lines);
    }
  } finally {
    await document.loadingTask.destroy();
  }
  const body = bodyOf(pages);
  const distinct = [...new Set(body.split('\n'))].join('');
  if (distinct === '' || (Buffer.byteLength(distinct) < LONGEST_STAMP && bufferOf(file).includes('/BitsPerComponent')))
    throw new Refusal('input', strings.refusals.file.scan({ name: file.name }));
  return body;
}
