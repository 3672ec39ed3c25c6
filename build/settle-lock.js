// Writes into the lock file that the packages which `allowScripts` denies have nothing to build. npm 10 ignores
// `allowScripts` and goes by the lock file, where it would find a reason to compile better-sqlite3; npm drops these
// marks whenever it writes the file. Plain JavaScript, since it must load on any Node.
import { readFileSync, writeFileSync } from 'node:fs';

const [{ allowScripts }, before] = [
  JSON.parse(readFileSync('package.json', 'utf8')),
  readFileSync('package-lock.json', 'utf8'),
];
const lock = JSON.parse(before);
for (const [path, entry] of Object.entries(lock.packages)) {
  if (allowScripts[path.replace(/^.*node_modules\//, '')] !== false) continue;
  delete entry.hasInstallScript;
  entry.gypfile = false;
}
const after = `${JSON.stringify(lock, null, 2)}\n`;
if (after !== before) writeFileSync('package-lock.json', after);
