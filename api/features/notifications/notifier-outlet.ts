import type { EntryRow } from '../../kernel/store/tables/journal';
import { cursorAfterEntry } from '../posts/unsent-posts';
import { type LaneStep, messageId, type Outlet, type Pending, type Sent } from '../webhooks/delivery/outlet';
import type { Lane, Listing } from '../webhooks/store';
import type { LaneMemory, Subject } from '../webhooks/tables';
import { entryNotice, topicsOf } from './entry-news';
import type { Notice } from './notice';
import { recipientsOf } from './recipients';
import { dueTo, stillOpen, turnNotice } from './turns';

/** A notice on its way, with what the lane will remember once it has gone. */
export interface Letter {
  lane: Lane;
  pending: Pending;
  notice: Notice;
  memory: LaneMemory;
}

/** Returns what sends the letter, or null to withhold it. */
type Carrier = (letter: Letter) => Promise<(() => Promise<Sent>) | null>;

/** Turns are read from the state and not from the entries, so one that came and went in between is never told of. */
async function list(step: LaneStep, rows: readonly EntryRow[], position: number): Promise<Listing> {
  const { lane, view } = step;
  const { topics } = lane;
  const memory: LaneMemory = { told: {} };
  if (topics.includes('POST')) {
    const cursor = lane.memory?.digest;
    memory.digest = cursor === undefined ? await cursorAfterEntry(view, position) : cursor;
  }
  const passed: Listing['passed'] = [];
  function pass(sequence: number, subject: Subject, at: Date | number | undefined): void {
    passed.push({ id: messageId(lane, sequence, JSON.stringify([subject, at])), sequence, subject });
  }

  for (const recipient of await recipientsOf(step)) {
    const member = recipient.own.seat.id;
    for (const row of rows)
      for (const topic of topicsOf(view.system, row))
        if (topics.includes(topic) && (await entryNotice(recipient, topic, row.sequence)))
          pass(row.sequence, { topic, member }, row.at);
    if (!topics.includes('TURN')) continue;
    const open = await stillOpen(view, lane.memory?.told[member] ?? []);
    const due = (await dueTo(recipient)).map(({ key }) => key);
    // A decision keeps its name while it is not awaited. If the member has acted, it was made rather than interrupted.
    const told = rows.some(({ author }) => author === member) ? open.filter((key) => due.includes(key)) : open;
    memory.told[member] = told;
    if (position + rows.length < view.sequence) continue;
    const decisions = due.filter((key) => !told.includes(key));
    if (decisions.length > 0)
      pass(view.sequence, { topic: 'TURN', member, decisions }, rows.at(-1)?.at ?? lane.memory?.changedAt);
  }
  return { passed, memory };
}

async function letterOf(step: LaneStep, pending: Pending): Promise<Letter | null> {
  const { lane } = step;
  const { subject, sequence } = pending;
  const recipient = (await recipientsOf(step)).find(({ own }) => own.seat.id === subject?.member);
  if (!subject || !recipient || !lane.topics.includes(subject.topic)) return null;
  const memory = lane.memory ?? { told: {} };
  if (subject.topic !== 'TURN') {
    const notice = await entryNotice(recipient, subject.topic, sequence);
    return notice && { lane, pending, notice, memory };
  }
  const before = memory.told[subject.member] ?? [];
  const due = (await dueTo(recipient)).filter(({ key }) => subject.decisions?.includes(key) && !before.includes(key));
  if (due.length === 0) return null;
  const keys = [...before, ...due.map(({ key }) => key)];
  const told = { ...memory.told, [subject.member]: keys };
  return { lane, pending, notice: await turnNotice(recipient, due), memory: { ...memory, told } };
}

/** All notifiers tell of the same things, and differ only in their carrier. */
export const notifierOutlet = (carrier: Carrier): Outlet => ({
  list,
  async prepare(step, pending) {
    const letter = await letterOf(step, pending);
    const send = letter && (await carrier(letter));
    return letter && send && (async () => ({ memory: letter.memory, ...(await send()) }));
  },
});
