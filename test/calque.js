/** What most tests share: the application, read in this process, and the questions that they ask of it. */
import { afterAll } from 'vitest';
import { valueOf } from '../electron/result.ts';
import { inThisProcess } from '../electron/workers/launchers.ts';
import { EXAMPLES } from '../resources/examples.ts';
import { scratchCalque } from './scratch-calque.ts';

const app = scratchCalque({ launchReader: inThisProcess });
afterAll(app.discard);
export const { send } = app;

export const check = async (target, text, native) =>
  valueOf((await send('check', { target, native, texts: [text] }))[0]);
export const correct = async (target, text) => (await check(target, text)).corrected;
export const analyse = async (native, target, text, typedIn) =>
  valueOf((await send('analyse', { native, target, typedIn, texts: [text] }))[0]);
export const predict = async (native, target, text, kind) =>
  valueOf((await send('analyse', { native, target, texts: [text], kinds: kind && [kind] }))[0]).sentences.flatMap(
    ({ mistakes }) => mistakes,
  );
export const parse = async (language, text) =>
  valueOf((await send('parse', { language, texts: [text], oneSentenceEach: false }))[0]);

/** A text that is long enough to be a corpus: a language's example sentences, over and over. */
export const proseIn = (language, times = 20) =>
  new Array(times).fill(Object.values(EXAMPLES[language]).join(' ')).join('\n\n');
export const fileOf = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });
