import { execFileSync } from 'node:child_process';
import { findBrowser } from './browser.ts';

export default function prepare() {
  // The launcher builds whatever is out of date.
  execFileSync(process.execPath, ['bin/calque.js', '--version'], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (findBrowser()) return;
  const message = 'No Chromium or Chrome was found on the path or in CALQUE_BROWSER';
  if (process.env.CI) throw new Error(`${message}, and CI must run the browser tests.`);
  console.warn(`${message}, so the browser tests are skipped.`);
}
