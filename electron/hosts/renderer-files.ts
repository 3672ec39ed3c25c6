import { readFile } from 'node:fs/promises';
import { extname, isAbsolute, join, relative } from 'node:path';

/** Two folders up from the source file and from its bundle alike. */
const RENDERER_FOLDER = join(import.meta.dirname, '../../out/renderer');

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The page can load its own files and reach its own host, and nothing else. */
export const SECURITY_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

/** Answers a request for one of the renderer's files, for the window and the loopback server alike. */
export async function rendererFile(pathname: string): Promise<Response> {
  try {
    const file = join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const [inside, type] = [relative(RENDERER_FOLDER, file), TYPES[extname(file)]];
    if (type && !inside.startsWith('..') && !isAbsolute(inside))
      return new Response(await readFile(file), { headers: { ...SECURITY_HEADERS, 'Content-Type': type } });
  } catch {
    // A path that cannot be decoded or read is one more that is not found.
  }
  return new Response('Not found', { status: 404, headers: SECURITY_HEADERS });
}
