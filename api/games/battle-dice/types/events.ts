import { Int } from 'type-graphql';
import { EventType } from '../../../kernel/graphql/declare/event';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { Phrase, SHEET_ONLY, Thing } from '../../../kernel/graphql/types/event-families/parts';
import { AnyAttack, AnyCheck } from '../../../kernel/graphql/types/event-families/shared';
import type { Bids, Outcome } from '../rules/combat/events';
import * as kinds from './enums';

@Output('The action points that each side of an attack bid.')
class BattleDiceBids implements Bids {
  @Field(Int, 'The attacker’s, to hit.') aim!: number;
  @Field(Int, 'The attacker’s, for damage.') power!: number;
  @Field(Int, 'The target’s, against being hit.') evasion!: number;
  @Field(Int, 'The target’s, against damage.') soak!: number;
}

@EventType('A Battle Dice attack is rolled, and its bids are opened.', AnyAttack)
export class BattleDiceAttackEvent extends AnyAttack {
  @Field(kinds.outcome.type, 'What came of it.') attackOutcome!: Outcome;
  @Field(BattleDiceBids, 'As they were paid.') bids!: Bids;
  @Maybe(Thing, 'The part of the target that was aimed at.') location: Thing | null = null;
}

@EventType('A Battle Dice check of an attribute or a skill.', AnyCheck)
export class BattleDiceCheckEvent extends AnyCheck {
  @Maybe(String, `A key for how hard it was. ${SHEET_ONLY}`) tier: string | null = null;
  @Maybe(Phrase, 'What it was made for.') cause: Phrase | null = null;
}
