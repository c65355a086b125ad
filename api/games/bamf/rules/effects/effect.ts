import type { Workings } from './workings';

/** A timed or lasting state on a sheet. */
export interface Effect {
  id: string;
  name: string;
  /** Which shape, which familiar, which gem. */
  detail: string | null;
  /** Seconds until it ends or its upkeep falls due; null for one that lasts. */
  remaining: number | null;
  /** Null for one that is not kept up. */
  upkeep: { cost: number; every: number } | null;
  /** What it turns into when its time is up. */
  next: { name: string; remaining: number | null } | null;
  /** The character's own ability that it comes from, and is as secret as. */
  ability: { key: string; hidden: boolean } | null;
  /** The character who caused it, if another. With `effect`, it lasts as long as that effect of theirs. */
  cause: { character: string; effect: string | null } | null;
  does: Workings;
}
