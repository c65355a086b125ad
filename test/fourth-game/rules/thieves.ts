import { requireUnarchived } from '../../../api/kernel/rules/characters';
import { explain, type ExplainedRoll, sum } from '../../../api/kernel/rules/dice/explained-roll';
import type { CharacterRecord } from '../../../api/kernel/rules/records';
import { refuse } from '../../../api/kernel/rules/refusal';
import type { Scene } from '../../../api/kernel/rules/scene';

export interface Heist {
  sheet: { finesse: number; loot: number; heat: number; motive: string };
  event:
    | { type: 'LOCK_PICKED'; actor: string; opened: boolean; roll: ExplainedRoll }
    | { type: 'RIVAL_FRAMED'; actor: string; target: string; stuck: boolean; roll: ExplainedRoll }
    | { type: 'LAY_LOW'; actor: string };
  settings: null;
  world: null;
  fight: { turn: number; fighters: { lastTurn: number }[] };
}

export type Thief = CharacterRecord<Heist>;

export const MOST_FINESSE = 3;
export const MOST_HEAT = 3;
const TO_SUCCEED = 8;

export const isCaught = ({ sheet }: Thief): boolean => sheet.heat >= MOST_HEAT;

export function check(scene: Scene<Heist>, { id, sheet }: Thief) {
  const thrown = scene.roll('CHECK', 2, 6, { by: id });
  const success = sum(thrown.faces) + sheet.finesse >= TO_SUCCEED;
  const modifiers = [{ name: 'finesse', amount: sheet.finesse }];
  return { success, roll: explain(thrown, success ? 'success' : 'failure', { modifiers, target: TO_SUCCEED }) };
}

export function pickLock(scene: Scene<Heist>, thief: Thief): void {
  requireUnarchived(scene, thief, 'characterId');
  if (isCaught(thief)) refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(thief)} has been caught.`);
  const { success, roll } = check(scene, thief);
  if (success) thief.sheet.loot += 1;
  else thief.sheet.heat += 1;
  scene.emit({ type: 'LOCK_PICKED', actor: thief.id, opened: success, roll });
}
