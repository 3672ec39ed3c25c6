const ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const LETTERS = ROWS.join('');

const placeOf = (letter: string) => {
  const row = ROWS.findIndex((keys) => keys.includes(letter));
  return { row, column: (ROWS[row]?.indexOf(letter) ?? NaN) + row / 2 };
};

/** On a QWERTY keyboard, from which the French and German ones differ in a few keys. */
const NEIGHBOURS = new Set(
  Array.from(LETTERS).flatMap((first) =>
    Array.from(LETTERS).flatMap((second) => {
      const [a, b] = [placeOf(first), placeOf(second)];
      return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1 ? first + second : [];
    }),
  ),
);

/** How often a word is typed with one particular slip of each kind. */
const CHANCES = { swapped: 6e-4, dropped: 8e-4, doubled: 5e-4, near: 1.5e-4, vowel: 1e-4, far: 8e-6 };

/** What may have been meant by a word in bare letters, if one key went wrong. */
export function* slipsIn(typed: string): Generator<{ meant: string; chance: number }> {
  for (let at = 0; at <= typed.length; at++) {
    const [before, key, after] = [typed.slice(0, at), typed.charAt(at), typed.slice(at + 1)];
    for (const letter of LETTERS) yield { meant: before + letter + key + after, chance: CHANCES.dropped };
    if (key === '') return;
    if (after !== '' && after[0] !== key)
      yield { meant: before + after[0] + key + after.slice(1), chance: CHANCES.swapped };

    const isBeside = [before.slice(-1), after.charAt(0)].some((other) => NEIGHBOURS.has(other + key));
    const extra = before.endsWith(key) ? CHANCES.doubled : isBeside ? CHANCES.near : CHANCES.far;
    yield { meant: before + after, chance: extra };
    for (const letter of LETTERS) {
      const kind = NEIGHBOURS.has(letter + key) ? 'near' : /^[aeiouy]{2}$/.test(letter + key) ? 'vowel' : 'far';
      if (letter !== key) yield { meant: before + letter + after, chance: CHANCES[kind] };
    }
  }
}
