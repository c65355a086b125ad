import { Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { Modifier } from '../../../kernel/graphql/types/rolls';
import type { Weapon } from '../rules/catalog';
import type { Handling, Tier } from '../rules/shots/handling';
import type { Mode, Shot, ShotTable } from '../rules/shots/table';
import { ChaosEarthWeaponDefinition } from './campaign';
import { ChaosEarthShotMode, ChaosEarthTier } from './enums';

@Output('How well one character handles one weapon.')
export class ChaosEarthHandling implements Handling {
  @Field(ChaosEarthTier, 'Follows from proficiencies, affinities and related skills.') tier!: Tier;
  @Field(Int, 'The WP bonus; 0 below the skilled tier.') proficiencyBonus!: number;
  @Field(Int, 'In a melee.') actionsToReload!: number;
  @Field(Boolean, 'Whether the weapon’s features count.') usesFeatures!: boolean;
}

@Output('One cell of the table of shots.')
export class ChaosEarthShot implements Shot {
  @Field(ChaosEarthShotMode, 'The row.') mode!: Mode;
  @Field(Int, 'What it takes, one in each pass.') actions!: number;
  @Field(Int, 'Of ammunition.') shotsUsed!: number;
  @Field(Int, 'What d20 and the bonus must reach.') toHit!: number;
  @Field(Boolean, 'Whether it rules out an ordinary dodge.') noEvading!: boolean;
  @Field(ChaosEarthTier, 'The lowest that allows it.') needs!: Tier;
  @Maybe(String, 'Why it cannot be taken; null if it can.') barred!: string | null;
  @Field([Modifier], 'What makes up the bonus.') modifiers!: Modifier[];
  @Maybe(Int, 'Null if it is barred.') strikeBonus!: number | null;
  @Maybe(Int, 'Of two weapons, when this one is in the off hand.') offHandBonus!: number | null;
}

@Output('Every way in which one character can fire one weapon.')
export class ChaosEarthShotTable extends ChaosEarthHandling implements ShotTable {
  @Field(ChaosEarthWeaponDefinition, 'The gun.') weapon!: Weapon;
  @Field([ChaosEarthShot], 'All eight, the barred ones too.') shots!: Shot[];
}
