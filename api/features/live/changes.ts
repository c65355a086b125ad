import { ArgsType, Ctx, ID, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { cursor, integer } from '../../kernel/graphql/declare/kinds';
import { Costs, Field, Output, QueryField } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { DEFAULT_PAGE_SIZE } from '../../kernel/reading/paging/pages';
import { seeCharacter } from '../../kernel/reading/records/characters';
import { seeEncounter } from '../../kernel/reading/records/encounters';
import { LIMITS } from '../../kernel/rules/limits';
import { type Changes, changesSince } from './sync';

@ArgsType()
class ChangesArgs {
  @Optional(cursor, 'The `cursor` of the last reply. Without it: everything that is not archived or ended.') since?:
    string | null;
  @Optional(
    integer,
    `The most characters, encounters, notes and posts in one reply: ${DEFAULT_PAGE_SIZE} unless given, ${LIMITS.pageSize} at most.`,
  )
  first?: number | null;
}

@Output('What has changed for the caller. Apply `removedIds` first, and then store the rest whole.')
export class ChangeSet {
  constructor(private readonly changes: Changes) {}

  @Field(String, 'Send it as `since` next time.') readonly cursor = this.changes.cursor;
  @Field(Boolean, 'Whether to ask again at once.') readonly hasMore = this.changes.hasMore;
  @Field(
    [ID],
    'What was undone or hidden. A campaign’s id stands for all of that campaign: it was left, deleted, or is sent anew for another role.',
  )
  readonly removedIds = this.changes.removedIds;
  @Field([Campaign], 'Those in which anything happened.') readonly campaigns = this.changes.campaigns.map(
    (view) => new Campaign(view),
  );
  @Field([Character], 'As they now are, archived ones too.') readonly characters = this.all(Character, seeCharacter);
  @Field([Encounter], 'As they now are, ended ones too.') readonly encounters = this.all(Encounter, seeEncounter);

  /** The records that `see` takes for its own. A feature adds a field for its kind with this. */
  all<Seen, Node>(Node: new (seen: Seen) => Node, see: (view: CampaignView, local: string) => Seen | null): Node[] {
    return this.changes.records.flatMap(({ view, local }) => {
      const seen = see(view, local);
      return seen === null ? [] : new Node(seen);
    });
  }
}

@Resolver()
export class ChangesResolver {
  @QueryField(
    ChangeSet,
    'All that changed since a cursor, across the caller’s campaigns. A cursor that cannot be used is BAD_USER_INPUT on `since`: sync afresh.',
  )
  @Costs(3_000)
  async changes(
    @CheckedArgs(ChangesArgs) { since, first }: ChangesArgs,
    @Ctx() { reader, hub }: RequestContext,
  ): Promise<ChangeSet> {
    return new ChangeSet(await changesSince(reader, hub.serverId, since, first ?? DEFAULT_PAGE_SIZE));
  }
}
