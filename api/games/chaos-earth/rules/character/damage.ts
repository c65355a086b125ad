import { LIMITS } from '../../../../kernel/rules/limits';
import { matching } from '../../../../kernel/rules/text/names';
import type { Settings } from '../settings';
import type { Sheet } from './sheet';

/** Where a hit went. `armor` is in the armor's own kind of points. */
export interface Losses {
  armor: number;
  sdc: number;
  hitPoints: number;
}

interface Blow {
  damage: number;
  megaDamage: boolean;
  location: string | null;
  critical: boolean;
}

/** Armor first, then SDC, then hit points. A location with a pool of its own is guarded by that pool alone. */
export function takeDamage(
  sheet: Sheet,
  { damage, megaDamage, location, critical }: Blow,
  { figures: { sdcPerMegaDamage }, switches }: Settings,
): Losses {
  const losses = { armor: 0, sdc: 0, hitPoints: 0 };
  // Without the gap, a fight between those whose weapons cannot harm each other's armor would never end.
  const findsGap = critical && !megaDamage && sheet.armor?.megaDamage && switches.criticalsFindGaps;
  const armor = findsGap ? null : sheet.armor;
  const guard = armor && ((location === null ? undefined : matching(armor.locations, location)[0]) ?? armor);
  if (armor?.megaDamage && guard && guard.points > 0) {
    losses.armor = megaDamage ? Math.min(damage, guard.points) : 0;
    guard.points -= losses.armor;
    return losses;
  }
  const ordinary = megaDamage ? damage * sdcPerMegaDamage : damage;
  losses.armor = Math.min(ordinary, guard?.points ?? 0);
  losses.sdc = Math.min(ordinary - losses.armor, sheet.sdc.current);
  losses.hitPoints = Math.min(ordinary - losses.armor - losses.sdc, sheet.hitPoints.current + LIMITS.amount);
  if (guard) guard.points -= losses.armor;
  sheet.sdc.current -= losses.sdc;
  sheet.hitPoints.current -= losses.hitPoints;
  return losses;
}
