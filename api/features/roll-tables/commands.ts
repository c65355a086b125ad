import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { amount, id, listOf, name, nested, plain, prose } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Visibility } from '../../kernel/graphql/types/character';
import { ExpectedVersion, InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign, theRecord } from '../../kernel/pipeline/load-plan';
import { setArchived } from '../../kernel/rules/archiving';
import type * as records from '../../kernel/rules/records';
import { Objections, refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { sameName } from '../../kernel/rules/text/names';
import { loadTablesAfter } from './loading';
import { findTable } from './reading';
import { faultsOfRows, requireBounded, TABLE_LIMITS } from './rules/rows';
import type { RollTableRecord, TableDeed } from './stored';
import { RollTable } from './types';

@Output('With the roll table.')
class RollTablePayload extends EntryPayload {
  @Maybe(RollTable, 'The table as it now is; null if its writing has been undone.')
  rollTable(): Promise<RollTable | null> {
    return oneOf(RollTable, findTable(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Input('One result of a roll table. It needs a text, a table to lead to, or both.')
class RollTableRowInput {
  @Optional(amount(1), 'How many faces of the die give it: 1 unless given.') weight?: number | null;
  @Optional(prose, 'Dice in it, such as `2d4`, `d6+1` or `3d6x10`, are rolled, unless they are in square brackets.')
  text?: string | null;
  @Optional(listOf(id, { most: TABLE_LIMITS.tablesAfterRow }), 'Tables to roll on next. Name one twice to roll twice.')
  leadsToIds?: string[] | null;
}

const rows = listOf(nested(RollTableRowInput), { least: 1 });
const [NAME, ROWS] = ['What it is called. No other table in use may have that name.', 'From the lowest face up.'];

async function setRows(context: CommandContext, table: RollTableRecord, given: readonly RollTableRowInput[]) {
  const field = (row: number, index: number) => `rows.${row}.leadsToIds.${index}`;
  table.rows = given.map(({ weight, text, leadsToIds }, row) => ({
    weight: weight ?? 1,
    text: text ?? '',
    leadsTo: (leadsToIds ?? []).map((each, index) => context.localId('table', each, field(row, index))),
  }));
  const objections = new Objections();
  for (const fault of faultsOfRows(table.rows)) objections.add(fault.code, fault.field, fault.message);
  objections.throwIfAny();
  await loadTablesAfter(context, table);
  for (const [row, { leadsToIds }] of given.entries())
    for (const [index, each] of (leadsToIds ?? []).entries()) context.find('table', each, field(row, index));
  requireBounded([table], (each) => context.scene.find('table', each), 'rows');
}

async function requireRoomFor(context: CommandContext, table: RollTableRecord, field: string): Promise<void> {
  const others = (await context.everyRecord('table')).filter((each) => each.id !== table.id);
  if (others.length >= TABLE_LIMITS.tables)
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${TABLE_LIMITS.tables} roll tables; archive some first.`);
  const namesake = others.find((each) => sameName(each.name, table.name));
  if (namesake) refuse('RULE_VIOLATION', field, `There is already a roll table called "${namesake.name}".`);
}

function tellOfTable(scene: Scene, { id }: RollTableRecord, deed: TableDeed): void {
  scene.emit({ type: 'ROLL_TABLE_CHANGED', table: id, deed, secrets: [{ kind: 'record', id }] });
}

@Input('A new roll table.')
class NewRollTableInput extends InCampaignInput {
  @Required(name, NAME) name!: string;
  @Required(rows, ROWS) rows!: RollTableRowInput[];
  @Optional(plain(Visibility), 'Defaults to GAME_MASTER.') visibility?: records.Visibility | null;
}

export const createRollTable = command({
  name: 'createRollTable',
  description: 'Writes a roll table, kept from the players unless it says otherwise.',
  input: NewRollTableInput,
  payload: RollTablePayload,
  allow: GAME_MASTERS,
  alwaysLocks: true,
  loads: theCampaign,
  async run(context, input) {
    const { scene } = context;
    const table = scene.add<RollTableRecord>({
      kind: 'table',
      id: scene.newId(),
      name: input.name,
      visibility: input.visibility ?? 'GAME_MASTER',
      archived: false,
      rows: [],
    });
    await setRows(context, table, input.rows);
    await requireRoomFor(context, table, 'name');
    tellOfTable(scene, table, 'WRITTEN');
    return { made: table.id };
  },
});

@Input('A roll table.')
class RollTableInput extends KeyedInput {
  @Required(id, 'The roll table.') tableId!: string;
  @ExpectedVersion('table') expectedVersion?: number | null;
}

const onTable = {
  payload: RollTablePayload,
  allow: GAME_MASTERS,
  loads: ({ tableId }: RollTableInput) => theRecord('table', tableId, 'tableId'),
};

@Input('Changes to a roll table.')
class RollTableChangesInput extends RollTableInput {
  @Omissible(name, NAME) name?: string;
  @Omissible(rows, `${ROWS} They replace all that it has.`) rows?: RollTableRowInput[];
  @Omissible(plain(Visibility), 'Who reads it, and with it what has been rolled on it.')
  visibility?: records.Visibility;
}

export const updateRollTable = command({
  name: 'updateRollTable',
  description: 'Edits, hides or reveals a roll table; what is left out stays.',
  input: RollTableChangesInput,
  ...onTable,
  async run(context, input) {
    const table = context.find('table', input.tableId, 'tableId');
    if ((input.name ?? input.rows ?? input.visibility) === undefined)
      refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    table.name = input.name ?? table.name;
    table.visibility = input.visibility ?? table.visibility;
    if (input.rows) await setRows(context, table, input.rows);
    if (input.name !== undefined && !table.archived) await requireRoomFor(context, table, 'name');
    tellOfTable(context.scene, table, 'EDITED');
  },
});

const archiving = (name: string, description: string, archived: boolean) =>
  command({
    name,
    description,
    input: RollTableInput,
    ...onTable,
    async run(context, { tableId }) {
      const table = context.find('table', tableId, 'tableId');
      if (table.archived && !archived) await requireRoomFor(context, table, 'tableId');
      setArchived(table, archived, `The table "${table.name}"`, 'tableId');
      tellOfTable(context.scene, table, archived ? 'ARCHIVED' : 'RESTORED');
    },
  });

export const archiveRollTable = archiving(
  'archiveRollTable',
  'Takes a roll table off the usual lists. Rows that lead to it still do.',
  true,
);
export const restoreRollTable = archiving('restoreRollTable', 'Brings an archived roll table back.', false);
