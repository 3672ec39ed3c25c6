import type { DataFolder } from '../../build/packs/data-folder.ts';
import type { Input } from '../../electron/api.ts';
import type { Send } from '../../electron/client.ts';
import { rankCorrelation } from '../../electron/engine/contrast/rank-correlation.ts';
import { rawTextOf, sentencesIn } from './attachment.ts';
import { markdownTable } from './tables.ts';

async function trainedPairs(send: Send, request: Input<'trainModel'>) {
  const { id: model } = await send('trainModel', request);
  return (await send('differences', { ...request, model })).tagRanking?.pairs ?? [];
}

const VARIED_PAIRS = ['en fr', 'en de', 'ja en', 'ru es', 'tr zh'].map((pair) => pair.split(' '));

/** How well two trainings from different seeds agree, over the tag pairs that get a score. */
export async function seedTable(send: Send): Promise<string> {
  const rows: string[][] = [];
  for (const [native, target] of VARIED_PAIRS) {
    const rankings: string[][] = [];
    for (const seed of [1, 2]) {
      const pairs = await trainedPairs(send, { native, target, settings: { seed } });
      rankings.push(pairs.filter(({ score }) => score > 0).map(({ tags }) => tags.join('–')));
    }
    const ranks = rankings.map((ranking) => ranking.indexOf('PRON–VERB') + 1);
    rows.push([
      `${native}–${target}`,
      rankCorrelation(rankings[0], rankings[1]).toFixed(2),
      rankings[0].slice(0, 3).join(', '),
      ranks.join(', '),
    ]);
  }
  return markdownTable(['pair', 'rank correlation', 'first three', 'rank of PRON–VERB'], rows);
}

const SENTENCES = 1000;

/** Tag pairs above the noise floor, for plain texts of 1,000 sentences each. */
export async function noiseFloorTable(send: Send, data: DataFolder): Promise<string> {
  const file = (sentences: string[]) => [
    { name: 'text.txt', base64: Buffer.from(sentences.join('\n\n')).toString('base64') },
  ];
  const prose = (language: string, name: string) =>
    data
      .treebanks(language, 'train')
      .filter(({ file }) => file.includes(name))
      .flatMap((treebank) => sentencesIn(data.conllu(treebank)).map(rawTextOf));
  const texts = {
    everyday: { en: data.everyday('en').evaluation, fr: data.everyday('fr').evaluation },
    'treebank prose': { en: prose('en', 'gum'), fr: prose('fr', 'sequoia') },
  };
  const rows: string[][] = [];
  for (const [kind, { en, fr }] of Object.entries(texts)) {
    const above = async (native: string, sentences: string[]) => {
      const pairs = await trainedPairs(send, {
        native,
        target: 'fr',
        nativeFiles: file(sentences),
        targetFiles: file(fr.slice(0, SENTENCES)),
      });
      return String(pairs.filter(({ aboveNoise }) => aboveNoise).length);
    };
    rows.push([kind, await above('fr', fr.slice(SENTENCES, 2 * SENTENCES)), await above('en', en.slice(0, SENTENCES))]);
  }
  return markdownTable(['text', 'French against French', 'English against French'], rows);
}
