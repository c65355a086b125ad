import { campaignAction } from '../../kernel/graphql/declare/action';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, line } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { askSecret } from '../../kernel/graphql/declare/questions';
import { type EnteredRollInput, EnteredRolls, InSecret, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { PLAYERS } from '../../kernel/identity/permission';
import { theRecord } from '../../kernel/pipeline/load-plan';
import { refuse } from '../../kernel/rules/refusal';
import { loadTablesAfter } from './loading';
import { rollOn } from './rules/rolling';

@Output('With what came up.')
class TableRollPayload extends EntryPayload {
  @Field([String], 'The text of each row that came up, in order, but for those that are kept from the caller.')
  async results(): Promise<string[]> {
    return (await this.details('TableRolled')).map(({ result }) => result).filter(Boolean);
  }
}

@Input('A roll on a table.')
class TableRollInput extends KeyedInput {
  @Required(id, 'The roll table.') tableId!: string;
  @Optional(line, 'What the roll is for.') reason?: string | null;
  @Optional(flag, 'For game masters: tell everyone what comes up on a hidden table, though not its name.')
  showResult?: boolean | null;
  @EnteredRolls('Dice thrown at the table: FREE rolls, for a table’s die, then its row’s dice, then the next table’s.')
  rolls?: EnteredRollInput[] | null;
  @InSecret() secret?: boolean | null;
}

export const rollOnTable = command({
  name: 'rollOnTable',
  description: 'Rolls on a table, and on those that its row leads to. What comes up on a hidden one is hidden too.',
  input: TableRollInput,
  payload: TableRollPayload,
  allow: PLAYERS,
  loads: ({ tableId }) => theRecord('table', tableId, 'tableId'),
  async run(context, { tableId, reason, showResult }) {
    const table = context.find('table', tableId, 'tableId');
    if (showResult) context.requireGameMaster('showResult', 'show what comes up on a hidden table');
    if (table.archived) refuse('RULE_VIOLATION', 'tableId', `The table "${table.name}" is archived.`);
    await loadTablesAfter(context, table);
    rollOn(context.scene, table, { reason: reason ?? null, showResult: showResult ?? false });
  },
});

export const rollOnTableAction = campaignAction({
  key: 'roll-on-table',
  label: 'Roll on a table',
  group: 'Dice',
  verbs: ['roll on', 'draw from', 'consult'],
  command: rollOnTable,
  async input({ records, idOf, scene }, ask) {
    const tables = (await records('table')).map(({ id, name }) => ({
      value: idOf('table', id),
      label: name,
      aliases: [`${name} table`],
    }));
    return {
      tableId: ask.oneOf('table', 'Table', tables, { ifNone: 'There is no table to roll on.' }).value,
      reason: ask.text('reason', 'Reason', { word: 'for', default: '' }) || null,
      secret: askSecret(ask),
      showResult: scene.sight.gameMaster && ask.flag('show', 'Openly', ['aloud']),
    };
  },
});
