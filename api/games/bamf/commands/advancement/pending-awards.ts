import { ID, Int, Resolver, Root } from 'type-graphql';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Required } from '../../../../kernel/graphql/declare/input';
import { id } from '../../../../kernel/graphql/declare/kinds';
import { AddedField, Field, Maybe, OnRequest, Output } from '../../../../kernel/graphql/declare/output';
import { Character } from '../../../../kernel/graphql/types/character';
import { KeyedInput } from '../../../../kernel/graphql/types/inputs';
import { Member, memberOf } from '../../../../kernel/graphql/types/member';
import { EntryPayload } from '../../../../kernel/graphql/types/payloads';
import { integrationOf } from '../../../../kernel/identity/acting';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { campaignOwning } from '../../../../kernel/pipeline/load-plan';
import type { CampaignView } from '../../../../kernel/reading/campaign-view';
import { findCharacter } from '../../../../kernel/reading/records/characters';
import { decideAward, findProposal } from '../../rules/advancement/proposals';
import { bamf } from '../../rules/system';
import type { Bamf } from '../../rules/types';
import type { Proposal } from '../../rules/world';
import { BamfCampaign } from '../../types/campaign';
import { requireUnawarded } from './awards';

@Output('One character’s part of a pending award.')
class PendingGrant {
  @Field(Character, 'Who would get it.') character!: Character;
  @Field(Int, 'How many plus points.') amount!: number;
}

@Output('An integration’s award that waits for a game master.')
class PendingAward {
  constructor(
    private readonly view: CampaignView,
    private readonly proposal: Proposal,
  ) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.view.globalId('award', this.proposal.id);
  @Field(String, 'What for.') readonly reason = this.proposal.reason;
  @Maybe(String, 'The integration’s own reference.') readonly source = this.proposal.source;

  @Maybe(Member, 'Who proposed it.')
  integration(): Promise<Member | null> {
    return memberOf(this.view, this.proposal.integration ?? null);
  }

  @Field([PendingGrant], 'For the characters that the caller may know of.')
  async grants(): Promise<PendingGrant[]> {
    const found = await Promise.all(
      this.proposal.grants.map(async ({ character, amount }) => ({
        seen: await findCharacter(this.view, character),
        amount,
      })),
    );
    return found.flatMap(({ seen, amount }) => (seen ? { character: new Character(seen), amount } : []));
  }
}

@Resolver(() => BamfCampaign)
export class PendingAwardsResolver {
  @AddedField([PendingAward], 'Oldest first: all for game masters, and for an integration its own.')
  @OnRequest()
  pendingAwards(@Root() { view, world }: BamfCampaign): PendingAward[] {
    const own = view.asTable ? undefined : integrationOf(view.seat)?.id;
    return world.proposals
      .filter(({ integration }) => view.sight.gameMaster || (own !== undefined && integration === own))
      .map((proposal) => new PendingAward(view, proposal));
  }
}

@Input('A pending award.')
class PendingAwardInput extends KeyedInput {
  @Required(id, 'The award.') awardId!: string;
}

const deciding = (approved: boolean) => ({
  system: bamf,
  allow: { ...GAME_MASTERS, delegable: false, inPlay: true },
  loads: ({ awardId }: PendingAwardInput) => campaignOwning('award', awardId, 'awardId'),
  async run(context: CommandContext<Bamf>, { awardId }: PendingAwardInput) {
    const proposal = findProposal(context.scene, context.localId('award', awardId, 'awardId'));
    await context.load(proposal.grants.map(({ character }) => character));
    // While it waited, a spreadsheet or a redo may have awarded its source.
    if (approved) await requireUnawarded(context, proposal, 'awardId');
    decideAward(context.scene, proposal, approved);
  },
});

export const approvePendingAward = command({
  name: 'approvePendingAward',
  description: 'Carries out an integration’s award.',
  input: PendingAwardInput,
  payload: EntryPayload,
  ...deciding(true),
});

export const declinePendingAward = command({
  name: 'declinePendingAward',
  description: 'Drops an integration’s award.',
  input: PendingAwardInput,
  payload: EntryPayload,
  ...deciding(false),
});
