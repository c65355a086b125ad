import './event-families/campaign';
import './event-families/dice';
import './event-families/fights';
import './event-families/states';
import type { SeenEvent } from '../../reading/journal/entries';
import type { FamiliesIn } from '../../rules/events';
import { EventType, factsOf, type GameEvent } from '../declare/event';
import { Character } from './character';
import type * as campaign from './event-families/campaign';
import type * as dice from './event-families/dice';
import type * as fights from './event-families/fights';
import type * as states from './event-families/states';

declare module '../../rules/events' {
  // oxlint-disable-next-line typescript/no-empty-object-type
  interface EventFamilies extends FamiliesIn<typeof campaign & typeof dice & typeof fights & typeof states> {}
}

@EventType('An event with no more to it than every event has.')
export class PlainEvent {}

export function eventOf({ type, text, rolls = [], actor, target, detail }: SeenEvent): GameEvent & { kind: string } {
  return Object.assign(detail ? factsOf(detail) : { kind: 'Plain' }, {
    type,
    text,
    rolls,
    actor: actor && new Character(actor),
    target: target && new Character(target),
  });
}
