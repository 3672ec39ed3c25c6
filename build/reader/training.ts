/** A folder of stages. Each has its examples and job, then a checkpoint, then its weights and the reader made of them. */
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { RuleWeights } from '../../electron/engine/check/rules.ts';
import { Random } from '../../electron/engine/random.ts';
import type { ReaderPack } from '../../electron/engine/reader/network.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { readPackFile, writePackFile } from '../../electron/packs/pack-file.ts';
import { openNetwork, READER_FILES } from '../../electron/packs/reader-files.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { textFor, writeExamples } from './curriculum.ts';
import type { TraitList } from './examples.ts';
import { foundationOf, type Foundation } from './foundation.ts';
import { writeJob } from './job.ts';
import { manifestOf, sourcesPageOf } from './manifest.ts';
import { ParsedText } from './parsed-text.ts';
import { python } from './python.ts';
import { STAGES } from './recipe.ts';
import { ruleWeightsOn } from './rule-weights.ts';
import { CODES, targetOf, treebankSentences } from './sources.ts';

export type Prepared = TraitList & { words: number; fingerprint: string };

/** Of each treebank's sentences. */
const TREEBANK_SAMPLE = 2500;

const readJson = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'));

export class Training {
  readonly #data: DataFolder;
  readonly #work: string;
  readonly #seed: number;
  #founded: Foundation | undefined;

  constructor(data: DataFolder, work: string, seed: number) {
    this.#data = data;
    this.#work = resolve(work);
    this.#seed = seed;
  }

  /** The examples are written afresh every time, since only they can show that nothing behind them has changed. */
  async prepare(number: number): Promise<void> {
    const [stage, folder, fresh] = [STAGES[number - 1], this.#folder(number), `${this.#folder(number)}.new`];
    mkdirSync(fresh, { recursive: true });
    if (number === 1) this.#founded = foundationOf(this.#data);
    const earlier = number > 1 ? this.#prepared(number - 1) : undefined;
    const text = stage.text && (await this.#parsedText(stage.text.parsedBy));
    const random = new Random(this.#seed, number);
    const list = await writeExamples(fresh, {
      data: this.#data,
      foundation: this.#foundation,
      stage,
      random,
      earlier,
      text,
    });
    const parent = earlier && { folder: this.#folder(number - 1), fingerprint: earlier.fingerprint };
    const fingerprint = writeJob(fresh, stage, this.#seed, this.#foundation, list, parent);
    writeFileSync(join(fresh, 'prepared.json'), JSON.stringify({ ...list, fingerprint } satisfies Prepared));

    const hasLearned = ['checkpoint.pt', 'weights.pt'].some((file) => existsSync(join(folder, file)));
    if (hasLearned && this.#prepared(number).fingerprint !== fingerprint)
      throw new Error(
        `${folder} was trained on other data or settings. Delete it, or keep it with --from ${number + 1}.`,
      );
    rmSync(hasLearned ? fresh : folder, { recursive: true, force: true });
    if (!hasLearned) renameSync(fresh, folder);
    if (number === 1) writeFileSync(join(this.#work, 'foundation.json'), JSON.stringify(this.#foundation));
    console.log(`Stage ${number}: ${list.words} words.`);
  }

  run(number: number): void {
    if (!existsSync(join(this.#folder(number), 'weights.pt'))) python('fine_tune.py', [this.#folder(number)]);
  }

  ship(number: number, out: string): void {
    cpSync(this.exported(number), out, { recursive: true });
    writeFileSync(join(out, 'SOURCES.md'), sourcesPageOf(this.#data));
    const stages = STAGES.slice(0, number).map((stage, index) => {
      const { words, fingerprint } = this.#prepared(index + 1);
      return { ...stage, words, fingerprint };
    });
    writeFileSync(
      join(out, READER_FILES.manifest),
      `${JSON.stringify(manifestOf(this.#data, this.#seed, stages), undefined, 2)}\n`,
    );
  }

  /** Weighs the rules on all the text that the stages up to `number` have had parsed. */
  async weighRules(number: number, out: string): Promise<void> {
    const weights: Record<string, RuleWeights> = {};
    for (const code of CODES) {
      const target = targetOf(code);
      const trees = treebankSentences(this.#data, code).flatMap((sentences) =>
        sentences
          .filter(({ isExemplary }) => isExemplary)
          .slice(0, TREEBANK_SAMPLE)
          .map(({ tree }) => tree),
      );
      for (const stage of STAGES.slice(0, number)) {
        if (!stage.text || !existsSync(join(this.#folder(stage.text.parsedBy), 'trees'))) continue;
        const { prose, everyday } = await textFor(stage, target, await this.#parsedText(stage.text.parsedBy));
        for (const tree of [...prose, ...everyday]) trees.push(tree);
      }
      weights[code] = ruleWeightsOn([...new Map(trees.map((tree) => [textOf(tree), tree])).values()], target);
    }
    writePackFile(join(out, READER_FILES.rules), weights);
  }

  /** Makes the stage that a reader was shipped from a finished one again, if the folder has lost it. */
  revive(shipped: string): void {
    const { stages } = readJson(join(shipped, READER_FILES.manifest)) as ReturnType<typeof manifestOf>;
    const folder = this.#folder(stages.length);
    if (existsSync(join(folder, 'weights.pt'))) return;
    const { inventory, vocabulary, traits, common, vectors } = readPackFile(
      join(shipped, READER_FILES.pack),
    ) as ReaderPack;
    stages.forEach(({ words, fingerprint }, index) => {
      mkdirSync(this.#folder(index + 1), { recursive: true });
      writeFileSync(
        join(this.#folder(index + 1), 'prepared.json'),
        JSON.stringify({ traits, common, words, fingerprint } satisfies Prepared),
      );
    });
    writeFileSync(
      join(this.#work, 'foundation.json'),
      JSON.stringify({ inventory, vocabulary, keptPieces: [] } satisfies Foundation),
    );
    cpSync(shipped, join(folder, 'reader'), { recursive: true });
    writeFileSync(join(folder, 'traits.bin'), vectors);
    python('revive.py', [folder]);
  }

  /** The folder of a finished stage's reader. */
  exported(number: number): string {
    const [stage, folder] = [this.#folder(number), join(this.#folder(number), 'reader')];
    if (existsSync(join(folder, READER_FILES.pack))) return folder;
    mkdirSync(folder, { recursive: true });
    python('export.py', [stage, folder]);
    const [{ inventory, vocabulary }, { traits, common }] = [this.#foundation, this.#prepared(number)];
    const vectors = readFileSync(join(stage, 'traits.bin'));
    writePackFile(join(folder, READER_FILES.pack), {
      inventory,
      vocabulary,
      traits,
      common,
      vectors,
    } satisfies ReaderPack);
    return folder;
  }

  async #parsedText(number: number): Promise<ParsedText> {
    const network = await openNetwork(this.exported(number));
    return new ParsedText(this.#data, network, join(this.#folder(number), 'trees'));
  }

  get #foundation(): Foundation {
    return (this.#founded ??= readJson(join(this.#work, 'foundation.json')) as Foundation);
  }

  #folder(number: number): string {
    return join(this.#work, `stage-${number}`);
  }

  #prepared(number: number): Prepared {
    return readJson(join(this.#folder(number), 'prepared.json')) as Prepared;
  }
}
