import { refuse } from '../../../kernel/rules/refusal';
import type { Action, Offense, Point } from '../rules/combat/fight';
import type { BattleDiceActionInput, BattleDiceBidInput } from '../types/action-input';

/** The way from the ids of an input to those in the records. */
export interface Ids {
  combatant: (id: string, field: string) => string;
  item: (id: string, field: string) => string;
}

const pointOf = ({ x, y }: Point): Point => ({ x, y });

export const offenseOf = ({ aim, power, followThrough }: BattleDiceBidInput): Offense => ({
  aim: aim ?? 0,
  power: power ?? 0,
  followThrough: followThrough ?? true,
});

function actionsIn(input: BattleDiceActionInput, { combatant, item }: Ids): Action[] {
  const { moveTo, fly, pullOut, flee, attack, sustain, areaWeaponId, cast, repairItemId, handle, give, task } = input;
  const actions: Action[] = [];
  if (moveTo) actions.push({ kind: 'MOVE', to: pointOf(moveTo) });
  if (fly)
    actions.push({
      kind: 'FLY',
      to: fly.to ? pointOf(fly.to) : null,
      levels: fly.levels ?? 0,
      hover: fly.hover ?? false,
    });
  if (pullOut) actions.push({ kind: 'PULL_OUT' });
  if (flee) actions.push({ kind: 'FLEE' });
  if (attack) {
    actions.push({
      kind: 'ATTACK',
      target: combatant(attack.targetId, 'action.attack.targetId'),
      weapon: attack.weaponId == null ? null : item(attack.weaponId, 'action.attack.weaponId'),
      part: attack.part ?? null,
      style: attack.style ?? 'PLAIN',
      furtherAttacks: attack.furtherAttacks ?? 0,
      bid: attack.bid ? offenseOf(attack.bid) : null,
    });
  }
  if (sustain) {
    actions.push({
      kind: 'SUSTAIN',
      weapon: item(sustain.weaponId, 'action.sustain.weaponId'),
      sweep: (sustain.sweep ?? []).map(({ targetId, points }, index) => ({
        target: combatant(targetId, `action.sustain.sweep.${index}.targetId`),
        points: points ?? 1,
      })),
      close: sustain.close ?? false,
      blindToward: sustain.blindToward ? pointOf(sustain.blindToward) : null,
    });
  }
  if (areaWeaponId != null) actions.push({ kind: 'AREA', weapon: item(areaWeaponId, 'action.areaWeaponId') });
  if (cast) {
    const target = cast.targetId == null ? null : combatant(cast.targetId, 'action.cast.targetId');
    actions.push({ kind: 'CAST', spell: cast.spell, target, actionPoints: cast.actionPoints ?? null });
  }
  if (repairItemId != null) actions.push({ kind: 'REPAIR', item: item(repairItemId, 'action.repairItemId') });
  if (handle) actions.push({ kind: 'HANDLE', item: item(handle.itemId, 'action.handle.itemId'), how: handle.how });
  if (give) {
    const target = combatant(give.targetId, 'action.give.targetId');
    actions.push({ kind: 'GIVE', item: item(give.itemId, 'action.give.itemId'), target });
  }
  if (task) {
    const { name, actionPoints, speed, resumable } = task;
    actions.push({ kind: 'TASK', name, actionPoints, speed: speed ?? 'NORMAL', resumable: resumable ?? false });
  }
  return actions;
}

/** One action, or a move and the attack that follows it. */
export function stepsOf(input: BattleDiceActionInput, ids: Ids): [Action, Action?] {
  const [move, attack, another] = actionsIn(input, ids);
  const moves = move?.kind === 'MOVE' || move?.kind === 'FLY';
  const attacks = attack?.kind === 'ATTACK' || attack?.kind === 'SUSTAIN';
  return moves && attacks && !another ? [move, attack] : [actionOf(input, ids)];
}

export function actionOf(input: BattleDiceActionInput, ids: Ids): Action {
  const actions = actionsIn(input, ids);
  const [action, another] = actions;
  return action && !another
    ? action
    : refuse('BAD_USER_INPUT', 'action', `An action is exactly one thing; this is ${actions.length}.`);
}
