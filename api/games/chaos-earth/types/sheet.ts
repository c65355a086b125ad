import { ArgsType, ID, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, name } from '../../../kernel/graphql/declare/kinds';
import {
  AddedField,
  connectionOf,
  Field,
  Maybe,
  MaybeAddedField,
  OnRequest,
  Output,
  Repeatable,
} from '../../../kernel/graphql/declare/output';
import { PageArgs } from '../../../kernel/graphql/declare/paging';
import { sheetField } from '../../../kernel/graphql/game-fields';
import { Pool } from '../../../kernel/graphql/types/character';
import type { Page } from '../../../kernel/reading/paging/pages';
import { pageOfLedger, type SeenCharacter } from '../../../kernel/reading/records/characters';
import type { Weapon } from '../rules/catalog';
import type { Attributes, Bonuses, Condition, GemSession, Grade, Watch } from '../rules/character/sheet';
import { GEMS, type GemTrigger as Trigger, GIFT_GEMS } from '../rules/gems/triggers';
import type { ShotTable } from '../rules/shots/table';
import { chaosEarth } from '../rules/system';
import { ChaosEarthArmor, ChaosEarthSkillDefinition, ChaosEarthWeaponDefinition } from './campaign';
import { ChaosEarthAffinityGrade, ChaosEarthCondition, GemTrigger } from './enums';
import { ChaosEarthHandling, ChaosEarthShot, ChaosEarthShotTable } from './shots';

@Output('The eight attributes.')
class ChaosEarthAttributes implements Attributes {
  @Field(Int, 'Intelligence.') iq!: number;
  @Field(Int, 'Mental endurance.') me!: number;
  @Field(Int, 'Mental affinity.') ma!: number;
  @Field(Int, 'Physical strength.') ps!: number;
  @Field(Int, 'Physical prowess, which a sharpshooter uses.') pp!: number;
  @Field(Int, 'Physical endurance, behind hit points and death.') pe!: number;
  @Field(Int, 'Physical beauty.') pb!: number;
  @Field(Int, 'Speed.') spd!: number;
}

@Output('What is added to d20 rolls, as the game master has entered it.')
class ChaosEarthBonuses implements Bonuses {
  @Field(Int, 'To initiative.') initiative!: number;
  @Field(Int, 'To a blow, but not a shot.') strike!: number;
  @Field(Int, 'To a parry.') parry!: number;
  @Field(Int, 'To an ordinary dodge.') dodge!: number;
  @Field(Int, 'To rolling with an impact.') rollWithImpact!: number;
  @Field(Int, 'To perception.') perception!: number;
}

@Output('A skill that a character has.')
class ChaosEarthSkill extends ChaosEarthSkillDefinition {
  @Field(Int, 'The character’s own.') bonus!: number;
  @Field(Int, 'With level and bonus.') percent!: number;
}

@Output('A gift for something.')
class ChaosEarthAffinity {
  @Field(String, 'A tag or a key of skills and weapons; or `luck`, or `strange`.') tag!: string;
  @Field(ChaosEarthAffinityGrade, 'How strong.') grade!: Grade;
}

@Output('A weapon that a character carries.')
class ChaosEarthWeapon extends ChaosEarthHandling {
  @Field(ID, 'Opaque, and unique on this server.') id!: string;
  @Field(ChaosEarthWeaponDefinition, 'What it is.') definition!: Weapon;
  @Field(Int, 'Shots left.') loaded!: number;
  @OnRequest()
  @Field([ChaosEarthShot], 'Every way to fire it, the barred ones too. Empty for a melee weapon.')
  shots!: ChaosEarthShot[];
}

@Output('The token of a character who keeps watch.')
class ChaosEarthWatch implements Watch {
  @Field(Int, '0, or 1 or 2 for a player who will play it.') paranoia!: number;
  @Maybe(String, 'The key of the skill to watch with.') skill!: string | null;
}

@Output('What was done with gems in one play session.')
class ChaosEarthGemSession implements Omit<GemSession, 'player'> {
  @Field(Int, 'Of the play session.') number!: number;
  @Field([GemTrigger], 'What gems were awarded for.') earned!: Trigger[];
  @Field(Boolean, 'Whether one went to another player.') hasGiven!: boolean;
}

@Output('A line of a ledger of gems.')
class GemEntry {
  @Field(ID, 'Opaque, and unique on this server.') id!: string;
  @Field(Int, 'Of the journal entry that wrote it.') sequence!: number;
  @Field(Int, 'Negative when spent or given.') amount!: number;
  @Field(Int, 'After this line.') balance!: number;
  @Field(String, 'What it was for.') reason!: string;
}

const GemEntryConnection = connectionOf('GemEntry', GemEntry);

@ArgsType()
class LedgerArgs extends PageArgs {
  @Optional(flag, 'The ledger of the gems that can only be given, instead.') giftOnly?: boolean | null;
}

@ArgsType()
class ShotTableArgs {
  @Required(name, 'The key or name of any gun of the catalog, carried or not.') weapon!: string;
}

@Output('A Chaos Earth character sheet, with everything that the rules derive.')
class ChaosEarthSheet {
  @Field(Int, 'From 1.') level!: number;
  @Field(Int, 'Raises the level only where the campaign has a table for it.') experience!: number;
  @Field(ChaosEarthAttributes, 'Rolled on 3d6, or set.') attributes!: ChaosEarthAttributes;
  @Field(Pool, 'Lost last; they can fall below 0.') hitPoints!: Pool;
  @Field(Pool, 'Lost after armor.') sdc!: Pool;
  @Maybe(ChaosEarthArmor, 'Null when none is worn.') armor!: ChaosEarthArmor | null;
  @Field(ChaosEarthCondition, 'Follows from hit points.') condition!: Condition;
  @Field(Boolean, 'In hand-to-hand combat, which makes parries free.') trained!: boolean;
  @Field(Int, 'Actions in a melee.') attacksPerMelee!: number;
  @Field(ChaosEarthBonuses, 'To d20 rolls.') bonuses!: ChaosEarthBonuses;
  @Field([ChaosEarthSkill], 'Any other can be tried as a missing skill.') skills!: ChaosEarthSkill[];
  @Field([String], 'The keys of its WPs.') proficiencies!: string[];
  @Field(Boolean, '+2 to aimed shots with a rifle, at the skilled tier.') sniper!: boolean;
  @Field([String], 'The keys of the WPs in which it is a sharpshooter.') sharpshooter!: string[];
  @Field(Boolean, 'Whether it has WP Paired.') pairedWeapons!: boolean;
  @Field([ChaosEarthAffinity], 'The best that applies counts.') affinities!: ChaosEarthAffinity[];
  @Maybe(ChaosEarthAffinityGrade, 'Makes odds even: as long as 1 in 10 if minor, and 1 in 100 if major.')
  luck!: Grade | null;
  @Maybe(ChaosEarthAffinityGrade, 'A past with mild or strong brushes with the uncanny. No rule uses it.')
  strange!: Grade | null;
  @Field([ChaosEarthWeapon], 'All are ready for use.') weapons!: ChaosEarthWeapon[];
  @Maybe(ChaosEarthWatch, 'Null unless its token is down.') watch!: ChaosEarthWatch | null;
  @Field(Int, 'To spend or give; the sum of the ledger.') gems!: number;
  @Field(Int, 'Those that can only be given.') giftOnlyGems!: number;
  @Maybe(ChaosEarthGemSession, 'The latest in which it earned or gave one for its present player.')
  gemSession!: ChaosEarthGemSession | null;

  // For the fields that take arguments.
  owner!: SeenCharacter;
  shotTable!: (weapon: string) => ShotTable;
}

export const sheetResolver = sheetField(chaosEarth, ChaosEarthSheet, (sheet, owner) => ({
  ...sheet,
  owner,
  affinities: sheet.affinities.map(({ key, grade }) => ({ tag: key, grade })),
  weapons: sheet.weapons.map((weapon) => ({
    ...weapon,
    id: owner.view.globalId('item', weapon.id),
    definition: weapon,
    get shots() {
      return weapon.kind === 'MELEE' ? [] : sheet.shotTable(weapon.key).shots;
    },
  })),
}));

@Resolver(() => ChaosEarthSheet)
export class SheetLookUps {
  /** Nullable, so that a weapon that is refused does not take the whole sheet with it. */
  @MaybeAddedField(ChaosEarthShotTable, 'The whole table of shots for one gun.')
  @Repeatable()
  shotTable(@Root() sheet: ChaosEarthSheet, @CheckedArgs(ShotTableArgs) { weapon }: ShotTableArgs): ShotTable | null {
    return sheet.shotTable(weapon);
  }

  @AddedField(GemEntryConnection, 'Every award, gift and spend, oldest first.')
  async gemLedger(
    @Root() { owner }: ChaosEarthSheet,
    @CheckedArgs(LedgerArgs) args: LedgerArgs,
  ): Promise<Page<GemEntry>> {
    const { nodes, ...rest } = await pageOfLedger(owner, args.giftOnly ? GIFT_GEMS : GEMS, args);
    return {
      nodes: nodes.map((line) => ({
        ...line,
        id: owner.view.globalId('posting', `${owner.local}${line.sequence}n${line.position}`),
      })),
      ...rest,
    };
  }
}
