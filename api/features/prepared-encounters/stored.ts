import { told } from '../../kernel/rules/events';
import { LIMITS } from '../../kernel/rules/limits';
import type { BaseRecord, Visibility } from '../../kernel/rules/records';
import type { Integer } from '../../kernel/rules/stored/integer';
import { toCharacters } from '../../kernel/rules/stored/links';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';
import { isName } from '../../kernel/rules/text/wording';

/** One of the game's templates keeps its name here, for when a catalog has lost it. */
export type GroupSource = { kind: 'character' | 'template'; id: string } | { kind: 'game'; key: string; name: string };

interface PreparedPlace {
  side: string;
  position: { x: Integer; y: Integer } | null;
  zone: string | null;
}

export interface StoredGroup extends PreparedPlace {
  source: GroupSource;
  count: Integer;
  name: string | null;
  visibility: Visibility | null;
}

export interface StoredParty extends PreparedPlace {
  characters: string[] | null;
}

/** A fight that has not begun. It makes nobody and names nobody to the table, so there is nothing that could leak. */
export interface PreparationRecord extends BaseRecord {
  kind: 'preparation';
  name: string;
  notes: string;
  archived: boolean;
  groups: StoredGroup[];
  party: StoredParty;
}

export type PreparationDeed = 'writes' | 'edits' | 'starts' | 'archives' | 'restores';

interface PreparationEvent {
  type: 'PREPARATION_CHANGED';
  preparation: string;
  deed: PreparationDeed;
}

declare module '../../kernel/rules/records' {
  interface FeatureRecords {
    preparation: PreparationRecord;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    preparedEncounters: PreparationEvent;
  }
}

declareRecordKind('preparation', {
  isKnownTo: () => false,
  linksOf: ({ groups, party }) => [
    ...groups.flatMap(({ source }) => (source.kind === 'game' ? [] : source)),
    ...toCharacters(party.characters ?? []),
  ],
  brokenInvariants: ({ groups, party }) => [
    ...groups.flatMap(({ count }) => (count >= 1 && count <= LIMITS.combatants ? [] : `it has a group of ${count}`)),
    ...[party.side, ...groups.flatMap(({ side, name }) => [side, name ?? side])].flatMap((name) =>
      isName(name) ? [] : 'one of its names is blank or holds a control character',
    ),
  ],
  synced: true,
});

declareTellers<PreparationEvent>({
  PREPARATION_CHANGED: ({ preparation, deed }, to) =>
    told(
      `${to.author} ${deed} the prepared encounter "${to.nameOf(preparation)}".`,
      aboutRecord('preparation', preparation, deed, to),
    ),
});
