import { decodeId, requireId } from '../identity/ids';
import type { RecordKind } from '../rules/records';

export interface Target {
  kind: RecordKind;
  id: string;
  field: string;
  /** The command removes it, so a replay does not find it. */
  removed?: true;
}

/** The campaign and the records that a command needs. `expectedVersion` is held against its first target, or else the campaign. */
export interface LoadPlan {
  campaignId: string;
  /** What the caller is told does not exist, if they are no member. */
  via: { kind: string; field: string };
  targets: Target[];
  /** The local ids of more records to load, of any kind. The command itself must check that the caller may know of them. */
  alongside?: string[];
}

/** The campaign that owns an id, without loading anything more. */
export const campaignOwning = (kind: string, id: string, field: string): LoadPlan => ({
  campaignId: requireId(kind, id, field).owner,
  via: { kind, field },
  targets: [],
});

export const theRecord = (kind: RecordKind, id: string, field: string): LoadPlan => ({
  ...campaignOwning(kind, id, field),
  targets: [{ kind, id, field }],
});

export const theCampaign = ({ campaignId }: { campaignId: string }): LoadPlan =>
  campaignOwning('campaign', campaignId, 'campaignId');
export const theCharacter = ({ characterId }: { characterId: string }): LoadPlan =>
  theRecord('character', characterId, 'characterId');
export const theEncounter = ({ encounterId }: { encounterId: string }): LoadPlan =>
  theRecord('encounter', encounterId, 'encounterId');

export const theEntry = ({ entryId }: { entryId: string }): LoadPlan => campaignOwning('entry', entryId, 'entryId');

export const characterTargets = (ids: readonly string[], field: string): Target[] =>
  ids.map((id, index) => ({ kind: 'character', id, field: `${field}.${index}` }));

/** Several characters, which must all be of one campaign. */
export function theCharacters({ characterIds }: { characterIds: readonly string[] }): LoadPlan {
  const targets = characterTargets(characterIds, 'characterIds');
  return { ...campaignOwning('character', characterIds[0] ?? '', 'characterIds.0'), targets };
}

export const localTargets = ({ targets }: LoadPlan): string[] =>
  targets.flatMap(({ kind, id }) => decodeId(kind, id)?.local ?? []);
