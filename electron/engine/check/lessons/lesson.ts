import { Refusal } from '../../refusal.ts';
import type { Tag } from '../../text/tags.ts';
import { strings } from '../../wording/strings.ts';

export interface About {
  language: string;
  sentence: string;
}

/** What a user told Calque about one sentence. It is stored as it was told; what follows from it is worked out on use. */
export type Lesson = About &
  (
    | { kind: 'fine'; start: number; end: number }
    | { kind: 'correction'; corrected: string }
    | { kind: 'class'; word: string; tag: Tag }
    /** `split` is the sentence with a space wherever one word ends. */
    | { kind: 'split'; split: string }
  );

export const ofKind = <Kind extends Lesson['kind']>(lessons: Lesson[], kind: Kind) =>
  lessons.filter((lesson): lesson is Extract<Lesson, { kind: Kind }> => lesson.kind === kind);

/** What a lesson says of its sentence, for a list. */
export function lessonInWords(lesson: Lesson): string {
  const words = strings.teaching.kinds;
  if (lesson.kind === 'fine') return words.fine;
  if (lesson.kind === 'class') return words.class({ word: lesson.word, tag: strings.grammar.tags[lesson.tag] });
  return lesson.kind === 'split' ? words.split(lesson) : words.correction(lesson);
}

/** Refuses a lesson that could teach nothing. */
export function checkLesson(lesson: Lesson): void {
  const words = strings.refusals.lessons;
  const unspaced = (text: string) => text.replace(/\s/g, '');
  if (lesson.kind === 'correction' && lesson.corrected.trim() === lesson.sentence.trim())
    throw new Refusal('input', words.unchanged);
  if (lesson.kind === 'class' && !lesson.sentence.includes(lesson.word))
    throw new Refusal('input', words.notInSentence(lesson));
  if (lesson.kind === 'split' && unspaced(lesson.split) !== unspaced(lesson.sentence))
    throw new Refusal('input', words.otherLetters);
}
