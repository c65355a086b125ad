import { tellDiceRolled } from './dice/free-rolls/telling';
import type { CoreEvent, EventParties, GameEvent, KernelEvent, Telling } from './events';
import type { Sight } from './secrets/sight';
import { counted, listed, spoken } from './text/wording';

/** Who is listening, and what they call the people involved. */
export interface Audience extends Sight {
  memberName(id: string): string;
  /** The member whose command it was. */
  readonly author: string;
}

/** One teller for each type of event in a union. */
export type Tellers<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Event & EventParties & { type: Type }, audience: Audience) => Telling | string;
};

export function tellWith<Event extends { type: string }>(
  tellers: Tellers<Event>,
  event: Event & EventParties & { type: Event['type'] },
  audience: Audience,
): Telling {
  const type: Event['type'] = event.type;
  const told = tellers[type](event, audience);
  return typeof told === 'string' ? { text: told } : told;
}

const KERNEL_TELLERS: Tellers<KernelEvent> = {
  CHARACTER_CREATED: ({ actor }, to) => `${to.author} creates ${to.nameOf(actor)}.`,
  CHARACTER_IMPORTED: ({ actor }, to) => `${to.author} imports ${to.nameOf(actor)}.`,
  CHARACTER_ARCHIVED: ({ actor }, to) => `${to.author} archives ${to.nameOf(actor)}.`,
  CHARACTER_RESTORED: ({ actor }, to) => `${to.author} restores ${to.nameOf(actor)}.`,
  DRAFT_CHANGED: ({ actor }, to) => `${to.author} works on the draft of ${to.nameOf(actor)}.`,
  DRAFT_MARKED_READY: ({ actor }, to) => `${to.author} marks ${to.nameOf(actor)} ready for approval.`,
  DRAFT_REOPENED: ({ actor }, to) => `${to.nameOf(actor)} is not ready for approval after all.`,
  DRAFT_SENT_BACK: ({ actor, note }, to) => `${to.author} sends back the draft of ${to.nameOf(actor)}: ${note}`,
  CHARACTER_APPROVED: ({ actor }, to) => `${to.author} approves ${to.nameOf(actor)}, who joins play.`,
  FAULTS_WAIVED: ({ actor, faults }, to) =>
    `${to.author} lets ${counted(faults.length, 'fault')} of ${to.nameOf(actor)} stand. ${faults.join(' ')}`,
  CHARACTER_RENAMED: (event) => `${event.from} is now called ${event.to}.`,
  CHARACTER_REASSIGNED: ({ actor, member }, to) =>
    member ? `${to.memberName(member)} now plays ${to.nameOf(actor)}.` : `${to.nameOf(actor)} no longer has a player.`,
  ENCOUNTER_STARTED: ({ encounter }, to) => `The encounter "${to.nameOf(encounter)}" begins.`,
  DEADLINE_PASSED: ({ encounter }, to) => `Time is up in the encounter "${to.nameOf(encounter)}".`,
  ENCOUNTER_ENDED: ({ encounter, winner }, to) =>
    `The encounter "${to.nameOf(encounter)}" ends${winner !== null && to.knows({ kind: 'side', id: encounter, side: winner }) ? `; the side "${winner}" wins` : ''}.`,
  DICE_ROLLED: (event, to) => tellDiceRolled(event, event.actor ? to.nameOf(event.actor) : to.author),
  ROLLS_UNUSED: ({ rolls }) =>
    `Entered but not used: ${listed(rolls.map(({ purpose, faces }) => `${spoken(purpose)} [${faces.join(', ')}]`))}.`,
};

/** By type of event: the kernel's, and those of the features. */
const coreTellers = new Map<string, { tell(event: GameEvent, audience: Audience): Telling }>();

/** Goes with a feature's `declare module` of `FeatureEvents`. */
export function declareTellers<Event extends CoreEvent>(tellers: Tellers<Event>): void {
  const tell = (event: Event & EventParties, audience: Audience) => tellWith(tellers, event, audience);
  for (const type of Object.keys(tellers)) coreTellers.set(type, { tell });
}

declareTellers<KernelEvent>(KERNEL_TELLERS);

export const coreEventTypes = (): string[] => [...coreTellers.keys()];

export const isCoreEvent = (event: GameEvent): event is CoreEvent & EventParties => coreTellers.has(event.type);

export const tellEvent = (
  system: { tell(event: GameEvent, audience: Audience): Telling },
  event: GameEvent,
  audience: Audience,
): Telling => (coreTellers.get(event.type) ?? system).tell(event, audience);
