import type { Lesson } from '../engine/check/lessons/lesson.ts';
import type { KnownSides, TransferModel } from '../engine/mistakes/order/transfer.ts';
import type { Experience } from '../engine/predict/ranker/ranker.ts';

/** A text's language, and what is known of its pair. */
export interface Setup<Sides extends KnownSides = TransferModel> {
  code: string;
  sides: Sides;
  /** Differs whenever `sides` or `experience` does. */
  modelId: string;
  lessons: Lesson[];
  /** What a class has taught the pair's model. */
  experience?: Experience;
}

export const setupKey = ({ code, modelId, lessons }: Setup<KnownSides>) => JSON.stringify([code, modelId, lessons]);
