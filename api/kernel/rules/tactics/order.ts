import type { Integer } from '../stored/integer';

export type OrderKind = 'ATTACK' | 'DEFEND' | 'FLEE' | 'SURRENDER' | 'ASK';

/** A standing order. It applies while all its conditions hold. */
export interface Order {
  kind: OrderKind;
  /** The combatant to attack; whoever is best if null. */
  target: string | null;
  /** The item to attack with; the best at hand if null. */
  weapon: string | null;
  /** Each of these gauges of the character's summary must be below its value. */
  below: { gauge: string; value: Integer }[];
  /** In feet. */
  foeWithin: Integer | null;
}

export interface StandingOrders {
  /** Later ones are exceptions to earlier ones. */
  list: Order[];
  /** One that applies is followed whenever the fight runs on, without waiting for a deadline. */
  atOnce: boolean;
}
