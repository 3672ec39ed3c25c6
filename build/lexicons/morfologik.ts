/** Reads a Morfologik dictionary: an automaton, in the FSA5 or CFSA2 layout, whose paths spell out its entries. */
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

export interface DictionaryRow {
  form: string;
  lemma: string;
  tag: string;
}

interface Arc {
  label: number;
  endsEntry: boolean;
  isLast: boolean;
  /** Where the next arc of the same node is, and where the first arc of the node that it leads to; 0 for none. */
  sibling: number;
  target: number;
}

interface Automaton {
  arcAt: (at: number) => Arc;
  root: number;
}

function fsa5(bytes: Buffer): Automaton {
  const [addressLength, arcs] = [bytes[7], bytes.subarray(8)];
  const arcAt = (at: number): Arc => {
    const flags = arcs[at + 1];
    const sibling = at + 1 + (flags & 4 ? 1 : addressLength);
    const target = flags & 4 ? sibling : arcs.readUIntLE(at + 1, addressLength) >>> 3;
    return { label: arcs[at], endsEntry: (flags & 1) > 0, isLast: (flags & 2) > 0, sibling, target };
  };
  return { arcAt, root: arcAt(arcAt(0).sibling).target };
}

function cfsa2(bytes: Buffer): Automaton {
  const [labels, arcs] = [bytes.subarray(8, 8 + bytes[7]), bytes.subarray(8 + bytes[7])];
  const arcAt = (at: number): Arc => {
    const flags = arcs[at++];
    const label = flags & 31 ? labels[flags & 31] : arcs[at++];
    const isLast = (flags & 64) > 0;
    let target = 0;
    if (flags & 128) target = isLast ? at : endOfNode(at);
    else for (let shift = 0; shift === 0 || arcs[at - 1] > 127; shift += 7) target |= (arcs[at++] & 127) << shift;
    return { label, endsEntry: (flags & 32) > 0, isLast, sibling: at, target };
  };
  const endOfNode = (at: number): number => {
    const { isLast, sibling } = arcAt(at);
    return isLast ? sibling : endOfNode(sibling);
  };
  return { arcAt, root: arcAt(0).target };
}

/** `path` names the `.dict` and `.info` files inside the jar, without their extension. */
export function readMorfologik(jar: string, path: string, take: (entry: DictionaryRow) => void): void {
  const files = unzipSync(readFileSync(jar), { filter: ({ name }) => name.startsWith(`${path}.`) });
  const info = new TextDecoder().decode(files[`${path}.info`]);
  const setting = (name: string) => new RegExp(`^fsa.dict.${name}=(\\S+)`, 'm').exec(info)?.[1];
  const [decoder, separator] = [new TextDecoder(setting('encoding')), setting('separator')?.charCodeAt(0) ?? 0];
  const frequencyLength = setting('frequency-included') ? 1 : 0;
  const bytes = Buffer.from(files[`${path}.dict`]);
  const { arcAt, root } = (bytes[4] === 5 ? fsa5 : cfsa2)(bytes);

  // An entry is the form; how many bytes to cut from it, and what to add, for the lemma; and the tag.
  const entryOf = (line: Buffer): DictionaryRow => {
    const first = line.indexOf(separator);
    const second = line.indexOf(separator, first + 2);
    const stem = line.subarray(0, Math.max(0, first - (line[first + 1] - 65)));
    return {
      form: decoder.decode(line.subarray(0, first)),
      lemma: decoder.decode(Buffer.concat([stem, line.subarray(first + 2, second)])),
      tag: decoder.decode(line.subarray(second + 1, line.length - frequencyLength)),
    };
  };

  const line = Buffer.alloc(1024);
  const walk = (at: number, depth: number) => {
    for (let arc = arcAt(at); ; arc = arcAt(arc.sibling)) {
      line[depth] = arc.label;
      if (arc.endsEntry) take(entryOf(line.subarray(0, depth + 1)));
      if (arc.target > 0) walk(arc.target, depth + 1);
      if (arc.isLast) return;
    }
  };
  walk(root, 0);
}
