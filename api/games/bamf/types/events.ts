import { Float, Int } from 'type-graphql';
import { EventType } from '../../../kernel/graphql/declare/event';
import { Field, Maybe } from '../../../kernel/graphql/declare/output';
import { EventFigure, KEY, Phrase, SHEET_ONLY, Thing, TICK } from '../../../kernel/graphql/types/event-families/parts';
import { AnyAttack, AnyCheck, AnyDamage } from '../../../kernel/graphql/types/event-families/shared';
import { Position } from '../../../kernel/graphql/types/position';
import { Modifier } from '../../../kernel/graphql/types/rolls';
import type { KeyedModifier } from '../../../kernel/rules/facts/roll-keys';
import type { Contest } from '../rules/checks/events';
import type { DefenseWay } from '../rules/combat/fight';
import type { Difficulty } from '../rules/skills/difficulty';
import type { SideEffectLevel as Level } from '../rules/special-abilities/ability';
import { BamfDefenseWay } from './combat/enums';
import { BamfContestWinner, BamfDifficulty, SideEffectLevel } from './enums';

@EventType('The actor tried to buy a side effect down.')
export class BamfSideEffectEvent {
  @Field(String, 'The special ability.') name!: string;
  @Field(Boolean, 'Whether it worked.') reduced!: boolean;
  @Maybe(SideEffectLevel, 'How bad it is now; null when it is gone.') level: Level | null = null;
  @Field(Int, 'What the try cost.') plusPointsSpent!: number;
  @Field(String, KEY) key!: string;
}

@EventType('Plus points were awarded to the target, or taken away.')
export class PlusPointsEvent {
  @Field(Int, 'How many; negative when taken away.') amount!: number;
  @Field([Modifier], 'The ratings and bonuses that make it up; empty for a plain amount.') parts: KeyedModifier[] = [];
  @Maybe(Int, `How many the character then had. ${SHEET_ONLY}`) balance: number | null = null;
  @Maybe(String, 'What for.') reason: string | null = null;
  @Maybe(Int, 'When they are taken away, how many more were due than there were.') short: number | null = null;
}

@EventType('The actor made a check.', AnyCheck)
export class BamfCheckEvent extends AnyCheck {
  @Field(BamfDifficulty, 'How hard it was.') difficulty!: Difficulty;
  @Maybe(Phrase, 'What it was made for.') cause: Phrase | null = null;
  @Maybe(Boolean, `Whether the character lacks the skill. ${SHEET_ONLY}`) untrained: boolean | null = null;
  @Maybe(Thing, 'What was to be broken.') thing: Thing | null = null;
  @Maybe(Float, `How long it concentrated first. ${SHEET_ONLY}`) seconds: number | null = null;
}

@EventType('The actor tried to raise a rating.')
export class BamfImprovementEvent {
  @Field(String, 'What was to rise.') name!: string;
  @Field(Int, 'The rating before.') from!: number;
  @Field(Int, 'The rating after.') to!: number;
  @Field(Int, 'What the try cost.') plusPointsSpent!: number;
  @Field(String, KEY) key!: string;
}

@EventType('The actor used a special ability.')
export class SpecialAbilityEvent {
  @Field(String, 'The ability.') name!: string;
  @Maybe(Int, `What it cost. ${SHEET_ONLY}`) talSpent: number | null = null;
  @Field(String, KEY) key!: string;
  @Field(Int, 'One, and one more for each push.') times!: number;
  @Maybe(Float, 'How long it takes to activate.') seconds: number | null = null;
  @Field([Modifier], 'What makes up the cost, for those who read the sheet.') parts: KeyedModifier[] = [];
  @Maybe(String, `The column of the TAL line that it starts from. ${SHEET_ONLY}`) baseColumn: string | null = null;
  @Field([Modifier], 'What moved it from that column, for those who read the sheet.') shifts: KeyedModifier[] = [];
  @Maybe(String, `The column that was paid. ${SHEET_ONLY}`) column: string | null = null;
  @Maybe(Int, `The TAL that was left. ${SHEET_ONLY}`) balance: number | null = null;
  @Maybe(String, `A key for how tired that leaves it, such as \`fresh\`. ${SHEET_ONLY}`) state: string | null = null;
}

@EventType('The actor struck or shot at the target.', AnyDamage, AnyAttack)
export class BamfBlowEvent extends AnyDamage {
  @Field(Int, 'When it landed.') segment!: number;
  @Field(
    [Modifier],
    'What moved the category from the one that was rolled, as far as the caller reads the sheets behind it.',
  )
  shifts: KeyedModifier[] = [];
  @Maybe(BamfDefenseWay, 'How the target met it, if with a roll.') defense: DefenseWay | null = null;
  @Maybe(Int, `What the chart gave, before any shift. ${SHEET_ONLY}`) rolledCategory: number | null = null;
  @Maybe(
    Int,
    'In the end: 0 for a miss, 1 to 5, or 6 for a critical. Null if the attacker is hidden, and no defense tells it.',
  )
  category: number | null = null;
  @Field(Int, 'Before armor.') damage!: number;
  @Maybe(Int, `What the armor took. ${SHEET_ONLY}`) soaked: number | null = null;
  @Maybe(Int, `Surface hit points lost. ${SHEET_ONLY}`) surfaceDamage: number | null = null;
  @Maybe(Int, `Deep hit points lost. ${SHEET_ONLY}`) deepDamage: number | null = null;
  declare weapon: string | null;
  declare weaponKey: string | null;
  declare hit: boolean;
  @Maybe(Phrase, 'How it was struck, if in some special way.') manner: Phrase | null = null;
  @Field(
    [EventFigure],
    'How the damage came about, for those who read the attacker’s sheet: `base`, `multiplier`, `extra` and `divisor`.',
  )
  figures: EventFigure[] = [];
  @Field([Modifier], 'What each shield, barrier and the armor took, for those who read the sheet.')
  stopped: KeyedModifier[] = [];
  @Maybe(String, `A key for the state in which it falls, such as \`dying\`. ${SHEET_ONLY}`) state: string | null = null;
}

@EventType('The actor and the target rolled against each other.')
export class BamfContestEvent {
  @Maybe(BamfContestWinner, 'Null for a tie that stands.') winner: Contest['winner'] = null;
  @Field([Thing], 'The scores that were rolled, the actor’s first.') things: Thing[] = [];
  @Field(Boolean, 'Whether the last rolls were equal.') tied!: boolean;
}

@EventType('The target was hurt by something other than a weapon’s blow.', AnyDamage)
export class BamfDamageEvent extends AnyDamage {
  @Field(Int, 'Before armor.') damage!: number;
  @Maybe(Int, `What armor and barriers took. ${SHEET_ONLY}`) soaked: number | null = null;
  @Maybe(Int, `Surface hit points lost. ${SHEET_ONLY}`) surfaceDamage: number | null = null;
  @Maybe(Int, `Deep hit points lost. ${SHEET_ONLY}`) deepDamage: number | null = null;
  @Maybe(Phrase, 'What it came from.') cause: Phrase | null = null;
  @Field([Modifier], 'What moved the category of a blast.') shifts: KeyedModifier[] = [];
  @Field([EventFigure], 'Of a blast: its `feet`, its `nearness` and its `category`.') figures: EventFigure[] = [];
  @Field([Modifier], 'What each shield, barrier and the armor took, for those who read the sheet.')
  stopped: KeyedModifier[] = [];
  @Maybe(String, `A key for the state in which it falls, such as \`dying\`. ${SHEET_ONLY}`) state: string | null = null;
}

@EventType('The actor came by something or parted with it. The target, if any, is the other party.')
export class BamfItemEvent {
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'How many came; negative when they went.') change!: number;
  @Field(Int, 'How many were then in the actor’s stack.') quantity!: number;
  @Field(String, KEY) key!: string;
  @Maybe(String, 'What it was used up for.') reason: string | null = null;
}

@EventType('The actor threw a grenade.')
export class BamfGrenadeEvent {
  @Field(Thing, 'The grenade.') grenade!: Thing;
  @Maybe(Int, `What the chart gave, before any shift. ${SHEET_ONLY}`) rolledCategory: number | null = null;
  @Maybe(Int, 'Of the throw: 0 for a miss, 1 to 5, or 6 for a critical.') category: number | null = null;
  @Field([Modifier], 'What moved the category, for those who read the sheet.') shifts: KeyedModifier[] = [];
  @Maybe(Float, 'How far from its mark it lands; null when it is on it.') feet: number | null = null;
  @Maybe(Float, 'The direction in which it strays.') degrees: number | null = null;
  @Maybe(Position, 'Where it lands, in a fight with positions.') destination: Position | null = null;
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('An auction of special abilities opened or moved on, or the actor bid or bought.')
export class BamfAuctionEvent {
  @Field([Thing], 'All the lots when it opens, and later the one in question; none when it is over.') things: Thing[] =
    [];
  @Maybe(Int, 'The bidding points that were bid or paid.') bid: number | null = null;
}
