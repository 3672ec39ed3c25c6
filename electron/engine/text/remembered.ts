/** Answers remembered before the memory is emptied, so that endless input takes bounded room. */
export class Memo<Key, Value> {
  readonly #known = new Map<Key, Value>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  of(key: Key, find: (key: Key) => Value): Value {
    let value = this.#known.get(key);
    if (value === undefined) {
      if (this.#known.size >= this.#limit) this.#known.clear();
      this.#known.set(key, (value = find(key)));
    }
    return value;
  }
}

const REMEMBERED_WORDS = 30_000;

/** Works something out once for each word. */
export function remembered<Value>(compute: (word: string) => Value): (word: string) => Value {
  const memo = new Memo<string, Value>(REMEMBERED_WORDS);
  return (word) => memo.of(word, compute);
}
