import { isInStep } from '../time/recovery-state';
import type { BamfEncounter } from '../types';
import { stepsOf } from './fight';

export function brokenFightInvariants({ combatants, fight }: BamfEncounter): string[] {
  const broken: string[] = [];
  const { segment, fighters } = fight;
  if (!Number.isInteger(segment) || segment < 0) broken.push(`its clock stands at ${segment}`);
  if (fighters.length !== combatants.length || fighters.some(({ id }, index) => id !== combatants[index]?.id))
    broken.push('its fighters are not its combatants');
  for (const fighter of fighters) {
    const steps = stepsOf(fighter);
    if (fighter.turn.phase === 'ACTING' && steps.length === 0) broken.push('a fighter acts without an action');
    if (steps.some(({ until }, index) => !Number.isInteger(until) || until < (steps[index - 1]?.until ?? segment)))
      broken.push('a fighter’s steps are out of order, or in the past');
    if (fighter.recovering && !isInStep(fighter.recovering.progress))
      broken.push('a fighter’s recovery is out of step');
    if ((fighter.stance?.left ?? 0) < 0) broken.push('a fighter has fewer than no defenses');
  }
  if (fight.burns.some(({ until }) => until < segment)) broken.push('acid was due in the past');
  return broken;
}
