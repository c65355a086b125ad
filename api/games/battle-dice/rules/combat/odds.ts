import { chancesOf, chanceThat, type Computation } from '../../../../kernel/rules/dice/odds';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { copierOf } from '../../../../kernel/rules/stored/copies';
import { blankSheet } from '../character/creation';
import type { BattleDice, DiceEncounter } from '../types';
import { planOf } from './acting';
import { CombatContext, type Participant } from './context';
import { noOffense } from './exchange';
import { type Action, newTurnTally } from './fight';
import { rollToHit } from './to-hit';

/** One whose sheet is closed to the asker counts as an average person with no gear, standing still. */
function asKnown(combat: CombatContext, target: Participant): Participant {
  const { character, fighter } = target;
  if (readsSheet(combat.scene.sight, character.id)) return target;
  const sheet = blankSheet();
  return {
    ...target,
    sheet,
    character: { ...character, sheet },
    fighter: { ...fighter, turn: newTurnTally(fighter.position), unaware: !combat.can(target, 'NOTICE') },
  };
}

/**
 * The chance that an attack hits one who spends nothing against it. The trials hold only the two of them and nothing that
 * is under way, so neither a sealed bid nor a hidden combatant can bear on it.
 */
export function* chanceToHit(
  combat: CombatContext,
  attacker: Participant,
  action: Action<'ATTACK'>,
): Computation<number> {
  const { scene, encounter, fight } = combat;
  const pair = [attacker, asKnown(combat, combat.get(action.target))];
  const duel: DiceEncounter = {
    ...encounter,
    combatants: pair.map(({ id, side, character }) => ({ id, side, character: character.id })),
    fight: { ...fight, fighters: pair.map(({ fighter }) => fighter), frames: [], queue: [], kept: [] },
  };
  const chances = yield* chancesOf<BattleDice, boolean>({
    records: copierOf<BattleDice>([scene.campaign, duel, ...pair.map(({ character }) => character)]),
    sight: scene.sight,
    readings: { ATTACK: 'TOTAL' },
    play(trial) {
      const copy = new CombatContext(trial, trial.get('encounter', duel.id));
      const actor = copy.get(attacker.id);
      planOf(copy, actor, action).perform();
      const exchange = copy.top;
      if (exchange?.kind !== 'EXCHANGE') throw new Error('An attack has opened no exchange.');
      exchange.answer = copy.notices(copy.get(action.target), actor) ? 'TAKE' : 'UNAWARE';
      return rollToHit(copy, exchange, action.bid ?? noOffense()) !== 'MISS';
    },
  });
  return chanceThat(chances, (hit) => hit);
}
