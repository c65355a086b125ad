import { requireId } from '../../access/ids';
import type { RecordKind } from '../../rules/core/records';

export interface Target {
  kind: RecordKind;
  id: string;
  field: string;
}

/** What a command is aimed at. `expectedVersion` is held against its first target, or else the campaign. */
export interface Aim {
  campaignId: string;
  /** What the caller is told does not exist, if they are no member. */
  via: { kind: string; field: string };
  targets: Target[];
}

/** At the campaign that owns an id, without loading anything more. */
export const atOwnerOf = (kind: string, id: string, field: string): Aim => ({
  campaignId: requireId(kind, id, field).owner,
  via: { kind, field },
  targets: [],
});

export const atRecord = (kind: RecordKind, id: string, field: string): Aim => ({
  ...atOwnerOf(kind, id, field),
  targets: [{ kind, id, field }],
});

export const atCampaign = ({ campaignId }: { campaignId: string }): Aim =>
  atOwnerOf('campaign', campaignId, 'campaignId');
export const atCharacter = ({ characterId }: { characterId: string }): Aim =>
  atRecord('character', characterId, 'characterId');
export const atEncounter = ({ encounterId }: { encounterId: string }): Aim =>
  atRecord('encounter', encounterId, 'encounterId');

export const atEntry = ({ entryId }: { entryId: string }): Aim => atOwnerOf('entry', entryId, 'entryId');

export const charactersAt = (ids: readonly string[], field: string): Target[] =>
  ids.map((id, index) => ({ kind: 'character', id, field: `${field}.${index}` }));

/** At several characters, which must all be of one campaign. */
export function atCharacters({ characterIds }: { characterIds: readonly string[] }): Aim {
  const targets = charactersAt(characterIds, 'characterIds');
  return { ...atOwnerOf('character', characterIds[0] ?? '', 'characterIds.0'), targets };
}
