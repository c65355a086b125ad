import { ArgsType, Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { flag } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, MaybeAddedField, MaybeQueryField, Repeatable } from '../../kernel/graphql/declare/output';
import { oneOf, pageOf, SearchArgs } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter, EncounterConnection } from '../../kernel/graphql/types/encounter';
import type { Page } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { weightOfRecords } from '../../kernel/reading/paging/record-weights';
import { findEncounter, seeEncounter } from '../../kernel/reading/records/encounters';

@ArgsType()
class EncounterListArgs extends SearchArgs {
  @Optional(flag, 'True: only those that have ended. False: only the running.') ended?: boolean | null;
}

@Resolver(() => Campaign)
export class CampaignEncounters {
  @MaybeQueryField(Encounter, byId('encounter'))
  @Repeatable()
  @Costs(500)
  encounter(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<Encounter | null> {
    return oneOf(Encounter, findInCampaign(context, 'encounter', args, findEncounter));
  }

  @AddedField(EncounterConnection, 'Those that the caller may know of, oldest first.')
  @Repeatable()
  encounters(
    @Root() { view }: Campaign,
    @CheckedArgs(EncounterListArgs) args: EncounterListArgs,
  ): Promise<Page<Encounter>> {
    const filter = { search: args.search, archived: args.ended ?? null };
    return pageOf(
      Encounter,
      pageOfRecords(view, 'encounter', args, filter, (local) => seeEncounter(view, local), weightOfRecords(view)),
    );
  }
}

@Resolver(() => Character)
export class CharacterEncounter {
  @MaybeAddedField(Encounter, 'The running encounter that it is in.')
  @Repeatable()
  encounter(@Root() { seen }: Character): Promise<Encounter | null> {
    const { view, encounter } = seen;
    return oneOf(Encounter, encounter === null ? null : findEncounter(view, encounter));
  }
}
