import { tellDiceRolled } from './dice/free-rolls/telling';
import {
  type CoreEvent,
  type Detail,
  type EventParties,
  type GameEvent,
  type KernelEvent,
  type Telling,
  told,
} from './events';
import { changed, figures, named } from './facts/parts';
import { knowsOf, type Sight } from './secrets/sight';
import { counted, listed, spoken } from './text/wording';
import { durationText } from './time/units';

/** Who is listening, and what they call the people involved. */
export interface Audience extends Sight {
  memberName(id: string): string;
  /** The id that clients know a record or a member by. */
  idOf(kind: string, id: string): string;
  /** The member whose command it was. */
  readonly author: string;
}

/** One teller for each type of event in a union. Bare text is for an event with no fact but its actor and its target. */
export type Tellers<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Event & EventParties & { type: Type }, audience: Audience) => Telling | string;
};

export function tellWith<Event extends { type: string }>(
  tellers: Tellers<Event>,
  event: Event & EventParties & { type: Event['type'] },
  audience: Audience,
): Telling {
  const type: Event['type'] = event.type;
  const telling = tellers[type](event, audience);
  return typeof telling === 'string' ? { text: telling } : telling;
}

export const aboutMember = (member: string, to: Audience): Detail<'Member'> => ({
  kind: 'Member',
  memberId: to.idOf('member', member),
  memberName: to.memberName(member),
});

/** For an event about a record of a feature's, such as a note. */
export const aboutRecord = (kind: string, id: string, how: string | null, to: Audience): Detail<'Document'> => ({
  kind: 'Document',
  recordId: knowsOf(to, id) ? to.idOf(kind, id) : null,
  ...named(to.nameOf(id)),
  how,
});

const aboutEncounter = (id: string, to: Audience, side: string | null = null): Detail<'Encounter'> => ({
  kind: 'Encounter',
  encounterId: knowsOf(to, id) ? to.idOf('encounter', id) : null,
  name: to.nameOf(id),
  side,
});

const KERNEL_TELLERS: Tellers<KernelEvent> = {
  CHARACTER_CREATED: ({ actor }, to) => `${to.author} creates ${to.nameOf(actor)}.`,
  CHARACTER_IMPORTED: ({ actor }, to) => `${to.author} imports ${to.nameOf(actor)}.`,
  CHARACTER_ARCHIVED: ({ actor }, to) => `${to.author} archives ${to.nameOf(actor)}.`,
  CHARACTER_RESTORED: ({ actor }, to) => `${to.author} restores ${to.nameOf(actor)}.`,
  DRAFT_CHANGED: ({ actor }, to) => `${to.author} works on the draft of ${to.nameOf(actor)}.`,
  DRAFT_MARKED_READY: ({ actor }, to) => `${to.author} marks ${to.nameOf(actor)} ready for approval.`,
  DRAFT_REOPENED: ({ actor }, to) => `${to.nameOf(actor)} is not ready for approval after all.`,
  DRAFT_SENT_BACK: ({ actor, note }, to) =>
    told(`${to.author} sends back the draft of ${to.nameOf(actor)}: ${note}`, {
      kind: 'Ruling',
      granted: false,
      remarks: [note],
    }),
  CHARACTER_APPROVED: ({ actor }, to) => `${to.author} approves ${to.nameOf(actor)}, who joins play.`,
  FAULTS_WAIVED: ({ actor, faults }, to) =>
    told(`${to.author} lets ${counted(faults.length, 'fault')} of ${to.nameOf(actor)} stand. ${faults.join(' ')}`, {
      kind: 'Ruling',
      granted: true,
      remarks: faults,
    }),
  CHARACTER_RENAMED: (event) =>
    told(`${event.from} is now called ${event.to}.`, {
      kind: 'Change',
      changes: [changed('name', event.to, event.from)],
    }),
  CHARACTER_REASSIGNED: ({ actor, member }, to) =>
    told(
      member
        ? `${to.memberName(member)} now plays ${to.nameOf(actor)}.`
        : `${to.nameOf(actor)} no longer has a player.`,
      member ? aboutMember(member, to) : { kind: 'Member' },
    ),
  ENCOUNTER_STARTED: ({ encounter }, to) =>
    told(`The encounter "${to.nameOf(encounter)}" begins.`, aboutEncounter(encounter, to)),
  DEADLINE_PASSED: ({ encounter }, to) =>
    told(`Time is up in the encounter "${to.nameOf(encounter)}".`, aboutEncounter(encounter, to)),
  ENCOUNTER_ENDED({ encounter, winner }, to) {
    const side = winner !== null && to.knows({ kind: 'side', id: encounter, side: winner }) ? winner : null;
    return told(
      `The encounter "${to.nameOf(encounter)}" ends${side === null ? '' : `; the side "${side}" wins`}.`,
      aboutEncounter(encounter, to, side),
    );
  },
  AUTOPILOT_SET: ({ actor, on }, to) =>
    told(`${to.author} ${on ? `leaves ${to.nameOf(actor)} to` : `takes ${to.nameOf(actor)} back from`} the server.`, {
      kind: 'Change',
      changes: [changed('autopilot', String(on))],
    }),
  ORDERS_GIVEN: ({ actor, count }, to) =>
    told(`${to.author} leaves ${to.nameOf(actor)} with ${counted(count, 'standing order')}.`, {
      kind: 'Turn',
      figures: figures({ orders: count }),
    }),
  ORDERS_FOLLOWED: ({ actor }, to) => told(`${to.nameOf(actor)} follows standing orders.`, { kind: 'Turn' }),
  SUGGESTION_FOLLOWED: ({ actor }, to) => told(`The server decides for ${to.nameOf(actor)}.`, { kind: 'Turn' }),
  ORDERS_SUSPENDED: ({ decisions }) =>
    told(`The server has made ${decisions} decisions in a row; the fight waits for a person.`, {
      kind: 'Round',
      figures: figures({ decisions }),
    }),
  DECISION_TIME_SET: ({ seconds }, to) =>
    told(
      seconds === null
        ? `${to.author} lifts the deadline on decisions.`
        : `${to.author} allows ${durationText(seconds)} for each decision.`,
      { kind: 'Round', seconds },
    ),
  DICE_ROLLED: (event, to) => tellDiceRolled(event, event.actor ? to.nameOf(event.actor) : to.author),
  ROLLS_UNUSED: ({ rolls }) =>
    told(
      `Entered but not used: ${listed(rolls.map(({ purpose, faces }) => `${spoken(purpose)} [${faces.join(', ')}]`))}.`,
      { kind: 'UnusedRolls', unused: rolls.map(({ purpose, faces }) => ({ purpose, faces })) },
    ),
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
