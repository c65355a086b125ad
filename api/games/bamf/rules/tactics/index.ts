import type { Computation } from '../../../../kernel/rules/dice/odds';
import type { AttackChances, AttackQuestion, Tactics } from '../../../../kernel/rules/tactics/tactics';
import { deepHitPoints, surfaceHitPoints, tal } from '../character/vitals';
import { CombatContext } from '../combat/context';
import { wield } from '../combat/wielding';
import { weaponsOf } from '../items/item';
import { oddsOfAttack } from '../odds/attack';
import type { Bamf } from '../types';
import { armsOf } from './blows';
import { pilotOf } from './pilot';

const POOLS = new Map([
  ['surface-hit-points', surfaceHitPoints],
  ['deep-hit-points', deepHitPoints],
  ['tal', tal],
]);

function* chancesIn(combat: CombatContext, asked: AttackQuestion): Computation<AttackChances> {
  const [{ character }, target] = [combat.get(asked.attacker), combat.get(asked.target)];
  const { sheet } = character;
  const weapon = asked.weapon ?? armsOf(sheet)[0]?.weapon?.id ?? null;
  const { hit, damage, fells } = yield* oddsOfAttack(combat.scene, character, target.character, { weapon });
  const wielded = wield(sheet, weaponsOf(sheet).find(({ id }) => id === weapon) ?? null);
  return {
    weapon: wielded.weapon?.name ?? null,
    hit,
    atBest: fells === null,
    estimated: false,
    damage: damage.mean,
    fells,
  };
}

export const BAMF_TACTICS: Tactics<Bamf> = {
  pilot: (scene, encounter) => pilotOf(new CombatContext(scene, encounter)),
  withdrawalOf: ({ fight }, combatant) => fight.fighters.find(({ id }) => id === combatant)?.out ?? null,
  oddsOfAttack: (scene, encounter, asked) => chancesIn(new CombatContext(scene, encounter), asked),
  gauge: ({ sheet }, _, key) => POOLS.get(key)?.(sheet)?.current,
  vitalGauge: 'deep-hit-points',
  isDying: ({ sheet }) => sheet.condition.state === 'DYING',
};
