/** `node run-peer.ts NAME FILE`: one cold run of a peer over an English text. Prints its peak memory in kB. */
import { readFileSync } from 'node:fs';
import { startHarper } from '../evaluation/peers/harper.ts';
import { startLanguageTool } from '../evaluation/peers/languagetool.ts';

const PARAGRAPHS = 100;

const [name, file] = process.argv.slice(2);
const peer = await (name === 'Harper' ? startHarper() : startLanguageTool());
const paragraphs = readFileSync(file, 'utf8').split('\n\n');
const requests = Map.groupBy(paragraphs, (_, index) => Math.floor(index / PARAGRAPHS)).values();
// Two clients share the one list, so two requests are out at a time.
const client = async () => {
  for (const request of requests) await peer.suggest(request, 'en', 'fr', true);
};
await Promise.all([client(), client()]);
console.log(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${peer.pid}/status`, 'utf8'))?.[1]);
peer.stop();
