import { Resolver, Root } from 'type-graphql';
import { AddedField, Costs, Field, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Combatant, Encounter } from '../../kernel/graphql/types/encounter';
import { Viewer } from '../../kernel/graphql/types/viewer';
import { type Decision, decisionsOf, gameMasterStepsOf, type Wait } from './awaited';

@Output('A combatant of the caller’s who must decide. A game master’s are those without a player.')
export class PendingDecision {
  constructor(private readonly decision: Decision) {}

  private readonly view = this.decision.encounter.view;

  @Field(String, 'The same for as long as it is this turn, so that a client can tell of it once.') readonly turn =
    this.decision.turn;
  @Field(Campaign, 'Where.') readonly campaign = new Campaign(this.view);
  @Field(Encounter, 'In which fight.') readonly encounter = new Encounter(this.decision.encounter);
  @Field(Combatant, 'Who.') readonly combatant = new Combatant(this.view, this.decision.combatant);
}

@Output(
  'A fight that waits for a step of its game master’s, such as beginning a round, or running on a clock that has stopped with nobody awaited. Its action is in `Encounter.actions`.',
)
export class GameMasterStep {
  constructor(private readonly wait: Wait) {}

  @Field(String, 'The same for as long as it is this step, so that a client can tell of it once.') readonly turn =
    this.wait.turn;
  @Field(Campaign, 'Where.') readonly campaign = new Campaign(this.wait.encounter.view);
  @Field(Encounter, 'In which fight.') readonly encounter = new Encounter(this.wait.encounter);
}

@Resolver(() => Viewer)
export class ViewerDecisions {
  @AddedField([PendingDecision], 'What the caller must decide now, in all their campaigns.')
  @OnRequest()
  @Costs(1_000)
  async pendingDecisions(@Root() viewer: Viewer): Promise<PendingDecision[]> {
    const decisions = await Promise.all(
      (await viewer.withinLimits('pendingDecisions').everyCampaign()).map(decisionsOf),
    );
    return decisions.flat().map((decision) => new PendingDecision(decision));
  }

  @AddedField([GameMasterStep], 'The fights that wait for the caller as game master, in all their campaigns.')
  @OnRequest()
  @Costs(1_000)
  async gameMasterSteps(@Root() viewer: Viewer): Promise<GameMasterStep[]> {
    const steps = await Promise.all(
      (await viewer.withinLimits('gameMasterSteps').everyCampaign()).map(gameMasterStepsOf),
    );
    return steps.flat().map((step) => new GameMasterStep(step));
  }
}
