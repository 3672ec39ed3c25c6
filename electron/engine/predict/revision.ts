/** While a long text is typed, only what has changed needs to travel from the engine to the screen. */
import { shifted } from '../check/apply.ts';
import type { Analysis, SentenceAnalysis } from './analysis.ts';

type Extent = Pick<SentenceAnalysis, 'start' | 'end'>;

/** An analysis in which a sentence that an earlier one already had is given by its place alone. */
export type Revision = Omit<Analysis, 'sentences'> & { sentences: (SentenceAnalysis | Extent)[] };

/** What the holder of an analysis tells the engine about it. */
export interface KnownSentences {
  language: string;
  sentences: string[];
}

const writtenIn = (text: string, { start, end }: Extent) => text.slice(start, end);

export const knownIn = ({ text, language, sentences }: Analysis): KnownSentences => ({
  language,
  sentences: sentences.map((sentence) => writtenIn(text, sentence)),
});

export function revisionOf(analysis: Analysis, known?: KnownSentences): Revision {
  const unchanged = new Set(known?.language === analysis.language ? known.sentences : []);
  const sentences = analysis.sentences.map((sentence) =>
    unchanged.has(writtenIn(analysis.text, sentence)) ? { start: sentence.start, end: sentence.end } : sentence,
  );
  return { ...analysis, sentences };
}

/** `earlier` is the analysis whose `knownIn` the revision was made for. */
export function revised(earlier: Analysis | undefined, revision: Revision): Analysis {
  const known = new Map(earlier?.sentences.map((sentence) => [writtenIn(earlier.text, sentence), sentence]));
  const sentences = revision.sentences.map((sentence) => {
    if ('findings' in sentence) return sentence;
    const same = known.get(writtenIn(revision.text, sentence)) as SentenceAnalysis;
    // The very same object is not drawn again.
    if (same.start === sentence.start) return same;
    return {
      ...same,
      ...sentence,
      findings: same.findings.map((finding) => shifted(finding, sentence.start - same.start)),
    };
  });
  return { ...revision, sentences };
}
