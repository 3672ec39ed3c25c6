import { languageName } from '../wording/formats.ts';
import { languageOf } from '../languages/languages.ts';
import { LIMITS } from '../limits.ts';
import type { Reader } from '../reader/reader.ts';
import { Refusal } from '../refusal.ts';
import { readConllu } from '../syntax/read-conllu.ts';
import type { Tree } from '../syntax/tree.ts';
import { identify, type Profiles } from '../text/identify.ts';
import { passagesOf } from '../text/passages.ts';
import { sentencesOf } from '../text/sentences.ts';
import { textOf } from '../text/token.ts';
import { strings } from '../wording/strings.ts';
import { corpusOf, type Corpus } from './corpus.ts';

/** The text of one of its files. */
export interface Document {
  name: string;
  kind: 'prose' | 'conllu';
  text: string;
}

export interface CorpusRequest {
  code: string;
  documents: Document[];
  /** Absent for a language that Calque cannot read. */
  reader?: Reader;
  profiles: Profiles;
  /** Hears the share that is done. */
  report(progress: number): void;
}

/** Judged from the middle, past any title page or preface. */
function checkLanguage(name: string, text: string, { code, profiles }: CorpusRequest) {
  if (!profiles.codes.includes(code)) return;
  const found = identify(text.slice(Math.max(0, text.length / 2 - 1500)), [code], profiles);
  if (found !== code)
    throw new Refusal(
      'input',
      strings.refusals.training.otherLanguage({ name, found: languageName(found), language: languageName(code) }),
    );
}

async function* treesOf(
  { name, kind, text }: Document,
  request: CorpusRequest,
  report: (characters: number) => void,
): AsyncGenerator<Tree> {
  const { code, reader } = request;
  if (kind === 'conllu') {
    const trees = readConllu(text, languageOf(code), name);
    checkLanguage(name, trees.slice(0, 400).map(textOf).join(' '), request);
    yield* trees;
    return report(text.length);
  }
  if (!reader) throw new Refusal('input', strings.refusals.training.cannotTag({ language: languageName(code), name }));
  checkLanguage(name, text, request);
  for (const passage of passagesOf(text)) {
    for (const { tree } of await reader.read(sentencesOf(reader.tokenize(passage.text)))) yield tree;
    report(passage.text.length);
  }
}

/** Counts a user's books, texts and treebanks, tagging what is not tagged yet. */
export async function userCorpus(request: CorpusRequest): Promise<Corpus> {
  const { documents } = request;
  const total = documents.reduce((sum, { text }) => sum + text.length, 0);
  let done = 0;
  async function* trees() {
    for (const document of documents)
      yield* treesOf(document, request, (characters) => request.report((done += characters) / total));
  }
  const corpus = await corpusOf(trees(), languageOf(request.code));
  const { words } = corpus.statistics;
  if (words < LIMITS.smallestCorpus) {
    const names = documents.map(({ name }) => name).join(', ');
    throw new Refusal('input', strings.refusals.training.tooSmall({ words, names, least: LIMITS.smallestCorpus }));
  }
  return corpus;
}
