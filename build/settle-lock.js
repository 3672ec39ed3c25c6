// Writes into the lock file that the packages which `allowScripts` denies have nothing to build. npm 10 ignores
// `allowScripts` and goes by the lock file, where it would find a reason to compile better-sqlite3; npm drops these
// marks whenever it writes the file. Plain JavaScript, since it must load on any Node.
import { readFileSync, writeFileSync } from 'node:fs';

/** @type {(text: string) => Record<'allowScripts' | 'packages', Record<string, Record<string, boolean>>>} */
const parse = JSON.parse;

const before = readFileSync('package-lock.json', 'utf8');
const lock = parse(before);
const denied = Object.entries(parse(readFileSync('package.json', 'utf8')).allowScripts).filter(([, may]) => !may);
for (const [path, entry] of Object.entries(lock.packages)) {
  if (!denied.some(([name]) => path.endsWith(`node_modules/${name}`))) continue;
  delete entry.hasInstallScript;
  entry.gypfile = false;
}
const after = `${JSON.stringify(lock, null, 2)}\n`;
if (after !== before) writeFileSync('package-lock.json', after);
