import { ArgsType, Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { sequence, whole } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, MaybeQueryField } from '../../kernel/graphql/declare/output';
import { CostsEach, oneOf, pageOf, TwoWayPageArgs } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { JournalEntry, JournalEntryConnection } from '../../kernel/graphql/types/entry';
import { sequenceOf } from '../../kernel/identity/ids';
import { findEntry, pageOfJournal } from '../../kernel/reading/journal/entries';
import type { Page } from '../../kernel/reading/paging/pages';

@ArgsType()
class JournalArgs extends TwoWayPageArgs {
  @Optional(whole(0, 2 ** 31 - 1), 'Only entries after this one, unless there is an `after`.') afterSequence?:
    number | null;
  @Optional(sequence, 'Only entries before this one, unless there is a `before`.') beforeSequence?: number | null;
}

@Resolver(() => Campaign)
export class JournalFields {
  @MaybeQueryField(JournalEntry, byId('entry'))
  journalEntry(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<JournalEntry | null> {
    return oneOf(
      JournalEntry,
      findInCampaign(context, 'entry', args, (view, local) => findEntry(view, sequenceOf(local))),
    );
  }

  @AddedField(JournalEntryConnection, 'Every command that the caller may know of, oldest first.')
  @Costs(1_000)
  @CostsEach(20)
  journal(@Root() { view }: Campaign, @CheckedArgs(JournalArgs) args: JournalArgs): Promise<Page<JournalEntry>> {
    return pageOf(JournalEntry, pageOfJournal(view, args));
  }
}
