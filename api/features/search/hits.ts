import type { CampaignView } from '../../kernel/reading/campaign-view';
import { type SeenEntry, seeEntries, type SeenEvent } from '../../kernel/reading/journal/entries';
import { findSomeEntries } from '../../kernel/store/queries/entries';
import { hasTag } from '../notes/reading';
import type { Criteria } from './criteria';
import { charactersOf, textOf, type Writing } from './lines';
import type { Candidate } from './store';
import { excerptOf, hasEvery } from './words';

export interface Hit extends Candidate {
  view: CampaignView;
  found: Writing | (SeenEntry & { kind: 'entry' });
  text: string;
}

async function hitInEntry(entry: SeenEntry | undefined, { terms, character }: Criteria) {
  const fits = ({ text, actor, target }: SeenEvent) =>
    (character === null || [actor?.local, target?.local].includes(character)) && hasEvery(text, terms);
  const event = (await entry?.events())?.find(fits);
  return entry && event && { found: { ...entry, kind: 'entry' as const }, text: event.text };
}

function hitInWriting(view: CampaignView, id: string, { terms, character, tag }: Criteria) {
  const found = view.known('note', id) ?? view.known('post', id);
  if (!found || !hasEvery(textOf(found), terms)) return undefined;
  if (character !== null && !charactersOf(found).includes(character)) return undefined;
  if (tag !== null && !(found.kind === 'note' && hasTag(found, tag))) return undefined;
  return { found, text: excerptOf(found.text, terms) };
}

/** Those of the candidates that meet the criteria as this reader reads them, through the same filter as any other read. */
export async function* hitsAmong(
  view: CampaignView,
  candidates: readonly Candidate[],
  criteria: Criteria,
): AsyncGenerator<Hit> {
  const keys = candidates.flatMap(({ sequence, subject }) => (subject ? [] : { campaignId: view.id, id: sequence }));
  const [{ rows, rest }] = await Promise.all([
    findSomeEntries(view.reader.db, keys),
    view.load(candidates.flatMap(({ subject }) => subject || [])),
  ]);
  const entries = new Map((await seeEntries(view, rows)).map((entry) => [entry.sequence, entry]));
  const unread = candidates.findIndex(({ sequence, subject }) => !subject && sequence === rest[0]?.id);
  const hits = (unread < 0 ? candidates : candidates.slice(0, unread)).map(async (candidate) => {
    const { sequence, subject } = candidate;
    const hit = subject ? hitInWriting(view, subject, criteria) : await hitInEntry(entries.get(sequence), criteria);
    return hit ? { ...candidate, ...hit, view } : [];
  });
  yield* (await Promise.all(hits)).flat();
  if (unread >= 0) yield* hitsAmong(view, candidates.slice(unread), criteria);
}
