import type { Finding } from '../check/findings.ts';
import type { Explanation } from '../mistakes/explanation.ts';
import type { Mistake } from './mistakes.ts';
import type { Question } from './question.ts';

/** A word of a native sentence, in its new place. */
export interface PlacedWord {
  form: string;
  gap: string;
  /** Its position in the sentence as it was typed; -1 for a stop that was added. */
  from: number;
  gloss?: string;
}

/** A target sentence has findings and mistakes; a native one has `inTargetOrder` and the steps to it. */
export interface SentenceAnalysis {
  start: number;
  end: number;
  findings: Finding[];
  /** Predicted for the sentence as corrected. */
  mistakes: Mistake[];
  /** While it is open, only the advice that holds either way is given. */
  question?: Question;
  /** What it seems to be in, if not the text's language. Nothing else is said of it then. */
  otherLanguage?: string;
  inTargetOrder?: PlacedWord[];
  /** Warnings of what the target says in other words. */
  setPhrases?: string[];
  steps: Explanation[];
  /** See meaning/memory-load.ts. */
  load: number;
}

/** All that Calque has to say about a text. It is saved as it is, so it holds its own wording. */
export interface Analysis {
  text: string;
  /** The language that the text is in. */
  language: string;
  corrected: string;
  sentences: SentenceAnalysis[];
}
