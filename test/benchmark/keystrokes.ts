import { setTimeout as pause } from 'node:timers/promises';
import { Random } from '../../electron/engine/random.ts';
import { launchBrowser, startServer } from '../browser.ts';

/** In milliseconds. The longest are pauses, in which predicting starts and may hold up the next key. */
const BETWEEN_KEYS = [80, 100, 100, 120, 120, 150, 150, 200, 350, 500];

/** Types `sentence` after `before`, and times each key from its event to the frames that show it and its answer. */
export async function keystrokeTimes(dataFolder: string, before: string, sentence: string) {
  const [browser, server] = await Promise.all([launchBrowser(), startServer(dataFolder)]);
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.getByRole('option', { name: 'French' }).first().waitFor({ state: 'attached' });
    const text = `${before}Bonjour. `;
    await Promise.all([
      page.waitForResponse(
        (response) =>
          response.request().postData()?.includes('Bonjour. "') === true && response.url().endsWith('revise'),
        { timeout: 300_000 },
      ),
      page
        .getByLabel('Your sentence')
        .press('ControlOrMeta+a')
        .then(() => page.keyboard.insertText(text)),
    ]);

    const times = { character: [] as number[], answer: [] as number[] };
    const random = new Random(1);
    for (const key of sentence) {
      const painted = await page.evaluateHandle(() => {
        const [character, answer] = [Promise.withResolvers<number>(), Promise.withResolvers<number>()];
        const fetch = window.fetch.bind(window);
        addEventListener(
          'beforeinput',
          ({ timeStamp }) => {
            const afterPaint = (done: (time: number) => void) =>
              requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => done(performance.now() - timeStamp);
                port2.postMessage(0);
              });
            afterPaint(character.resolve);
            window.fetch = async (url, request) => {
              if (url !== 'api/revise') return fetch(url, request);
              window.fetch = fetch;
              const response = await fetch(url, request);
              const revision: unknown = await response.json();
              afterPaint(answer.resolve);
              return Object.assign(response, { json: () => Promise.resolve(revision) });
            };
          },
          { once: true, capture: true },
        );
        return { times: Promise.all([character.promise, answer.promise]) };
      });
      await page.keyboard.type(key);
      const [character, answer] = await painted.evaluate(({ times }) => times);
      times.character.push(character);
      times.answer.push(answer);
      await pause(Math.max(0, random.pick(BETWEEN_KEYS) - answer));
    }
    return times;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
