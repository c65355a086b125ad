import { ID, Int } from 'type-graphql';
import type { CampaignView } from '../../reading/campaign-view';
import type { SeenCombatant, SeenEncounter } from '../../reading/records/encounters';
import type { Withdrawal } from '../../rules/tactics/tactics';
import { Node } from '../declare/node';
import { connectionOf, enumOf, Field, Maybe, OnRequest, Output, Repeatable } from '../declare/output';
import { Campaign } from './campaign';
import { Character, CharacterCondition } from './character';
import { Order } from './orders';
import { Position } from './position';

const WithdrawalEnum = enumOf<Withdrawal>('Withdrawal', 'How a combatant has left a fight without falling.', {
  FLED: 'It got away.',
  SURRENDERED: 'It gave up.',
});

const PRIVATE = 'Null except for its player and the game masters.';

@Output('One character’s part in an encounter.')
export class Combatant {
  constructor(
    private readonly view: CampaignView,
    private readonly seen: SeenCombatant,
  ) {}

  @Field(ID, 'Its own, and no clue to the character’s.') readonly id = this.view.globalId('combatant', this.seen.local);
  @Field(String, 'What the caller knows it as.') readonly name = this.seen.name;
  @Field(String, 'Those of one side win together.') readonly side = this.seen.side;
  @Field(CharacterCondition, 'Whether it has fallen.') readonly condition = this.seen.condition;
  @Maybe(Character, 'Null when the caller may not see it.') readonly character =
    this.seen.character && new Character(this.seen.character);
  @Maybe(WithdrawalEnum, 'Null unless it has fled or surrendered.') readonly withdrawn = this.seen.withdrawn;
  @Maybe(Boolean, `Whether it is left to the server. ${PRIVATE}`) readonly autopilot =
    this.seen.character?.autopilot ?? null;

  @OnRequest()
  @Maybe(CharacterCondition, 'Its `condition` when the fight ended, whatever has happened since. Null until then.')
  @Repeatable()
  finalCondition(): ReturnType<SeenCombatant['finalCondition']> {
    return this.seen.finalCondition();
  }

  @Maybe(Position, 'Where it stands. Null in a fight without positions.')
  @Repeatable()
  position(): Position | null {
    return this.seen.position();
  }

  @Maybe([Order], `Its standing orders. ${PRIVATE}`)
  @Repeatable()
  orders(): Order[] | null {
    return this.seen.orders()?.list.map((order) => new Order(this.view, order)) ?? null;
  }

  @Maybe(Boolean, `Whether it follows them without autopilot or a deadline. ${PRIVATE}`)
  @Repeatable()
  followsOrdersAtOnce(): boolean | null {
    return this.seen.orders()?.atOnce ?? null;
  }
}

@Output('A fight. Each rule system adds a field for its own state.', { implements: Node })
export class Encounter {
  constructor(readonly seen: SeenEncounter) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('encounter', this.seen.local);
  @Field(String, 'What it is called.') readonly name = this.seen.name;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.version;
  @Field(Boolean, 'Whether it is over.') readonly ended = this.seen.ended;
  @Maybe(String, 'The side that won, if one did.') readonly winningSide = this.seen.winner;

  @Maybe(Date, 'When the server stops waiting and moves it on.') readonly deadline = this.seen.deadline;
  @Maybe(Int, 'The real time for each decision, as `setDeadline` gave it.') readonly secondsToDecide =
    this.seen.secondsToDecide;

  @Field(Campaign, 'The campaign that it belongs to.')
  @Repeatable()
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }

  @Field([Combatant], 'Those that the caller may know of, in the order of joining.')
  @Repeatable()
  combatants(): Combatant[] {
    return this.seen.combatants.map((seen) => new Combatant(this.seen.view, seen));
  }

  @Field([Combatant], 'Who must decide before the encounter can go on. One who holds is here only when everyone holds.')
  @Repeatable()
  awaiting(): Combatant[] {
    return this.seen.awaiting().map((seen) => new Combatant(this.seen.view, seen));
  }
}

export const EncounterConnection = connectionOf('Encounter', Encounter);
