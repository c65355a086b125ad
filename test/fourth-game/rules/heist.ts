import { requireUnarchived } from '../../../api/kernel/rules/characters';
import { defineRuleSystem } from '../../../api/kernel/rules/define-system';
import { explain, type ExplainedRoll, rollText, sum } from '../../../api/kernel/rules/dice/explained-roll';
import { told } from '../../../api/kernel/rules/events';
import { named } from '../../../api/kernel/rules/facts/parts';
import type { CharacterRecord } from '../../../api/kernel/rules/records';
import { refuse } from '../../../api/kernel/rules/refusal';
import type { Scene } from '../../../api/kernel/rules/scene';
import { clauses, shownRolls } from '../../../api/kernel/rules/secrets/closed-sheets';
import { knowsIntent, type Sight } from '../../../api/kernel/rules/secrets/sight';

export interface Heist {
  sheet: { finesse: number; loot: number; heat: number; motive: string };
  event: { type: 'LOCK_PICKED'; actor: string; opened: boolean; roll: ExplainedRoll };
  settings: null;
  world: null;
  fight: null;
}

type Thief = CharacterRecord<Heist>;

export const MOST_FINESSE = 3;
const TO_OPEN = 8;
const MOST_HEAT = 3;

const isCaught = ({ sheet }: Thief): boolean => sheet.heat >= MOST_HEAT;

function viewSheet(thief: Thief, sight: Sight) {
  const { id, sheet } = thief;
  return { ...sheet, caught: isCaught(thief), motive: knowsIntent(sight, id) ? sheet.motive : null };
}

export function pickLock(scene: Scene<Heist>, thief: Thief): void {
  requireUnarchived(scene, thief, 'characterId');
  if (isCaught(thief)) refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(thief)} has been caught.`);
  const { id, sheet } = thief;
  const thrown = scene.roll('CHECK', 2, 6, { by: id });
  const opened = sum(thrown.faces) + sheet.finesse >= TO_OPEN;
  if (opened) sheet.loot += 1;
  else sheet.heat += 1;
  const modifiers = [{ name: 'finesse', amount: sheet.finesse }];
  const roll = explain(thrown, opened ? 'success' : 'failure', { modifiers, target: TO_OPEN });
  scene.emit({ type: 'LOCK_PICKED', actor: id, opened, roll });
}

export const heist = defineRuleSystem<Heist, ReturnType<typeof viewSheet>>({
  key: 'HEIST',
  name: 'Heist',
  dice: { CHECK: { sides: 6, count: 2 } },
  defaultSettings: () => null,
  newWorld: () => null,
  viewSheet: (thief, _campaign, sight) => viewSheet(thief, sight),
  summarize: ({ loot, heat, caught }) => ({
    gauges: [
      { key: 'loot', label: 'Loot', current: loot, max: null },
      { key: 'heat', label: 'Heat', current: heat, max: MOST_HEAT },
    ],
    statuses: caught ? [{ key: 'caught', label: 'Caught' }] : [],
    lines: [],
  }),
  tellers: {
    LOCK_PICKED({ actor, opened, roll }, to) {
      const rolls = shownRolls(to, actor, roll);
      const outcome = opened ? 'it opens' : 'an alarm rings';
      const text = `${clauses(`${to.nameOf(actor)} picks a lock`, ...rolls.map(rollText), outcome)}.`;
      return told(text, { kind: 'Check', ...named('Lock'), success: opened }, rolls);
    },
  },
  brokenInvariants: (record) =>
    record.kind === 'character' && record.sheet.finesse > MOST_FINESSE ? [`its finesse is over ${MOST_FINESSE}`] : [],
});
