import type { Subscriber } from '../../kernel/delivery/subscriber';
import { notFound, requireId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { findCharacter, type SeenCharacter } from '../../kernel/reading/records/characters';
import { findEncounter, type SeenEncounter } from '../../kernel/reading/records/encounters';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import type { Wait } from './awaited';

interface Watchable<Seen> {
  kind: string;
  find(view: CampaignView, local: string): Promise<Seen | null>;
  /** Of all that it is derived from, beside the campaign's settings. */
  versionsOf(seen: Seen): unknown[];
}

export const CHARACTER: Watchable<SeenCharacter> = {
  kind: 'character',
  find: findCharacter,
  versionsOf: ({ view, local, version }) => [version, view.loaded('character', local).lived?.until],
};

export const ENCOUNTER: Watchable<SeenEncounter> = {
  kind: 'encounter',
  find: findEncounter,
  versionsOf: ({ version, combatants }) => [
    version,
    ...combatants.map(({ local, character }) => `${local}:${character?.version ?? 0}`),
  ],
};

/** A thing as it is, and again whenever it has changed; null while it is hidden. A reader who lags skips to the latest. */
export async function* statesOf<Seen>(
  subscriber: Subscriber,
  watchable: Watchable<Seen>,
  id: string,
): AsyncGenerator<Seen | null> {
  const { kind } = watchable;
  const { owner, local } = requireId(kind, id, 'id');
  await subscriber.follow([owner]);
  let last: string | undefined;
  for await (const campaignId of subscriber.changes()) {
    const view = subscriber.viewOf(campaignId) ?? notFound(kind, 'id');
    const seen = await watchable.find(view, local);
    if (seen === null && last === undefined) notFound(kind, 'id');
    const mark =
      seen === null ? '' : [view.seat.role, view.versionOf(CAMPAIGN_RECORD), ...watchable.versionsOf(seen)].join();
    if (mark !== last) yield seen;
    last = mark;
  }
}

/** Each of the bearer's turns once: those that are pending, and then each as it falls due. */
export async function* turnsOf<Turn extends Wait>(
  subscriber: Subscriber,
  pendingIn: (view: CampaignView) => Promise<Turn[]>,
): AsyncGenerator<Turn> {
  const told = new Map<string, Set<string>>();
  await subscriber.followAll();
  for await (const campaignId of subscriber.changes()) {
    const view = subscriber.viewOf(campaignId);
    const pending = view ? await pendingIn(view) : [];
    const before = told.get(campaignId);
    told.set(campaignId, new Set(pending.map(({ turn }) => turn)));
    yield* pending.filter(({ turn }) => !before?.has(turn));
  }
}
