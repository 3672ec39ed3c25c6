import type { Corpus } from '../engine/contrast/corpus.ts';
import { languageName, listOf } from '../engine/wording/formats.ts';
import { allEvidence } from '../engine/mistakes/order/evidence.ts';
import type { Side } from '../engine/mistakes/order/transfer.ts';
import { Refusal } from '../engine/refusal.ts';
import { folded } from '../engine/text/letters.ts';
import { locale } from '../engine/wording/locale.ts';
import { strings } from '../engine/wording/strings.ts';
import { hasReader, orderPack, packedLanguages } from '../packs/packs.ts';
import type { Pair } from '../engine/languages/pair.ts';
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
  /** Whether Calque can read each. */
  readonly #packed = new Map(packedLanguages().map((code) => [code, hasReader(code)]));

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  all(): LanguageEntry[] {
    const added = this.#storage.store.languages.list().map((language) => ({ ...language, target: false, added: true }));
    return [...this.#packed.keys().map((code) => this.get(code)), ...added].sort((a, b) =>
      a.name.localeCompare(b.name, locale()),
    );
  }

  get(code: string): LanguageEntry {
    const target = this.#packed.get(code);
    if (target !== undefined) return { code, name: languageName(code), target, added: false };
    const entry = this.all().find((language) => language.code === code);
    if (!entry) throw new Refusal('usage', `Unknown language code “${code}”. Run “calque languages” to list them.`);
    return entry;
  }

  /** By what a person might write: a code, a locale, or its name in English, in itself or as Calque shows it. */
  find(label: string): LanguageEntry | undefined {
    const wanted = folded(label);
    const ownName = (code: string) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    const isMeant = ({ code, name, added }: LanguageEntry) =>
      [code, name, ...(added ? [] : [ownName(code), languageName(code, 'en')])].map(folded).includes(wanted);
    const packed = (code: string) => (this.#packed.has(code) ? this.get(code) : undefined);
    return packed(wanted) ?? this.all().find(isMeant) ?? packed(wanted.replace(/[-_]\w+$/, ''));
  }

  readable(code: string): LanguageEntry {
    const entry = this.get(code);
    if (entry.target) return entry;
    const readable = this.all()
      .filter(({ target }) => target)
      .map(({ name }) => name);
    throw new Refusal(
      'usage',
      strings.refusals.languages.unreadable({ language: entry.name, readable: listOf(readable) }),
    );
  }

  namesOf({ native, target }: Pair): Pair {
    return { native: this.get(native).name, target: this.get(target).name };
  }

  /** Refuses a pair that is not two known, different languages. */
  checkPair({ native, target }: Pair): void {
    const { name } = this.get(native);
    this.get(target);
    if (native === target) throw new Refusal('usage', strings.refusals.languages.same({ language: name }));
  }

  /** What is known of a target when there is no native language to set against it. */
  targetSide(code: string): Side {
    return {
      code,
      evidence: allEvidence(this.corpus(code).statistics, code),
      habits: {},
    };
  }

  corpus(code: string): Corpus & { version?: string } {
    return (this.get(code).added && this.#storage.store.languages.corpus(code)) || orderPack(code);
  }
}
