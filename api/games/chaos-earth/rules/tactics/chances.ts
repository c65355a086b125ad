import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { leastToHit, type Swing, swingsOf } from '../melee/attack';
import { defenseTerms } from '../melee/defense';
import type { Attack, Defense, Hit } from '../melee/fight';
import type { Lineup, Participant } from '../melee/melee';

const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

const onD20 = (succeeds: (natural: number) => boolean): number =>
  D20.reduce((count, natural) => count + Number(succeeds(natural)), 0) / D20.length;

/** Before any defense. */
export const chanceToHit = (swing: Swing): number => (21 - leastToHit(swing)) / 20;

/** Null where it turns on the attacker's total, unless that is known. */
export function chanceToDefend(lineup: Lineup, hit: Hit, defense: Defense, totalKnown: boolean): number | null {
  if (defense === 'NONE') return 0;
  const { needsTwenty, holds } = defenseTerms(lineup, hit, defense);
  return needsTwenty || totalKnown ? onD20(holds) : null;
}

/** In SDC, to rank attacks by. It leaves out criticals, and all that is the target's own. */
export function meanDamage(lineup: Lineup, attacker: Participant, attack: Attack): number {
  const { burstMultiplier, sdcPerMegaDamage } = lineup.settings.figures;
  return sum(
    swingsOf(lineup, attacker, attack).map((swing) => {
      const { diceCount, sides, damageBonus, megaDamage } = swing.weapon;
      const rolled = Math.max(0, (diceCount * (sides + 1)) / 2 + damageBonus);
      return chanceToHit(swing) * rolled * (swing.burst ? burstMultiplier : 1) * (megaDamage ? sdcPerMegaDamage : 1);
    }),
  );
}
