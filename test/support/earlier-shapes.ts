import { join } from 'node:path';
import { patching } from '../../api/features/transfer/patched-rows';
import { outlineOf } from '../../api/kernel/store/records/chains';
import { patchBetween, patched } from '../../api/kernel/store/records/patches';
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

/** What was a patch stays one, between the disguised states. */
export function earlierBackup(text) {
  const rows = text.split('\n').map((line) => (/"(document|rolls)":/.test(line) ? JSON.parse(line) : line));
  const latest = new Map();
  const rewritten = rows.map((row) => {
    if (typeof row === 'string' || !row.patch) {
      if (row.record_id) latest.set(`${row.campaign_id}/${row.record_id}`, row.document);
      return typeof row === 'string' ? row : disguised(row);
    }
    const before = latest.get(`${row.campaign_id}/${row.record_id}`);
    const after = patched(before, [row.patch]);
    latest.set(`${row.campaign_id}/${row.record_id}`, after);
    return { ...row, patch: patchBetween(disguisedRecord(before), disguisedRecord(after)) };
  });
  for (const row of rewritten)
    if (row.kind && row.base) row.document = outlineOf(disguisedRecord(latest.get(`${row.campaign_id}/${row.id}`)));
  return resealed(rewritten.map((row) => (typeof row === 'string' ? row : JSON.stringify(row))).join('\n'));
}

export const earlierExport = (text) =>
  forged(text, (file) => {
    for (const list of ['records', 'revisions', 'entries']) if (file[list]) file[list] = file[list].map(disguised);
    const kept = patching();
    file.revisions &&= file.revisions.map(({ document, ...row }, index) => ({
      ...row,
      ...kept(document.id, index, document),
    }));
  });
