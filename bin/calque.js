#!/usr/bin/env node
// Finds a Node that can run Calque, and starts the command line. Plain JavaScript, since it must load on any Node.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** On Node 20, better-sqlite3 crashes the process. */
const OLDEST_NODE = 24;

const launcher = fileURLToPath(import.meta.url);
const root = dirname(dirname(launcher));
const entry = join(root, 'out/main/cli.js');
const require = createRequire(import.meta.url);

/** @param {string} version */
const isRecent = (version) => parseInt(version.replace('v', '')) >= OLDEST_NODE;

/** The optional `node` package brings one; failing that, there may be another on the path. */
function findRecentNode() {
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  const packaged = (require.resolve.paths('node') ?? []).map((modules) => join(modules, 'node/bin'));
  return [...packaged, ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find((node) => existsSync(node) && isRecent(spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout ?? ''));
}

/** In a checkout, the build may be missing or older than the source. */
function buildIfStale() {
  if (!existsSync(join(root, 'vite.config.ts'))) return;
  const builtAt = statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ['electron', 'renderer', 'resources'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => !/^(packs|reader)\b/.test(file) || folder !== 'resources')
      .map((file) => join(root, folder, file)),
  );
  if (sources.every((file) => statSync(file).mtimeMs <= builtAt)) return;
  const vite = join(dirname(require.resolve('vite/package.json')), 'bin/vite.js');
  const { status } = spawnSync(process.execPath, [vite, 'build', '--app'], { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

if (isRecent(process.version)) {
  buildIfStale();
  (await import('node:module')).enableCompileCache();
  await import(pathToFileURL(entry).href);
} else {
  const node = findRecentNode();
  if (!node) {
    console.error(
      `Calque needs Node ${OLDEST_NODE} or later, and this is ${process.version}. Install a newer Node, or run “npm rebuild node” where Calque is installed.`,
    );
    process.exit(1);
  }
  const child = spawn(node, [launcher, ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}
