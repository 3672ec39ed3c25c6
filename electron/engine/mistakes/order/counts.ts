import type { Phrase, Unit } from './phrases.ts';
import type { Setting } from './terms.ts';
import type { Role } from './terms.ts';

/** Two roles under one head, in one kind of clause. */
export interface Ordering {
  setting: Setting;
  first: Role;
  second: Role;
}

export type OrderingKey = `${Setting} ${Role} ${Role}`;
export const keyOf = ({ setting, first, second }: Ordering): OrderingKey => `${setting} ${first} ${second}`;

export function orderingOf(key: string): Ordering {
  const [setting, first, second] = key.split(' ') as [Setting, Role, Role];
  return { setting, first, second };
}

export const reversed = ({ setting, first, second }: Ordering): Ordering => ({ setting, first: second, second: first });

/** How often each ordering was seen. */
export type OrderCounts = Partial<Record<OrderingKey, number>>;

/** Every two units of a phrase, in their written order. */
export function orderingsIn({ setting, units }: Phrase): { ordering: Ordering; units: [Unit, Unit] }[] {
  return units.flatMap((first, index) =>
    units.slice(index + 1).map((second) => ({
      ordering: { setting, first: first.role, second: second.role },
      units: [first, second] as [Unit, Unit],
    })),
  );
}
