import type { Language } from '../languages/language.ts';
import { Refusal } from '../refusal.ts';
import { plain } from '../text/letters.ts';
import { strings } from '../wording/strings.ts';
import { descendsFrom, FEATURES, ROOT, type Features, type Tree, type Word } from './tree.ts';
import { TAGS, type Tag } from '../text/tags.ts';

/** One line of a sentence, with CoNLL-U's own numbering. */
interface Row {
  line: { name: string; line: number };
  columns: string[];
}

const problems = strings.refusals.conllu;
const malformed = (line: Row['line'], problem: string) => new Refusal('input', problems.invalid({ ...line, problem }));

const knownFeatures = new Set<string>(FEATURES);
const parsedFeatures = (column: string): Features =>
  Object.fromEntries(
    column
      .split('|')
      .map((feature) => feature.split('='))
      .filter(([name]) => knownFeatures.has(name)),
  ) as Features;

function wordOf({ line, columns }: Row, position: number, length: number): Word {
  const [id, form, lemma, tag, , features, head, relation] = columns;
  if (Number(id) !== position + 1) throw malformed(line, problems.number({ expected: position + 1, found: id }));
  if (!TAGS.includes(tag as Tag)) throw malformed(line, problems.tag({ tag }));
  if (!/^\d+$/.test(head) || Number(head) > length) throw malformed(line, problems.head({ head }));
  return {
    form,
    lemma: lemma === '_' ? undefined : lemma,
    gap: '',
    start: 0,
    end: 0,
    tag: tag as Tag,
    features: parsedFeatures(features),
    head: Number(head) - 1,
    relation,
  };
}

/** Gives the parts of a written word such as _dámelo_ their own letters back: _dá_, _me_, _lo_. */
function respellParts(written: string, parts: Word[]) {
  const forms: string[] = [];
  let rest = written;
  for (const { form } of parts.slice(1).reverse()) {
    if (!rest.toLowerCase().endsWith(form.toLowerCase()) || rest.length <= form.length) return;
    const cut = rest.length - form.length - Number(rest.at(-form.length - 1) === '-');
    forms.unshift(rest.slice(cut));
    rest = rest.slice(0, cut);
  }
  [rest, ...forms].forEach((form, index) => (parts[index].form = form));
}

function treeOf(rows: Row[], { writing }: Language): Tree {
  const wordRows = rows.filter(({ columns: [id] }) => !/[-.]/.test(id));
  const words = wordRows.map((row, position) => wordOf(row, position, wordRows.length));
  words.forEach((_, position) => {
    for (let steps = 0, at = position; at !== ROOT; at = words[at].head)
      if (++steps > words.length) throw malformed(wordRows[position].line, problems.circle);
  });

  /** Words that the tokenizer leaves fused with another, and the word that stands for both. */
  const absorbed = new Map<number, number>();
  let gap = '';
  let covered = 0;
  for (const { line, columns } of rows) {
    const [first, last = first] = columns[0].split('-').map(Number);
    if (columns[0].includes('.') || last <= covered) continue;
    const parts = words.slice(first - 1, last);
    if (parts.length === 0) throw malformed(line, problems.range({ range: columns[0] }));
    const written = columns[1];
    const isFused = writing?.fusedArticles?.has(plain(written)) || writing?.fusedPronouns?.has(plain(written));
    parts[0].gap = gap;
    if (parts.length === 2 && isFused && parts[0].tag === 'ADP') {
      const [kept, dropped] = descendsFrom(words, first - 1, first) ? [first, first - 1] : [first - 1, first];
      Object.assign(words[kept], { form: written, gap, features: parts[1].features });
      absorbed.set(dropped, kept);
    } else if (parts.length > 1) respellParts(written, parts);
    gap = columns[9].includes('SpaceAfter=No') || writing?.unspaced ? '' : ' ';
    covered = last;
  }

  const kept = words.filter((_, position) => !absorbed.has(position));
  const positions = new Map(kept.map((word, position) => [word, position]));
  let offset = 0;
  return kept.map((word) => {
    const head = absorbed.get(word.head) ?? word.head;
    const start = offset + word.gap.length;
    offset = start + word.form.length;
    return { ...word, start, end: offset, head: positions.get(words[head]) ?? ROOT };
  });
}

/** Reads CoNLL-U into trees over the words that Calque's tokenizer would find. */
export function readConllu(text: string, language: Language, fileName: string): Tree[] {
  const trees: Tree[] = [];
  let rows: Row[] = [];
  [...text.split(/\r\n|[\r\n]/), ''].forEach((content, index) => {
    if (content.startsWith('#')) return;
    if (content.trim() !== '') {
      const line = { name: fileName, line: index + 1 };
      const columns = content.replace(/\s+$/, '').split('\t');
      if (columns.length !== 10) throw malformed(line, problems.columns({ found: columns.length }));
      rows.push({ line, columns });
    } else if (rows.length > 0) {
      trees.push(treeOf(rows, language));
      rows = [];
    }
  });
  return trees;
}
