import { ID, Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { fightField } from '../../../kernel/graphql/game-fields';
import type { Condition } from '../rules/character/sheet';
import type { ActionKind, Answer, Intent, Medium, Phase, Place, Point } from '../rules/combat/fight';
import type { PendingView } from '../rules/combat/view';
import type { Channel } from '../rules/scales';
import { battleDice } from '../rules/system';
import { ANSWER_SECONDS } from './campaign';
import { BattleDiceRadiation } from './catalog';
import * as kinds from './enums';

const Count = (description: string) => Field(Int, description);
const Whether = (description: string) => Field(Boolean, description);
const PRIVY = 'Null unless the caller may read the sheet.';

@Output('A place on the ground, or over it.')
class BattleDicePosition implements Point {
  @Count('In feet.') x!: number;
  @Count('In feet.') y!: number;
}

@Output('A combatant’s state in the fight.')
class BattleDiceFighter {
  @Field(ID, 'The combatant.') combatantId!: string;
  @Field(String, 'What the caller knows it as.') name!: string;
  @Field(BattleDicePosition, 'Where it is.') position!: Point;
  @Count('Its height, in levels of 10 feet.') level!: number;
  @Maybe(String, 'Those of one side and group share an initiative roll.') group!: string | null;
  @Field(kinds.condition.type, 'Whether it can act.') condition!: Condition;
  @Whether('It cannot answer attacks.') unaware!: boolean;
  @Whether('It has left the fight.') withdrawn!: boolean;
  @Whether('It gets away when its next turn comes, unless a foe is within melee reach.') fleeing!: boolean;
  @Whether('It has given up, and is still there.') surrendered!: boolean;
  @Whether('It is asked whether to pre-empt each action of an opponent’s.') watching!: boolean;
  @Whether('It has a turn in hand, for `takeHeldBattleDiceTurn`.') holding!: boolean;
  @Whether('It forfeits this round.') stressed!: boolean;
  @Whether('It must pull out, or hit the ground.') falling!: boolean;
  @Maybe(kinds.intent.type, 'What it has declared this round.') intent!: Intent | null;
  @Maybe(kinds.place.type, 'The place that it has chosen this round.') place!: Place | null;
  @Maybe(Int, `Spent since its latest turn began. ${PRIVY}`) movementPoints!: number | null;
  @Maybe(Int, `Free movement points from pulling out, until the round ends. ${PRIVY}`) divePoints!: number | null;
  @Maybe(Int, `This round’s, once rolled. ${PRIVY}`) initiative!: number | null;
  @Maybe(Int, `A sealed bid is taken from them only when it is opened. ${PRIVY}`) actionPoints!: number | null;
  @Maybe(Int, `Melee attacks that are paid for and not yet made. ${PRIVY}`) prepaidAttacks!: number | null;
  @Maybe([kinds.channel.type], `Where glare has blinded its sensors. ${PRIVY}`) blindChannels!: Channel[] | null;
}

@Output('An action that waits for someone. Bids are shown to nobody until both are in.')
class BattleDicePendingAction {
  @Field(kinds.stage.type, 'What it waits for.') stage!: PendingView['stage'];
  @Field(ID, 'The combatant whose action it is.') actorId!: string;
  @Field(kinds.actionKind.type, 'What it is.') action!: ActionKind;
  @Maybe(ID, 'The combatant who is attacked.') targetId!: string | null;
  @Maybe(String, 'What with.') weapon!: string | null;
  @Whether('Whether it can be parried, countered and soaked.') melee!: boolean;
  @Maybe(kinds.answer.type, 'How the target meets it.') answer!: Answer | null;
  @Whether('Whether the attacker’s bid is in.') attackerSealed!: boolean;
}

@Output('What a Battle Dice encounter has that others do not.')
class BattleDiceEncounter {
  @Count('From 1.') round!: number;
  @Field(kinds.phase.type, 'The part of the round.') phase!: Phase;
  @Field([BattleDiceRadiation], 'The natural background; a channel that is missing is at 0.')
  background!: BattleDiceRadiation[];
  @Field(kinds.medium.type, 'What sound travels through.') medium!: Medium;
  @Count(ANSWER_SECONDS) answerSeconds!: number;
  @Field([BattleDiceFighter], 'In the order of `combatants`.') fighters!: BattleDiceFighter[];
  @Maybe(ID, 'The combatant whose turn it is.') turnOfId!: string | null;
  @Field([ID], 'The combatants whose turns are to come, in order.') queueIds!: string[];
  @Maybe(BattleDicePendingAction, 'What must be settled before the turn goes on.')
  pending!: BattleDicePendingAction | null;
}

export const fightResolver = fightField(
  battleDice,
  BattleDiceEncounter,
  ({ fighters, turnOf, queue, pending, ...rest }, view) => {
    const id = (local: string) => view.globalId('combatant', local);
    return {
      ...rest,
      fighters: fighters.map((fighter) => ({ ...fighter, combatantId: id(fighter.id) })),
      turnOfId: turnOf && id(turnOf),
      queueIds: queue.map(id),
      pending: pending && { ...pending, actorId: id(pending.actor), targetId: pending.target && id(pending.target) },
    };
  },
);
