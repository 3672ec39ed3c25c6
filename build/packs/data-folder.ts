import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { readConllu } from '../../electron/engine/syntax/read-conllu.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';

/** One row of `treebanks/targets.tsv` or `treebanks/natives.tsv`. */
export interface Treebank {
  language: string;
  file: string;
  genre: string;
  licence: string;
  repository: string;
  contributors: string;
  has_features: 'y' | 'n';
}

/** A real learner's sentence, with every correction. */
export interface CorrectedSentence {
  native: string | null;
  writer: string;
  learner: string;
  correct: string;
  /** The corpus's own names for its mistakes. */
  labels?: string[];
}

/** Everyday sentences that no training sees: the first lines are for evaluation, the next for choosing thresholds. */
const SET_ASIDE = 2000;

const unzipped = (file: string) => gunzipSync(readFileSync(file)).toString();

/** The training and evaluation data, laid out as docs/packs.md describes. */
export class DataFolder {
  readonly path: string;
  readonly #treebanks: Treebank[];

  constructor(path: string) {
    this.path = path;
    this.#treebanks = ['targets.tsv', 'natives.tsv'].flatMap((list) => {
      const lines = readFileSync(join(path, 'treebanks', list), 'utf8')
        .trimEnd()
        .split('\n');
      const [names, ...rows] = lines.map((line) => line.split('\t'));
      return rows.map(
        (row) => Object.fromEntries(names.map((name, column) => [name, row[column]])) as unknown as Treebank,
      );
    });
  }

  get languages(): string[] {
    return [...new Set(this.#treebanks.map(({ language }) => language))].sort();
  }

  treebanks(language: string, split: 'train' | 'test'): Treebank[] {
    return this.#treebanks.filter((row) => row.language === language && row.file.includes(`.${split}.`));
  }

  conllu({ file }: Treebank): string {
    return unzipped(join(this.path, 'treebanks', file));
  }

  trees(treebank: Treebank): Tree[] {
    return readConllu(this.conllu(treebank), languageOf(treebank.language), treebank.file);
  }

  /** English sentences, each with its translation. */
  translations(language: string): Record<'evaluation' | 'training', string[][]> {
    const pairs = this.#lines('parallel', `en-${language}.tsv.gz`).map((line) => line.split('\t'));
    const setAside = Math.min(SET_ASIDE, pairs.length >> 3);
    return { evaluation: pairs.slice(0, setAside), training: pairs.slice(setAside) };
  }

  everyday(language: string): Record<'evaluation' | 'tuning' | 'training', string[]> {
    const lines = this.#lines('sentences', `${language}.txt.gz`);
    return {
      evaluation: lines.slice(0, SET_ASIDE),
      tuning: lines.slice(SET_ASIDE, 2 * SET_ASIDE),
      training: lines.slice(2 * SET_ASIDE),
    };
  }

  /** Edited prose. */
  prose(language: string): Record<'evaluation' | 'tuning' | 'training', string[]> {
    const lines = this.#lines('prose', `${language}.txt.gz`);
    return {
      evaluation: lines.slice(0, SET_ASIDE / 2),
      tuning: lines.slice(SET_ASIDE / 2, SET_ASIDE),
      training: lines.slice(SET_ASIDE),
    };
  }

  /** `natives` is not open data: nothing that ships may be fitted on it. */
  corrected(language: string, split: 'train' | 'dev' | 'natives'): CorrectedSentence[] {
    return this.#lines('corrected', `${language}.${split}.jsonl.gz`).map(
      (line) => JSON.parse(line) as CorrectedSentence,
    );
  }

  #lines(...path: string[]): string[] {
    const file = join(this.path, ...path);
    return existsSync(file) ? unzipped(file).trimEnd().split('\n') : [];
  }
}

/** Transcripts are full of restarts, and of questions that only the voice marks. */
export const isSpeech = ({ genre, file }: Treebank) => genre === 'spoken' || file.includes('atis');

/** Learners' speech and collections of marked orders teach a parser, but are no model of ordinary order. */
export const hasOrdinaryOrder = ({ file }: Treebank) => !/eslspok|markit/.test(file);
