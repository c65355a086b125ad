import { ArgsType, Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, sequence } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, MaybeAddedField, MaybeQueryField, Repeatable } from '../../kernel/graphql/declare/output';
import { ArchiveArgs, CostsEach, oneOf, pageOf, TwoWayPageArgs } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { CharacterChange, CharacterChangeConnection } from '../../kernel/graphql/types/changes';
import { Character, CharacterConnection } from '../../kernel/graphql/types/character';
import type { Page } from '../../kernel/reading/paging/pages';
import { findCharacter, pageOfCharacters } from '../../kernel/reading/records/characters';
import { characterAsOf, pageOfHistory } from '../../kernel/reading/records/history';

@ArgsType()
class CharacterListArgs extends ArchiveArgs {
  @Optional(id, 'Only those that this user plays.') playerId?: string | null;
  @Optional(flag, 'True: the monsters and summoned creatures, which are otherwise left out.') extras?: boolean | null;
  @Optional(flag, 'True: only the drafts that are marked ready for approval.') ready?: boolean | null;
}

@Resolver(() => Campaign)
export class CampaignCharacters {
  @MaybeQueryField(Character, byId('character'))
  @Repeatable()
  character(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<Character | null> {
    return oneOf(Character, findInCampaign(context, 'character', args, findCharacter));
  }

  @AddedField(CharacterConnection, 'Those that the caller may know of, oldest first.')
  @Repeatable()
  characters(
    @Root() { view }: Campaign,
    @CheckedArgs(CharacterListArgs) args: CharacterListArgs,
  ): Promise<Page<Character>> {
    return pageOf(Character, pageOfCharacters(view, args));
  }
}

@ArgsType()
class AsOfArgs {
  @Required(sequence, 'The last entry to count.') sequence!: number;
}

@Resolver(() => Character)
export class CharacterFields {
  @MaybeAddedField(
    CharacterChangeConnection,
    'Who changed what, oldest first. Null for a caller who may not read the sheet.',
  )
  @Costs(2_000)
  @CostsEach(300)
  async history(
    @Root() { seen }: Character,
    @CheckedArgs(TwoWayPageArgs) args: TwoWayPageArgs,
  ): Promise<Page<CharacterChange> | null> {
    const page = await pageOfHistory(seen, args);
    return page && { ...page, nodes: page.nodes.map((seen) => new CharacterChange(seen)) };
  }

  @MaybeAddedField(
    Character,
    'The character as an entry left it, under ids of its own. Null before it was made, and for a caller who may not read the sheet.',
  )
  @Costs(200)
  asOf(@Root() { seen }: Character, @CheckedArgs(AsOfArgs) args: AsOfArgs): Promise<Character | null> {
    return oneOf(Character, characterAsOf(seen, args.sequence));
  }
}
