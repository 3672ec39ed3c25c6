/** What Calque says of each sentence, according to which language of the pair it is in. */
import { checkSentences, type Checker } from '../check/checker.ts';
import type { Finding } from '../check/findings.ts';
import { setPhrasesIn, sureGlossOf, type Glossary } from './glossary.ts';
import { glossOf } from './glosses.ts';
import { withClass } from '../check/lessons/classes.ts';
import { loadOf } from './meaning/memory-load.ts';
import type { TransferModel } from '../mistakes/order/transfer.ts';
import type { Kind } from '../mistakes/kinds.ts';
import { identify } from '../text/identify.ts';
import { isAdded, textOf, type Token } from '../text/token.ts';
import type { SentenceAnalysis } from './analysis.ts';
import { mistakesIn, searchFor, type Predictor } from './mistakes.ts';
import { closestCall } from './question.ts';
import { inTargetOrder } from './target-order.ts';

export type Answer = Omit<SentenceAnalysis, 'start' | 'end'>;

export interface Extras {
  glossary?: Glossary;
  /** Of the mistakes to predict. */
  kinds?: Kind[];
}

export async function answersTo(
  sentences: Token[][],
  checker: Predictor,
  { glossary, kinds }: Extras,
): Promise<Answer[]> {
  const {
    language: { code },
    sides,
    profiles,
  } = checker;
  const found = sentences.map((tokens) => identify(textOf(tokens), [code], profiles));
  const own = sentences.filter((_, index) => found[index] === code);
  const answers = await (code === sides.target.code
    ? targetAnswers(own, checker, kinds)
    : nativeAnswers(own, checker, glossary));
  let next = 0;
  return found.map((otherLanguage) =>
    otherLanguage === code ? answers[next++] : { findings: [], mistakes: [], steps: [], load: 0, otherLanguage },
  );
}

async function nativeAnswers(
  sentences: Token[][],
  checker: Checker<TransferModel>,
  glossary?: Glossary,
): Promise<Answer[]> {
  return (await checker.reader.read(sentences)).map(({ tree: typed }) => {
    const placeOf = (word: Token) => typed.findIndex(({ start }) => start === word.start);
    const typedAs = (word: Token) => typed[placeOf(word)];
    // An abbreviation that leaves the end of the sentence leaves a stop behind, which was never typed.
    const usual = (word: Token) =>
      glossary && (isAdded(word) ? '' : glossOf(typed, typedAs(word), glossary.glosses, checker.lexicon));
    const { tree, steps } = inTargetOrder(typed, checker.language, checker.sides, usual);
    const setPhrases = glossary ? setPhrasesIn([typed, tree], glossary, checker, checker.sides) : [];
    // Glosses would spell out the very calque that is warned of.
    const gloss = (word: Token) =>
      glossary && (setPhrases.length > 0 || isAdded(word) ? '' : sureGlossOf(typed, typedAs(word), glossary, checker));
    const words = tree.map((word) => ({ form: word.form, gap: word.gap, from: placeOf(word), gloss: gloss(word) }));
    return { findings: [], mistakes: [], inTargetOrder: words, setPhrases, steps, load: loadOf(typed) };
  });
}

const isSame = (a: Finding, b: Finding) => a.start === b.start && a.replacement === b.replacement;

async function targetAnswers(sentences: Token[][], checker: Predictor, kinds?: Kind[]): Promise<Answer[]> {
  const search = searchFor(kinds);
  const checked = await checkSentences(sentences, checker);
  const mistakes = await mistakesIn(
    checked.map(({ reading }) => reading),
    checker,
    search,
  );
  const answers = checked.map(async ({ findings, reading }, index) => {
    const tokens = sentences[index];
    // A mistake that was typed has just been corrected, and needs no predicting.
    const typed = findings
      .flatMap((finding) => [finding, ...finding.also])
      .map(({ crossing }) => textOf(crossing.before));
    const predicted = mistakes[index].filter(({ text }) => !typed.includes(text));
    const answer = { findings, mistakes: predicted, steps: [], load: loadOf(reading.tree) };
    const call = closestCall(reading);
    if (!call || findings.length + predicted.length === 0) return answer;

    const { start, ...question } = call;
    const rereading = await Promise.all(
      tokens.map(async (token) => (token.start === start ? withClass(token, call.tags[1], checker.reader) : token)),
    );
    const [other] = await checkSentences([rereading], checker);
    const [otherMistakes] = await mistakesIn([other.reading], checker, search);
    const sure = {
      findings: findings.filter((finding) => other.findings.some((alike) => isSame(finding, alike))),
      mistakes: predicted.filter((mistake) => otherMistakes.some(({ text }) => text === mistake.text)),
    };
    const isSettled = sure.findings.length === findings.length && sure.mistakes.at(0) === predicted.at(0);
    return isSettled ? answer : { ...answer, ...sure, question };
  });
  return Promise.all(answers);
}
