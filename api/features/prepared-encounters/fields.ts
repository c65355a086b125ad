import { Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs } from '../../kernel/graphql/declare/input';
import { AddedField, connectionOf, MaybeQueryField } from '../../kernel/graphql/declare/output';
import { ArchiveArgs, oneOf, pageOf } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import type { Page } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { ChangeSet } from '../live/changes';
import { findPreparation, PreparedEncounter, seePreparation } from './types';

@Resolver(() => Campaign)
export class PreparedEncounterFields {
  @MaybeQueryField(PreparedEncounter, byId('prepared encounter'))
  preparedEncounter(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<PreparedEncounter | null> {
    return oneOf(PreparedEncounter, findInCampaign(context, 'preparation', args, findPreparation));
  }

  @AddedField(connectionOf('PreparedEncounter', PreparedEncounter), 'Oldest first. Empty but for game masters.')
  preparedEncounters(
    @Root() { view }: Campaign,
    @CheckedArgs(ArchiveArgs) args: ArchiveArgs,
  ): Promise<Page<PreparedEncounter>> {
    return pageOf(
      PreparedEncounter,
      pageOfRecords(view, 'preparation', args, args, (local) => seePreparation(view, local)),
    );
  }
}

@Resolver(() => ChangeSet)
export class ChangedPreparedEncounters {
  @AddedField([PreparedEncounter], 'As they now are, archived ones too.')
  preparedEncounters(@Root() changes: ChangeSet): PreparedEncounter[] {
    return changes.all(PreparedEncounter, seePreparation);
  }
}
