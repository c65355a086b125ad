import { ID, Int } from 'type-graphql';
import { EventType } from '../../kernel/graphql/declare/event';
import { Node } from '../../kernel/graphql/declare/node';
import { connectionOf, Field, Maybe, Output, Repeatable } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Visibility } from '../../kernel/graphql/types/character';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { findTable, type SeenTable } from './reading';
import { sidesOf, withFaces } from './rules/rows';

@Output('A roll table that a row leads to.')
class RollTableLink {
  @Field(ID, 'The roll table.') tableId!: string;
  @Field(String, 'What it is called.') name!: string;
}

@Output('One result of a roll table.')
class RollTableRow {
  constructor(
    private readonly view: CampaignView,
    private readonly row: ReturnType<typeof withFaces>[number],
  ) {}

  @Field(Int, 'How many faces of the die give it.') readonly weight = this.row.weight;
  @Field(Int, 'The lowest of them.') readonly from = this.row.from;
  @Field(Int, 'The highest of them.') readonly to = this.row.to;
  @Field(String, 'As it was typed, with its dice.') readonly text = this.row.text;

  @Field([RollTableLink], 'The tables that are rolled on next, as far as the caller may know of them.')
  @Repeatable()
  async leadsTo(): Promise<RollTableLink[]> {
    const found = await Promise.all(this.row.leadsTo.map((id) => findTable(this.view, id)));
    return found.flatMap((seen) =>
      seen ? { tableId: this.view.globalId('table', seen.table.id), name: seen.table.name } : [],
    );
  }
}

@Output('Results to pick from with a die.', { implements: Node })
export class RollTable {
  constructor(private readonly seen: SeenTable) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('table', this.seen.table.id);
  @Field(String, 'What it is called.') readonly name = this.seen.table.name;
  @Field(Visibility, 'Who may read it, and roll on it.') readonly visibility = this.seen.table.visibility;
  @Field(Boolean, 'An archived table is rolled on only by way of another.') readonly archived =
    this.seen.table.archived;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.view.versionOf(this.seen.table.id);
  @Field(Int, 'Of its die: the sum of the weights.') readonly sides = sidesOf(this.seen.table.rows);

  @Field([RollTableRow], 'From the lowest face to the highest.')
  @Repeatable()
  rows(): RollTableRow[] {
    return withFaces(this.seen.table.rows).map((row) => new RollTableRow(this.seen.view, row));
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  @Repeatable()
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }
}

export const RollTableConnection = connectionOf('RollTable', RollTable);

@EventType('One step of a roll on a table. Its `rolls` are the table’s die, and then the dice of the row.')
export class TableRolledEvent {
  @Maybe(ID, 'Null if the caller may not know of the table.') tableId!: string | null;
  @Maybe(String, 'Null if the caller may not know of the table.') tableName!: string | null;
  @Field(Int, 'How many tables led to this one.') depth!: number;
  @Field(Int, 'The lowest face that gives the row.') from!: number;
  @Field(Int, 'The highest.') to!: number;
  @Field([Int], 'What each of the row’s rolls is multiplied by.') multipliers: number[] = [];
  @Field(String, 'The row’s text, with totals for its dice. Empty if it only leads on.') result!: string;
  @Maybe(String, 'What the roller said it was for; on the first step only.') reason!: string | null;
}

declare module '../../kernel/rules/events' {
  interface EventFamilies {
    TableRolled: TableRolledEvent;
  }
}
