import { serverVersion } from '../../kernel/host/version';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { refuse } from '../../kernel/rules/refusal';
import { listEntries } from '../../kernel/store/queries/lists';
import { findEntries } from '../../kernel/store/queries/look-ups';
import { upgraded, upgradedEntry } from '../../kernel/store/records/upgraded';
import { Lexemes } from './lexemes';
import { type Line, linesOfEntry, linesOfWriting } from './lines';
import { findRevised, type Indexed, markOf, mergeNewRows, type Span, writeSpan } from './store';

// No command writes to the index. It follows the journal, and is brought up to date by whoever searches next.

const ENTRIES_AT_ONCE = 250;
const PATIENCE_MS = 10_000;

/** Another version may word the journal differently, and so makes the index afresh. */
const edition = serverVersion;

async function indexSpan({ reader: { db }, system }: CampaignView, span: Span): Promise<void> {
  const { campaignId, after, through } = span;
  const slice = { beyond: { rank: after, tie: '' }, backward: false, limit: through - after };
  const [fresh, stored] = await Promise.all([listEntries(db, campaignId, slice), findRevised(db, span)]);
  const revised = stored.map((row) => ({ ...row, record: upgraded(system, row) }));
  const veils = new Map(revised.flatMap(({ created, record }) => (record.kind === 'veil' ? [[created, record]] : [])));
  const earlier = [...veils.keys()].filter((sequence) => sequence <= after).map((id) => ({ campaignId, id }));
  const entries = [...fresh, ...(earlier.length > 0 ? await findEntries(db, earlier) : [])];

  const indexed: (Indexed & { at: Date; lines: Line[] })[] = [
    ...entries.map((row) => {
      const { sequence, at } = row;
      const veiled = veils.get(sequence)?.visibility === 'GAME_MASTER';
      return { sequence, subject: '', at, lines: linesOfEntry(system, upgradedEntry(system, row), veiled) };
    }),
    ...revised.flatMap(({ id, created, at, record }) =>
      record.kind === 'note' || record.kind === 'post'
        ? { sequence: created, subject: id, at, lines: linesOfWriting(record) }
        : [],
    ),
  ];
  const lexemes = new Lexemes(campaignId);
  const rows = indexed.flatMap(({ sequence, subject, at, lines }) =>
    lines.map(({ keys, secret, needs }, part) => ({
      sequence,
      subject,
      part,
      at,
      needs,
      words: lexemes.of(keys, sequence, secret),
    })),
  );
  const outdated = indexed.flatMap(({ sequence, subject }) => (sequence <= after ? { sequence, subject } : []));
  await writeSpan(db, edition(), span, outdated, rows);
}

/** By campaign, the step that this process is taking. Other searches wait for it, and do not repeat it. */
const steps = new Map<string, Promise<void>>();

/** Brings the index up to the view's entry. A long journal may take several searches, each of which keeps what it did. */
export async function catchUp(view: CampaignView): Promise<void> {
  const { id: campaignId, sequence } = view;
  const { db } = view.reader;
  const deadline = Date.now() + PATIENCE_MS;
  let after = await markOf(db, campaignId, edition());
  if (after >= sequence) return;
  while (after < sequence) {
    if (Date.now() > deadline) {
      const done = Math.floor((100 * after) / sequence);
      refuse('UNAVAILABLE', null, `The journal is being made ready for searching, and ${done}% is done. Search again.`);
    }
    const through = Math.min(after + ENTRIES_AT_ONCE, sequence);
    if (!steps.has(campaignId))
      steps.set(
        campaignId,
        indexSpan(view, { campaignId, after, through }).finally(() => steps.delete(campaignId)),
      );
    await steps.get(campaignId);
    after = await markOf(db, campaignId, edition());
  }
  await mergeNewRows(db);
}
