import type { Database } from 'better-sqlite3';
import type { TagRanking } from '../engine/contrast/tag-ranking.ts';
import type { TagSettings } from '../engine/contrast/tag-settings.ts';
import type { TransferModel } from '../engine/mistakes/order/transfer.ts';
import type { Pair } from '../engine/languages/pair.ts';

/** What one side of a model learned from: the user's files, or else a version of the language's pack. */
export interface CorpusNote {
  language: string;
  words: number;
  files: string[];
  version?: string;
}

export interface ModelRecipe {
  native: CorpusNote;
  target: CorpusNote;
  settings: TagSettings;
}

export interface ModelSummary extends Pair {
  id: string;
  createdAt: string;
  recipe: ModelRecipe;
}

export interface PairModel extends ModelSummary {
  transfer: TransferModel;
  /** Absent until the tag vectors are trained. */
  tagRanking?: TagRanking;
}

type Row = Record<'id' | 'native' | 'target' | 'createdAt' | 'recipe', string>;
const SUMMARY = 'id, native, target, created_at AS createdAt, recipe';
const summaryOf = ({ id, native, target, createdAt, recipe }: Row): ModelSummary => ({
  id,
  native,
  target,
  createdAt,
  recipe: JSON.parse(recipe) as ModelRecipe,
});

export function pairModelsIn(database: Database) {
  const use = database.transaction(({ id, native, target }: ModelSummary) => {
    database
      .prepare('UPDATE pair_models SET in_use = 0 WHERE native = ? AND target = ? AND in_use')
      .run(native, target);
    database.prepare('UPDATE pair_models SET in_use = 1 WHERE id = ?').run(id);
  });
  const add = database.transaction((model: PairModel) => {
    const { id, native, target, createdAt, recipe, transfer, tagRanking } = model;
    database
      .prepare(
        'INSERT INTO pair_models (id, native, target, created_at, recipe, transfer, tag_ranking) VALUES (?, ?, ?, ?, ?, ?, ?)',
      )
      .run(
        id,
        native,
        target,
        createdAt,
        JSON.stringify(recipe),
        JSON.stringify(transfer),
        tagRanking ? JSON.stringify(tagRanking) : null,
      );
    use(model);
  });

  return {
    use: (model: ModelSummary) => use.immediate(model),

    /** Stores a model and puts it in use, both or neither. */
    add: (model: PairModel) => add.immediate(model),

    idInUse: ({ native, target }: Pair) =>
      database
        .prepare<string[], string>('SELECT id FROM pair_models WHERE native = ? AND target = ? AND in_use')
        .pluck()
        .get(native, target),

    /** The newest first. */
    list: ({ native, target }: Pair) =>
      database
        .prepare<string[], Row>(
          `SELECT ${SUMMARY} FROM pair_models WHERE native = ? AND target = ? ORDER BY rowid DESC`,
        )
        .all(native, target)
        .map(summaryOf),

    /** Of every pair. */
    all: () => database.prepare<[], Row>(`SELECT ${SUMMARY} FROM pair_models ORDER BY rowid`).all().map(summaryOf),

    get(id: string): PairModel | undefined {
      const row = database
        .prepare<[string], Row & { transfer: string; tagRanking: string | null }>(
          `SELECT ${SUMMARY}, transfer, tag_ranking AS tagRanking FROM pair_models WHERE id = ?`,
        )
        .get(id);
      if (!row) return undefined;
      const tagRanking = row.tagRanking === null ? undefined : (JSON.parse(row.tagRanking) as TagRanking);
      return { ...summaryOf(row), transfer: JSON.parse(row.transfer) as TransferModel, tagRanking };
    },

    setTagRanking(id: string, ranking: TagRanking): void {
      database.prepare('UPDATE pair_models SET tag_ranking = ? WHERE id = ?').run(JSON.stringify(ranking), id);
    },

    remove(id: string): void {
      database.prepare('DELETE FROM pair_models WHERE id = ?').run(id);
    },
  };
}
