/** Something wrong with what Calque was given, in words that its user can act on. It is not a fault of the program. */
export class Refusal extends Error {
  /** `usage`: the request itself is wrong. `input`: its text or file cannot be used. */
  readonly code: 'usage' | 'input' | 'storage' | 'cancelled';

  constructor(code: Refusal['code'], message: string) {
    super(message);
    this.code = code;
  }
}
