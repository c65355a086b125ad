import { told } from '../../kernel/rules/events';
import type { BaseRecord, Visibility } from '../../kernel/rules/records';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';
import { faultsOfRows, requireBounded, TABLE_LIMITS, tablesAfter, type TableRow } from './rules/rows';
import { type TableRolled, tellTableRolled } from './rules/telling';

export interface RollTableRecord extends BaseRecord {
  kind: 'table';
  name: string;
  visibility: Visibility;
  archived: boolean;
  rows: TableRow[];
}

const DEEDS = { WRITTEN: 'writes', EDITED: 'edits', ARCHIVED: 'archives', RESTORED: 'restores' };

export type TableDeed = keyof typeof DEEDS;

type TableEvent = { type: 'ROLL_TABLE_CHANGED'; table: string; deed: TableDeed } | TableRolled;

declare module '../../kernel/rules/records' {
  interface FeatureRecords {
    table: RollTableRecord;
  }
  interface PackedRecords {
    table: RollTableRecord;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    rollTables: TableEvent;
  }
}

declareRecordKind('table', {
  isKnownTo: ({ visibility }) => visibility === 'TABLE',
  mentionsOf: (table) => tablesAfter(table).map((id) => ({ kind: 'table', id })),
  brokenInvariants: ({ rows }) => faultsOfRows(rows).map(({ message }) => message),
  synced: true,
  packed: {
    noun: 'roll table',
    most: TABLE_LIMITS.tables,
    uses: tablesAfter,
    requireSound(tables) {
      const byId = new Map(tables.map((table) => [table.id, table]));
      requireBounded(tables, (id) => byId.get(id), null);
    },
  },
});

declareTellers<TableEvent>({
  ROLL_TABLE_CHANGED: ({ table, deed }, to) =>
    told(
      `${to.author} ${DEEDS[deed]} the roll table "${to.nameOf(table)}".`,
      aboutRecord('table', table, DEEDS[deed], to),
    ),
  TABLE_ROLLED: tellTableRolled,
});
