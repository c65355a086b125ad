import { serverVersion } from '../../kernel/host/version';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { RuleSystem } from '../../kernel/rules/system';
import type { Db } from '../../kernel/store/connection/database';
import { findEntries, listSomeEntries } from '../../kernel/store/queries/entries';
import { upgraded, upgradedEntry } from '../../kernel/store/records/upgraded';
import type { EntryRow } from '../../kernel/store/tables/journal';
import { Lexemes } from './lexemes';
import { type Line, linesOfEntry, linesOfWriting } from './lines';
import { findRevised, heldSpan, type Indexed, mergeNewRows, type Span, writeSpan } from './store';

// No command writes to the index. It holds one span of the journal, which grows forward with play, and backward to the first entry.

const ENTRIES_AT_ONCE = 250;
/** A search waits for so many older entries to be indexed, and for more only while it has patience. */
export const ENTRIES_AWAITED = 1_000;
const PATIENCE_MS = 2_000;

/** Another version may word the journal differently, and so makes the index afresh. */
export const edition = serverVersion;

/** The entries of as much of a span as one statement gives, from the end that adjoins `held`. */
async function partOf(db: Db, held: Span, whole: Span): Promise<{ span: Span; fresh: EntryRow[] }> {
  const { campaignId, after, through } = whole;
  const backward = after < held.after;
  const slice = { beyond: { rank: backward ? through + 1 : after, tie: '' }, backward, limit: through - after };
  const {
    rows: fresh,
    rest: [next],
  } = await listSomeEntries(db, campaignId, slice);
  return { fresh, span: { ...whole, ...(next && (backward ? { after: next.id } : { through: next.id - 1 })) } };
}

/** `wanted` adjoins `held`, at either end. */
async function indexSpan(db: Db, system: RuleSystem, held: Span, wanted: Span): Promise<void> {
  const { span, fresh } = await partOf(db, held, wanted);
  const { campaignId, after, through } = span;
  const widened = { campaignId, after: Math.min(held.after, after), through: Math.max(held.through, through) };
  const stored = await findRevised(db, span);
  // What is older is indexed, as it then is, when the index reaches back to its making.
  const revised = stored
    .filter(({ created }) => created > widened.after)
    .map((row) => ({ ...row, record: upgraded(system, row) }));
  const veils = new Map(revised.flatMap(({ created, record }) => (record.kind === 'veil' ? [[created, record]] : [])));
  const earlier = [...veils.keys()].filter((sequence) => sequence <= after).map((id) => ({ campaignId, id }));
  const entries = [...fresh, ...(await findEntries(db, earlier))];

  const indexed: (Indexed & { at: Date; lines: Line[] })[] = [];
  for (const row of entries) {
    const { sequence, at } = row;
    const veiled = veils.get(sequence)?.visibility === 'GAME_MASTER';
    indexed.push({ sequence, subject: '', at, lines: await linesOfEntry(system, upgradedEntry(system, row), veiled) });
  }
  indexed.push(
    ...revised.flatMap(({ id, created, at, record }) =>
      record.kind === 'note' || record.kind === 'post'
        ? { sequence: created, subject: id, at, lines: linesOfWriting(record) }
        : [],
    ),
  );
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
  await writeSpan(db, edition(), held, widened, outdated, rows);
}

/** By campaign, the step that this process is taking. Others wait for it, and do not repeat it. */
const steps = new Map<string, Promise<void>>();

/** Indexes so many entries: the next ones up to `sequence`, or else older ones. Gives what the index then holds. */
export async function widen(
  db: Db,
  system: RuleSystem,
  held: Span,
  { sequence, entries }: { sequence: number; entries: number },
): Promise<Span | null> {
  const { campaignId, after, through } = held;
  const span =
    through < sequence
      ? { campaignId, after: through, through: Math.min(through + entries, sequence) }
      : { campaignId, after: Math.max(after - entries, 0), through: after };
  if (!steps.has(campaignId))
    steps.set(
      campaignId,
      indexSpan(db, system, held, span).finally(() => steps.delete(campaignId)),
    );
  await steps.get(campaignId);
  return heldSpan(db, campaignId, edition());
}

/** Brings the index up to the view's entry, and back toward the entry `oldest`. Gives the oldest that can now be searched. */
export async function catchUp({ id, sequence, system, reader: { db } }: CampaignView, oldest: number): Promise<number> {
  const first = await heldSpan(db, id, edition());
  const [awaited, deadline] = [(first?.after ?? 0) - ENTRIES_AWAITED, Date.now() + PATIENCE_MS];
  const lacks = ({ after, through }: Span) =>
    through < sequence || (after >= oldest && (after > awaited || Date.now() < deadline));
  let held = first;
  while (held && lacks(held)) held = await widen(db, system, held, { sequence, entries: ENTRIES_AT_ONCE });
  if (held !== first) await mergeNewRows(db);
  return Math.max(oldest, (held?.after ?? sequence) + 1);
}
