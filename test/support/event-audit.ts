import 'reflect-metadata';
// The features declare their own events.
import '../../api/server/modules';
import { existsSync, readFileSync } from 'node:fs';
import { isCoreEvent } from '../../api/kernel/rules/tell';
import { exportOf } from './backups';
import { closedSight, partsRead } from './closed-sheets';
import { faultsOf } from './fact-audit';
import { randomJournal, SYSTEMS } from './random-journals';
import { RARE_SCENES } from './rare-scenes';
import { TOLD_TO_ALL } from './told-to-all';

const FIGHTS = 60;

function journalIn(exported) {
  const { records, entries } = JSON.parse(exported);
  return { records: new Map(records.map(({ id, document }) => [id, document])), entries };
}

/** What 0.1.0 stored, random fights, rare scenes, and these exports. A game may have only the last. */
function* journalsOf(key, exports) {
  const released = exportOf('0.1.0', key, 'campaign');
  if (existsSync(released)) yield journalIn(readFileSync(released, 'utf8'));
  if (key in SYSTEMS) for (let seed = 0; seed < FIGHTS; seed++) yield randomJournal(key, seed, 'GAME_MASTER');
  for (const { records, events } of (RARE_SCENES[key] ?? []).map((play) => play()))
    yield { records, entries: [{ events }] };
  yield* exports.map(journalIn);
}

/** Events that differ only in names and in the size of their numbers take the same way through a teller. */
export const shapeOf = (event) =>
  JSON.stringify(event, (_, value) => {
    if (typeof value === 'number') return Math.sign(value);
    return typeof value === 'string' && !/^[A-Z_]+$/.test(value) ? '' : value;
  });

/**
 * The parts of events that a spectator reads, in text or in fields, although they are not for the whole table; those on
 * which text and fields disagree; and the types that never came up.
 */
export function auditEvents(system, exports) {
  const [types, shapes, leaks] = [new Set(), new Set(), new Set()];
  for (const { records, entries } of journalsOf(system.key, exports)) {
    const sight = closedSight(system, records);
    for (const event of entries.flatMap(({ events }) => events)) {
      if (isCoreEvent(event) || shapes.has(shapeOf(event))) continue;
      shapes.add(shapeOf(event));
      types.add(event.type);
      for (const fault of faultsOf(system, event)) leaks.add(fault);
      const open = TOLD_TO_ALL[system.key][event.type]?.split(' ') ?? [];
      for (const part of partsRead(system, sight, event))
        if (!open.some((each) => `${part}.`.startsWith(`${each}.`))) leaks.add(`${event.type}: ${part}`);
    }
  }
  return { leaks: [...leaks], unseen: system.eventTypes.filter((type) => !types.has(type)) };
}
