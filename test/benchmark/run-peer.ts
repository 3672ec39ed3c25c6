/** `node run-peer.ts NAME FILE`: one cold run of a peer over an English text. Prints its peak memory in kB. */
import { readFileSync } from 'node:fs';
import { startHarper } from '../evaluation/peers/harper.ts';
import { startLanguageTool } from '../evaluation/peers/languagetool.ts';

const [name, file] = process.argv.slice(2);
const peer = await (name === 'Harper' ? startHarper() : startLanguageTool());
const paragraphs = readFileSync(file, 'utf8').split('\n\n');
for (let from = 0; from < paragraphs.length; from += 200)
  await peer.suggest(paragraphs.slice(from, from + 200), 'en', 'fr');
console.log(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${peer.pid}/status`, 'utf8'))?.[1]);
peer.stop();
