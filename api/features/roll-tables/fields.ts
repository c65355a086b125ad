import { Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs } from '../../kernel/graphql/declare/input';
import { AddedField, MaybeQueryField, Repeatable } from '../../kernel/graphql/declare/output';
import { ArchiveArgs, oneOf, pageOf } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import type { Page } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { ChangeSet } from '../live/changes';
import { findTable, seeTable } from './reading';
import { RollTable, RollTableConnection } from './types';

@Resolver(() => Campaign)
export class RollTableFields {
  @MaybeQueryField(RollTable, byId('roll table'))
  @Repeatable()
  rollTable(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<RollTable | null> {
    return oneOf(RollTable, findInCampaign(context, 'table', args, findTable));
  }

  @AddedField(RollTableConnection, 'The roll tables that the caller may read, oldest first.')
  @Repeatable()
  rollTables(@Root() { view }: Campaign, @CheckedArgs(ArchiveArgs) args: ArchiveArgs): Promise<Page<RollTable>> {
    return pageOf(
      RollTable,
      pageOfRecords(view, 'table', args, args, (local) => seeTable(view, local)),
    );
  }
}

@Resolver(() => ChangeSet)
export class ChangedRollTables {
  @AddedField([RollTable], 'As they now are, archived ones too.')
  rollTables(@Root() changes: ChangeSet): RollTable[] {
    return changes.all(RollTable, seeTable);
  }
}
