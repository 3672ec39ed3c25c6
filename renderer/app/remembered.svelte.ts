/** A choice that is kept over a reload, such as the class in view. Never a name or a text: erasing does not reach here. */
export class Remembered<Value> {
  #value: Value;
  readonly #key: string;

  constructor(key: string, initial: Value) {
    this.#key = key;
    this.#value = $state.raw((JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}
