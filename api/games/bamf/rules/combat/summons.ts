import { isFull } from '../../../../kernel/rules/fights/roster';
import { freeName, namesKnownWith, stemOf } from '../../../../kernel/rules/labels';
import type { BamfCharacter } from '../types';
import type { CombatContext } from './context';
import type { Point } from './geometry';
import { rollInitiative } from './initiative';
import { join } from './joining';

/** Whatever `work` calls into being joins its maker's side, each at its place, for as long as the fight has room. */
export function withSummons(
  combat: CombatContext | undefined,
  maker: BamfCharacter,
  placeOf: (index: number) => Point | null,
  work: () => void,
): void {
  if (!combat) return work();
  const made = combat.scene.madeBy(work);
  const actor = combat.of(maker.id);
  if (!actor) return;
  for (const [index, summoned] of made.entries()) {
    if (isFull(combat.encounter)) return;
    const taken = namesKnownWith(
      summoned,
      combat.participants.map(({ character }) => character),
    );
    summoned.name = freeName(stemOf(summoned.name), summoned.name === stemOf(summoned.name), taken);
    const place = placeOf(index);
    const ally = join(combat, summoned, actor.side, place && { ...place }, 'characterId');
    combat.tell(ally, { type: 'COMBATANT_JOINED', side: actor.side });
    ally.fighter.turn = { phase: 'WAITING', until: rollInitiative(combat, ally) };
  }
}
