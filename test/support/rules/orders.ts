// The kernel's orders and deadlines, in the shape that a Bamf fight's `rule` takes.
import { bamf } from '../../../api/games/bamf/rules/system';
import * as giving from '../../../api/kernel/rules/tactics/giving-orders';
import * as running from '../../../api/kernel/rules/tactics/running';
import * as timeLimit from '../../../api/kernel/rules/tactics/time-limit';

export function giveOrders({ scene, encounter }, { id }, orders) {
  const combatant = encounter.combatants.find((each) => each.id === id);
  giving.giveOrders({ scene, system: bamf, encounter, combatant }, orders, (gauge) => gauge);
}

export const runOn = ({ scene, encounter }, occasion = { kind: 'ASKED' }) =>
  running.runOn(scene, bamf, encounter, occasion);

export const setDecisionTime = ({ scene, encounter }, seconds) => timeLimit.setDecisionTime(scene, encounter, seconds);
