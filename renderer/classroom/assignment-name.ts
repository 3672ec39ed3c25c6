import { strings } from '../../electron/engine/wording/strings.ts';
import type { Assignment } from '../../electron/store/classes.ts';

export const assignmentName = (title: string) => title || strings.assignments.untitled;

/** A title to offer for the class's next assignment. */
export function freeTitle({ assignments }: { assignments: Assignment[] }): string {
  for (let number = assignments.length + 1; ; number++) {
    const title = strings.assignments.numbered({ number });
    if (!assignments.some((other) => other.title === title)) return title;
  }
}
