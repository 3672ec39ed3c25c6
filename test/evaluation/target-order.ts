/** Sets `inTargetOrder` beside the order of real translations. */
import { align } from '../../build/glosses/align.ts';
import type { DataFolder } from '../../build/packs/data-folder.ts';
import type { Send } from '../../electron/client.ts';
import { glossKey } from '../../electron/engine/predict/glosses.ts';
import { isPunctuation } from '../../electron/engine/text/token.ts';
import { readerOf } from '../../electron/workers/checkers.ts';
import { shareOf } from './measures.ts';
import type { Scores } from './tables.ts';

/** For every two linked words, whether they stand in the order of their counterparts. */
const concordances = (links: number[][], placeOf: (word: number) => number) =>
  links.flatMap(([word, counterpart], index) =>
    links.slice(index + 1).map(([other, its]) => placeOf(word) < placeOf(other) === counterpart < its),
  );

/** Words are linked by a model that knows nothing of order. One that occurs twice in its sentence cannot be told apart so. */
export async function targetOrderScores(send: Send, data: DataFolder, target: string): Promise<Scores> {
  const { evaluation, training } = data.translations(target);
  const readers = [await readerOf('en'), await readerOf(target)];
  const pairs = [...evaluation, ...training].map(
    (texts) => texts.map((text, side) => readers[side].tokenize(text).map(glossKey)) as [string[], string[]],
  );
  const isTelling = (words: string[], at: number) =>
    !isPunctuation({ form: words[at] }) && words.indexOf(words[at]) === words.lastIndexOf(words[at]);
  const links = align(pairs).map((own, pair) =>
    own.filter((link) => link.every((at, side) => isTelling(pairs[pair][side], at))),
  );

  const analyses = await send('analyse', {
    native: 'en',
    target,
    typedIn: 'en',
    texts: evaluation.map(([english]) => english),
  });
  const sentences = analyses.flatMap((result, pair) => {
    const placed = result.ok && result.value.sentences.length === 1 && result.value.sentences[0].inTargetOrder;
    if (!placed || links[pair].length < 2) return [];
    const moved = concordances(links[pair], (word) => placed.findIndex(({ from }) => from === word));
    return { moved, unmoved: concordances(links[pair], (word) => word) };
  });
  return {
    'word pairs, nothing moved': shareOf(sentences.flatMap(({ unmoved }) => unmoved)),
    'word pairs, Calque': shareOf(sentences.flatMap(({ moved }) => moved)),
    'sentences, nothing moved': shareOf(sentences.map(({ unmoved }) => unmoved.every(Boolean))),
    'sentences, Calque': shareOf(sentences.map(({ moved }) => moved.every(Boolean))),
  };
}
