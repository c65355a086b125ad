import { rollText } from '../../../../kernel/rules/dice/explained-roll';
import { type Telling, told } from '../../../../kernel/rules/events';
import { named, status } from '../../../../kernel/rules/facts/parts';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import type { BodyKind } from '../character/sheet';
import type { Check } from '../skills/events';

export type TravelEvent =
  | { type: 'WORLD_REACHED'; actor: string; world: string }
  | { type: 'BODY_CHANGED'; actor: string; body: BodyKind; name: string | null }
  | ({ type: 'SPHERE_CALLED'; actor: string } & Check)
  | ({ type: 'SPHERE_STEERED'; actor: string; destination: string } & Check);

function tellTry(
  { actor, roll, success }: Check & { actor: string },
  deed: string,
  outcome: string,
  to: Audience,
  destination: string | null = null,
): Telling {
  const rolls = shownRolls(to, actor, roll);
  const text = `${clauses(`${to.nameOf(actor)} ${deed}${destination === null ? '' : ` toward ${destination}`}`, ...rolls.map(rollText), outcome)}.`;
  return told(text, { kind: 'Check', ...named('Sphere'), success, thing: named(destination) }, rolls);
}

export const TRAVEL_TELLERS: Tellers<TravelEvent> = {
  WORLD_REACHED({ actor, world }, to) {
    const place = readsSheet(to, actor) ? named(world) : null;
    return told(`Bamf! ${to.nameOf(actor)} ${place ? `arrives in ${place.name}` : 'passes between worlds'}.`, {
      kind: 'Movement',
      how: 'between-worlds',
      place,
    });
  },
  BODY_CHANGED: ({ actor, body, name }, to) => {
    const states = { OWN: 'is back in their own body', OTHER: `is in the body of ${name ?? ''}`, NONE: 'has no body' };
    return told(`${to.nameOf(actor)} ${states[body]}.`, {
      kind: 'Status',
      statuses: [status('other body', body === 'OTHER'), status('bodiless', body === 'NONE')],
      thing: body === 'OTHER' ? named(name) : null,
    });
  },
  SPHERE_CALLED: (event, to) => tellTry(event, 'calls the sphere', event.success ? 'it comes' : 'it stays away', to),
  SPHERE_STEERED: (event, to) =>
    tellTry(
      event,
      'steers the sphere',
      event.success ? 'it obeys' : 'it goes its own way',
      to,
      readsSheet(to, event.actor) ? event.destination : null,
    ),
};
