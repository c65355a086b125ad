import { linkedSeats } from '../../identity/acting';
import { requireBearerOrLimited } from '../../identity/caller';
import { decodeId } from '../../identity/ids';
import { gearStoreOf } from '../../rules/gear';
import type { CampaignRecord, CharacterRecord, OrdinaryGear, Visibility } from '../../rules/records';
import { knowsIntent, readsSheet } from '../../rules/secrets/sight';
import type { Guidance, OutwardState } from '../../rules/system';
import { listPlayed, listPlayedFrom } from '../../store/queries/changes';
import type { Key, LedgerLine } from '../../store/queries/look-ups';
import type { StoredRecord } from '../../store/records/stored-record';
import type { CampaignView } from '../campaign-view';
import { type Page, type PageRequest, paginate } from '../paging/pages';
import { type ListFilter, pageOfRecords } from '../paging/record-lists';
import { seatOfUser } from '../people';
import type { Reader } from '../reader';
import { sheetOf } from './derived-sheets';

export interface SeenDraft {
  ready: boolean;
  note: string | null;
  /** Null if the viewer may not read the sheet. */
  guidance(): Guidance | null;
}

/** A character with nothing on it that the viewer may not know. */
export interface SeenCharacter {
  view: CampaignView;
  local: string;
  /** The entry as of which it is read; null for now. */
  asOf: number | null;
  version: number;
  name: string;
  alias: string | null;
  visibility: Visibility;
  sheetVisibility: Visibility | null;
  archived: boolean;
  draft: SeenDraft | null;
  extra: boolean;
  player: string | null;
  /** Null unless the viewer knows what it means to do. */
  autopilot: boolean | null;
  encounter: string | null;
  outwardState(): OutwardState;
  /** Derived when asked for; null if the viewer may not read it. */
  sheet(): object | null;
  /** Likewise. */
  gear(): OrdinaryGear[] | null;
}

/** Of a character that the view has loaded. */
export function seeCharacter(view: CampaignView, id: string): SeenCharacter | null {
  const record = view.known('character', id);
  // When it is reached from a past sheet, today's character must not take the id of its past self.
  return record && seeVersion(view.present, record, view.versionOf(id), view.campaign);
}

/** One state of a character whom the viewer knows of today. */
export function seeVersion(
  view: CampaignView,
  record: CharacterRecord,
  version: number,
  campaign: CampaignRecord,
): SeenCharacter {
  const { sight } = view;
  const { id } = record;
  const knowsName = sight.knows({ kind: 'identity', id });
  return {
    view,
    local: id,
    asOf: null,
    version,
    name: knowsName ? record.name : sight.nameOf(id),
    alias: knowsName ? record.alias : null,
    visibility: record.visibility,
    sheetVisibility: record.sheetVisibility,
    archived: record.archived,
    draft: record.draft
      ? {
          ready: record.draft.ready,
          note: knowsIntent(sight, id) ? record.draft.note : null,
          guidance: () => (readsSheet(sight, id) ? view.system.guidanceFor(record, campaign, sight) : null),
        }
      : null,
    extra: record.extra,
    player: record.player,
    autopilot: knowsIntent(sight, id) ? (record.autopilot ?? false) : null,
    encounter: record.encounter,
    outwardState: () => view.system.outwardState(record, campaign),
    gear: () => (readsSheet(sight, id) ? gearStoreOf(view.system).list(record) : null),
    sheet: () => (readsSheet(sight, id) ? sheetOf(view.system, record, campaign, sight) : null),
  };
}

export async function findCharacter(view: CampaignView, id: string): Promise<SeenCharacter | null> {
  await view.load([id]);
  return seeCharacter(view, id);
}

export async function pageOfCharacters(
  view: CampaignView,
  request: PageRequest & ListFilter & { playerId?: string | null; extras?: boolean | null; ready?: boolean | null },
): Promise<Page<SeenCharacter>> {
  const { archived, search, playerId } = request;
  // A user who has no seat here plays nobody.
  const player =
    playerId == null ? undefined : ((await seatOfUser(view, decodeId('user', playerId)?.owner ?? ''))?.id ?? '');
  return pageOfRecords(view, 'character', request, { archived, search, player }, (id) => {
    const seen = seeCharacter(view, id);
    if (request.ready && !seen?.draft?.ready) return null;
    return seen?.extra === (request.extras ?? false) ? seen : null;
  });
}

export async function pageOfOwnCharacters(reader: Reader, request: PageRequest): Promise<Page<SeenCharacter>> {
  const { id, limits, onBehalfOf } = requireBearerOrLimited(reader.caller);
  const [links] = onBehalfOf ? await linkedSeats.findLinks(reader.db, [{ principalId: id, ...onBehalfOf }]) : [];
  return paginate<StoredRecord & Key<string>, SeenCharacter>(
    {
      name: 'own-characters',
      fetch: ({ beyond, limit }) =>
        links
          ? listPlayedFrom(reader.db, links, beyond?.tie ?? '', limit)
          : listPlayed(reader.db, id, limits?.campaignIds ?? null, beyond?.tie ?? '', limit),
      placeOf: (row) => ({ rank: 0, tie: row.campaignId + row.id }),
      see: (rows) =>
        Promise.all(
          rows.map(async (row) => {
            const view = await reader.listedCampaign(row.campaignId);
            view?.keep(row);
            const seen = view && seeCharacter(view, row.id);
            return seen?.extra === false ? seen : null;
          }),
        ),
    },
    request,
  );
}

/** Oldest first. Reached only through a sheet, so the viewer may read it. */
export function pageOfLedger(
  { view, local, asOf }: SeenCharacter,
  currency: string,
  request: PageRequest,
): Promise<Page<LedgerLine>> {
  return paginate<LedgerLine, LedgerLine>(
    {
      name: `ledger/${view.id}/${local}`,
      fetch: ({ beyond, limit }) =>
        view.reader.ledgers.load({
          campaignId: view.id,
          holder: local,
          currency,
          after: { sequence: beyond?.rank ?? 0, position: Number(/^\d{1,9}$/.exec(beyond?.tie ?? '')?.[0] ?? 0) },
          through: asOf ?? 2 ** 31 - 1,
          limit,
        }),
      placeOf: ({ sequence, position }) => ({ rank: sequence, tie: String(position) }),
      history: { view, sequenceOf: ({ sequence }) => sequence },
      see: (lines) => lines,
    },
    request,
  );
}
