import type { Corpus } from '../engine/corpus/corpus.ts';
import { languageName } from '../engine/language/names.ts';
import { allEvidence } from '../engine/order/evidence.ts';
import type { Side } from '../engine/order/transfer.ts';
import { Refusal } from '../engine/refusal.ts';
import { folded } from '../engine/text/letters.ts';
import { hasReader, orderPack, packedLanguages } from '../packs/packs.ts';
import type { Pair } from '../store/settings.ts';
import type { Storage } from '../store/storage.ts';

export interface LanguageEntry {
  code: string;
  name: string;
  /** Calque can read it, and so check it. */
  target: boolean;
  added: boolean;
}

/** The languages that ship with Calque, and those that the user has added. */
export class Languages {
  readonly #storage: Storage;
  readonly #packed = new Map<string, LanguageEntry>(
    packedLanguages().map((code) => [code, { code, name: languageName(code), target: hasReader(code), added: false }]),
  );

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  all(): LanguageEntry[] {
    const added = this.#storage.store.languages.list().map((language) => ({ ...language, target: false, added: true }));
    return [...this.#packed.values(), ...added].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  get(code: string): LanguageEntry {
    const entry = this.#packed.get(code) ?? this.all().find((language) => language.code === code);
    if (!entry) throw new Refusal('usage', `Unknown language code “${code}”. Run “calque languages” to list them.`);
    return entry;
  }

  /** By what a person might write: a code, a locale, or its name in English or in itself. */
  find(label: string): LanguageEntry | undefined {
    const wanted = folded(label);
    const ownName = (code: string) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    const isMeant = ({ code, name, added }: LanguageEntry) =>
      [code, name, added ? code : ownName(code)].map(folded).includes(wanted);
    return this.#packed.get(wanted) ?? this.all().find(isMeant) ?? this.#packed.get(wanted.replace(/[-_]\w+$/, ''));
  }

  readable(code: string): LanguageEntry {
    const entry = this.get(code);
    if (entry.target) return entry;
    const readable = [...this.#packed.values()].filter(({ target }) => target).map(({ name }) => name);
    throw new Refusal(
      'usage',
      `Calque cannot read ${entry.name}. It reads ${new Intl.ListFormat('en').format(readable.sort())}.`,
    );
  }

  /** Refuses a pair that is not two known, different languages. */
  checkPair({ native, target }: Pair): void {
    const { name } = this.get(native);
    this.get(target);
    if (native === target) throw new Refusal('usage', `Both languages are ${name}. Choose two different languages.`);
  }

  /** What is known of a target when there is no native language to set against it. */
  targetSide(code: string): Side {
    return {
      code,
      name: this.readable(code).name,
      evidence: allEvidence(this.corpus(code).statistics, code),
      habits: {},
    };
  }

  corpus(code: string): Corpus & { version?: string } {
    return (this.get(code).added && this.#storage.store.languages.corpus(code)) || orderPack(code);
  }
}
