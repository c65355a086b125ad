import { defineRuleSystem } from '../../../api/kernel/rules/define-system';
import { rollText } from '../../../api/kernel/rules/dice/explained-roll';
import { told } from '../../../api/kernel/rules/events';
import { named } from '../../../api/kernel/rules/facts/parts';
import { clauses, shownRolls } from '../../../api/kernel/rules/secrets/closed-sheets';
import { knowsIntent, type Sight } from '../../../api/kernel/rules/secrets/sight';
import { awaiting, endIfDecided, joining, tactics } from './feud';
import { type Heist, isCaught, MOST_FINESSE, MOST_HEAT, type Thief } from './thieves';

function viewSheet(thief: Thief, sight: Sight) {
  const { id, sheet } = thief;
  return { ...sheet, caught: isCaught(thief), motive: knowsIntent(sight, id) ? sheet.motive : null };
}

export const heist = defineRuleSystem<Heist, ReturnType<typeof viewSheet>, object>({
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
  outwardState: (thief) => ({ condition: isCaught(thief) ? 'DOWN' : 'STANDING', afflictions: [] }),
  viewFight: () => ({}),
  awaiting,
  momentOf: ({ fight }) => String(fight.turn),
  advance: endIfDecided,
  joining,
  tactics,
  tellers: {
    LOCK_PICKED({ actor, opened, roll }, to) {
      const rolls = shownRolls(to, actor, roll);
      const outcome = opened ? 'it opens' : 'an alarm rings';
      const text = `${clauses(`${to.nameOf(actor)} picks a lock`, ...rolls.map(rollText), outcome)}.`;
      return told(text, { kind: 'Check', ...named('Lock'), success: opened }, rolls);
    },
    RIVAL_FRAMED({ actor, target, stuck, roll }, to) {
      const rolls = shownRolls(to, actor, roll);
      const deed = `${to.nameOf(actor)} frames ${to.nameOf(target)}`;
      const text = `${clauses(deed, ...rolls.map(rollText), stuck ? 'it sticks' : 'nobody believes it')}.`;
      return told(text, { kind: 'Check', ...named('Frame'), success: stuck }, rolls);
    },
    LAY_LOW: ({ actor }, to) => ({ text: `${to.nameOf(actor)} lies low.` }),
  },
  brokenInvariants: (record) =>
    record.kind === 'character' && record.sheet.finesse > MOST_FINESSE ? [`its finesse is over ${MOST_FINESSE}`] : [],
});
