import { join } from 'node:path';
import { resealed } from './backups';
import { forged } from './exported-file';

// Today's data, rewritten into shapes that no code can read. Only a server started with LATER_VERSION has the upgrades
// that mend them, so whatever it reads without upgrading goes wrong.

export const LATER_VERSION = { NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'later-format.cjs'))}` };

const GAME_PARTS = { campaign: 'settings', world: 'world', character: 'sheet', encounter: 'fight' };

/** Moves all fields into `wrapped`, but those that SQL reads. */
function wrap(value, ...kept) {
  const fields = (isKept) => Object.entries(value).filter(([key]) => kept.includes(key) === isKept);
  return { ...Object.fromEntries(fields(true)), wrapped: Object.fromEntries(fields(false)) };
}

function disguisedRecord(record) {
  const part = GAME_PARTS[record.kind];
  const old = {
    ...record,
    ...(part && { [part]: { text: JSON.stringify(record[part]) } }),
    ...(record.model && { model: disguisedRecord(record.model) }),
  };
  return wrap(old, 'kind', 'id', 'name', 'visibility', 'extra', 'dueAt', 'deadline', 'resumeAt', 'time', 'lived');
}

const disguisedEvent = (event) =>
  wrap(event.type === 'PLUS_POINTS_AWARDED' ? { ...event, type: 'POINTS_GIVEN' } : event, 'type', 'member');

/** A row of records, revisions or entries. Any other stays as it is. */
const disguised = (row) => ({
  ...row,
  ...(row.document && { document: disguisedRecord(row.document) }),
  ...(row.rolls && { events: row.events.map(disguisedEvent), rolls: row.rolls.map((roll) => wrap(roll)) }),
});

export const earlierBackup = (text) =>
  resealed(text.replace(/^.*"(document|rolls)":.*$/gm, (line) => JSON.stringify(disguised(JSON.parse(line)))));

export const earlierExport = (text) =>
  forged(text, (file) => {
    for (const list of ['records', 'revisions', 'entries']) if (file[list]) file[list] = file[list].map(disguised);
  });
