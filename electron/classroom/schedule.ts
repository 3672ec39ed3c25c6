/** When a construction comes up in practice again, by FSRS. */
import { createEmptyCard, fsrs, Rating, type CardInput } from 'ts-fsrs';

export interface Schedule {
  dueAt: string;
  /** It was got wrong the last time that it was practised. */
  isMissed: boolean;
  card?: CardInput;
}

/** Answers this close together are one review: a run of them shows what was just seen, not what is remembered. */
const SITTING_MS = 6 * 3600 * 1000;

const scheduler = fsrs({ enable_short_term: false });

/** A sitting is a miss if any answer in it is. A missed construction stays due until it is right in a later one. */
export function afterAnswer(schedule: Schedule | undefined, wasRight: boolean, now: Date): Schedule {
  const last = schedule?.card?.last_review;
  const isSameSitting = last != null && now.getTime() - new Date(last).getTime() < SITTING_MS;
  if (schedule && isSameSitting && (wasRight || schedule.isMissed)) return schedule;
  const { card } = scheduler.next(schedule?.card ?? createEmptyCard(now), now, wasRight ? Rating.Good : Rating.Again);
  return { card, isMissed: !wasRight, dueAt: (wasRight ? card.due : now).toISOString() };
}

/** What was missed comes first, then what is due, then what is new, and last what is known. */
export function urgencyOf(schedule: Schedule | undefined, now: Date): number {
  if (!schedule) return 0;
  return schedule.isMissed ? 2 : new Date(schedule.dueAt) <= now ? 1 : -1;
}
