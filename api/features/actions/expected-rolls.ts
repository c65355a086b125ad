import type { RollKind } from '../dice/roll-kinds';
import type { Offer } from './offers';
import { actorOf } from './situations';

/** The roll at which its trial stopped, if that is the caller's to know of: their own, and no secret from them. */
function firstRollOf({ order, situation }: Offer): RollKind | undefined {
  if (!order?.firstRoll) return undefined;
  const { purpose, count, sides, by, secrets } = order.firstRoll;
  const own = by === actorOf(situation)?.id && (order.secret || secrets.every(({ kind }) => kind === 'sheet'));
  return own || situation.scene.sight.gameMaster ? { purpose, count, sides } : undefined;
}

export function expectedRolls(offer: Offer): RollKind[] {
  const { definition, situation } = offer;
  const first = firstRollOf(offer);
  if (!definition.rolls) return first ? [first] : [];
  return definition.rolls.flatMap((purpose) => {
    const die = situation.system.dice[purpose];
    return purpose === first?.purpose ? first : die ? { purpose, count: null, ...die } : [];
  });
}
