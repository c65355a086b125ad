import { decodeId, sequenceOf } from '../../identity/ids';
import type { CampaignView } from '../../reading/campaign-view';
import { findEntry } from '../../reading/journal/entries';
import type { EntrySort } from '../../store/queries/latest-entries';
import type { InCampaign } from './action';
import type { Ask } from './questions';

/** The input of a command about one of the latest entries: the newest, unless another is named. */
export async function askEntry(
  { entries, idOf }: InCampaign,
  ask: Ask,
  sort: EntrySort,
  ifNone: string,
): Promise<{ entryId: string }> {
  const choices = (await entries(sort)).map((each) => ({ value: idOf('entry', `${each}`), label: `Entry ${each}` }));
  return { entryId: ask.oneOf('entry', 'Which', choices, { default: choices[0]?.value, ifNone }).value };
}

/** How that entry begins, so that nobody picks it by its number alone. */
export async function quoteEntry(_: unknown, { entryId }: { entryId: string }, view: CampaignView) {
  const entry = await findEntry(view, sequenceOf(decodeId('entry', entryId)?.local ?? ''));
  return (await entry?.events())?.[0]?.text ?? null;
}
