import type { AsCombatant } from '../../../kernel/graphql/declare/action';
import { CombatContext, distanceBetween, type Participant } from '../rules/combat/context';
import { type Stage, stageOf } from '../rules/combat/stage';
import type { BattleDice } from '../rules/types';

export type Fighting = AsCombatant<BattleDice>;

export function fighterIn({ scene, encounter, combatant }: Fighting): { combat: CombatContext; actor: Participant } {
  const combat = new CombatContext(scene, encounter);
  return { combat, actor: combat.get(combatant.id) };
}

export const stageIn = ({ encounter: { fight } }: Fighting): Stage => stageOf({ fight, top: fight.frames.at(-1) });

export const at =
  (...stages: Stage['stage'][]) =>
  (situation: Fighting): boolean =>
    stages.includes(stageIn(situation).stage);

export const itsIds = ({ encounterId, combatantId }: Fighting) => ({ encounterId, combatantId });

/** The others that the caller knows of and that can be aimed at: foes before friends, the standing first, and then the nearest. */
export function othersIn(situation: Fighting) {
  const { combat, actor } = fighterIn(situation);
  return situation.combatants
    .map(({ value, label, combatant }) => ({ value, label, other: combat.get(combatant.id) }))
    .filter(({ other }) => other !== actor && combat.can(other, 'BE_TARGETED'))
    .map((choice) => ({
      ...choice,
      friend: choice.other.side === actor.side,
      down: !combat.can(choice.other, 'STAND'),
    }))
    .sort(
      (a, b) =>
        Number(a.friend) - Number(b.friend) ||
        Number(a.down) - Number(b.down) ||
        distanceBetween(actor, a.other) - distanceBetween(actor, b.other),
    );
}

/** Such as "2 of 15 action points". */
export function priceIn(situation: Fighting, cost: number): string {
  const { actionPoints } = fighterIn(situation).actor.fighter;
  return `${cost} of ${actionPoints} action point${actionPoints === 1 ? '' : 's'}`;
}
