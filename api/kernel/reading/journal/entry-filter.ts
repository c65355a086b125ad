import type { Roll } from '../../rules/dice/rolls';
import type { GameEvent } from '../../rules/events';
import { readsSheet, type Sight } from '../../rules/secrets/sight';
import type { RuleSystem } from '../../rules/system';
import { type Audience, isCoreEvent, tellEvent } from '../../rules/tell';
import type { MemberSight } from '../member-sight';
import { type SeenRoll, seeRolls } from './seen-rolls';

/** Those whose sheets decide how an event is told. */
export const charactersOf = (system: RuleSystem, event: GameEvent): string[] =>
  [event.actor, event.target, ...(isCoreEvent(event) ? [] : (system.othersBehind?.(event) ?? []))].filter(
    (id) => id !== undefined,
  );

export const audienceOf = (
  sight: Sight,
  author: string,
  memberName: (id: string) => string,
  idOf: Audience['idOf'] = (_kind, id) => id,
): Audience => ({
  gameMaster: sight.gameMaster,
  knows: (secret) => sight.knows(secret),
  nameOf: (id) => sight.nameOf(id),
  memberName,
  idOf,
  author: memberName(author),
});

/** The events and the rolls of one command that a viewer may see. */
export function filterEntry(
  system: RuleSystem,
  sight: MemberSight,
  entry: { events: readonly GameEvent[]; rolls: readonly Roll[] },
): { events: GameEvent[]; rolls: () => SeenRoll[] } {
  const events = entry.events.filter((event) => sight.sees(event));
  function rolls(): SeenRoll[] {
    const characters = entry.events.flatMap((event) => charactersOf(system, event));
    if (entry.rolls.length === 0 || characters.every((id) => readsSheet(sight, id)))
      return seeRolls(sight, entry.rolls, 'ALL');
    const audience = audienceOf(sight, '', () => '');
    const told = events.flatMap((event) => tellEvent(system, event, audience).rolls ?? []);
    return seeRolls(sight, entry.rolls, told);
  }
  return { events, rolls };
}
