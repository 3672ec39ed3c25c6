import type { Language } from '../languages/language.ts';
import type { Precedents } from '../lessons/precedents.ts';
import type { Reader, Reading } from '../reader/reader.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Speller } from '../spelling/speller.ts';
import { identify, type Profiles } from '../text/identify.ts';
import { textOf, type Token } from '../text/token.ts';
import { reinflections } from './agreement.ts';
import { findingsOf, type Finding } from './findings.ts';
import { reorderings } from './order.ts';
import { FINDING_KINDS, improve, type Attempt, type FindingKind, type Proof } from './proof.ts';
import { respellings } from './spelling.ts';

/** All that checking one language needs. */
export interface Checker<Sides extends KnownSides = KnownSides> {
  language: Language;
  reader: Reader;
  sides: Sides;
  profiles: Profiles;
  speller?: Speller;
  precedents?: Precedents;
}

export interface CheckedSentence {
  findings: Finding[];
  /** After its corrections. */
  reading: Reading;
}

/** Spelling comes first, so that the network reads real words; agreement last, on a tree whose words are in place. */
export function proofsOf(
  sentences: (readonly Token[])[],
  checker: Checker,
  kinds: readonly FindingKind[] = FINDING_KINDS,
  orderThreshold?: number,
): Proof[] {
  const { language, reader, speller, precedents } = checker;
  const isExcused = (key: string) => precedents?.excuses(key) ?? false;
  const respelt = sentences.map((tokens) =>
    speller && kinds.includes('spelling') ? respellings(tokens, speller, isExcused) : [],
  );
  const proofs = reader
    .read(sentences.map((tokens, index) => respelt[index].at(-1)?.right ?? tokens))
    .map((reading, index) => ({ reading, corrections: respelt[index] }));

  const unlessExcused = (attempt: Attempt): Attempt => ({
    ...attempt,
    judge(reading) {
      const verdict = attempt.judge(reading);
      return verdict && isExcused(verdict.correction.key) ? undefined : verdict;
    },
  });
  const { lexicon } = reader;
  if (kinds.includes('order'))
    improve(proofs, reader, (reading) => reorderings(reading, checker, orderThreshold).map(unlessExcused));
  if (kinds.includes('agreement') && lexicon)
    improve(proofs, reader, (reading) => reinflections(reading, language, lexicon).map(unlessExcused));
  return proofs;
}

export function checkSentences(
  sentences: (readonly Token[])[],
  checker: Checker,
  kinds: readonly FindingKind[] = FINDING_KINDS,
): CheckedSentence[] {
  const { language, reader, profiles, precedents } = checker;
  return proofsOf(sentences, checker, kinds).map(({ reading, corrections }, index) => {
    const tokens = sentences[index];
    // A quotation in another language is not a mistake.
    if (corrections.length > 0 && identify(textOf(tokens), [language.code], profiles) !== language.code)
      return { findings: [], reading: reader.read([tokens])[0] };
    const found = findingsOf(corrections);
    return { findings: precedents?.withTaught(found, tokens, kinds) ?? found, reading };
  });
}
