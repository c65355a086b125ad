import { ArgsType, Int } from 'type-graphql';
import { CheckedArgs, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, searchText, whole } from '../../../kernel/graphql/declare/kinds';
import { Costs, Field, Output, Repeatable } from '../../../kernel/graphql/declare/output';
import type { CatalogKind } from '../rules/catalog/catalog';
import { type AttackBand, attackChart } from '../rules/combat/attack-chart';
import { HIGHEST_STARTING_SKILL, METHOD_I_BONUSES } from '../rules/creation/skill-methods';
import type { Settings } from '../rules/settings';
import { TAL_LINE } from '../rules/special-abilities/tal-line';
import * as entries from './catalog/entries';
import { type Filter, listing } from './catalog/listing';
import { BamfAttackBand } from './sheet';

@Output('One column of the TAL line.')
class TalColumn {
  @Field(String, 'From W down to A9.') column!: string;
  @Field(Int, 'Its cost in TAL.') cost!: number;
}

@ArgsType()
class AttackChartArgs {
  @Required(whole(1, 100), 'A rating from 1 to 100.') skill!: number;
}

@ArgsType()
class CatalogArgs implements Filter {
  @Optional(
    searchText,
    'Those whose name holds this, whatever its case, spacing or accents; then those with such words in their category, specialties or description.',
  )
  search?: string | null;
  @Optional(flag, 'True: only the campaign’s own. False: only the book’s.') homebrew?: boolean | null;
}

const Filtered = () => CheckedArgs(CatalogArgs);
const ORDER = 'The book’s in its order, then the campaign’s own.';

@Output('Bamf’s tables and catalogs.')
export class BamfRules {
  constructor(
    private readonly settings: Settings,
    private readonly sight: { gameMaster: boolean },
  ) {}

  @Field([entries.BamfAbilitySet], 'The ability sets in play.') readonly abilitySets = this.settings.abilitySets;
  @Field([TalColumn], 'Dearest first.') readonly talLine = Object.entries(TAL_LINE).map(([column, cost]) => ({
    column,
    cost,
  }));
  @Field([Int], 'What Skill Method I adds to the base of each of a draft’s `bestSkills`, the best first.')
  readonly bestSkillBonuses = METHOD_I_BONUSES;
  @Field(Int, 'The highest rating that Skill Method II can buy.') readonly highestStartingSkill =
    HIGHEST_STARTING_SKILL;

  @Field([BamfAttackBand], 'The attack chart at one rating, best category first.')
  @Repeatable()
  attackChart(@CheckedArgs(AttackChartArgs) { skill }: AttackChartArgs): readonly AttackBand[] {
    return attackChart(skill);
  }

  @Field([entries.BamfSkillDefinition], `Skills. ${ORDER}`)
  @Repeatable()
  @Costs(700)
  skills(@Filtered() filter: CatalogArgs) {
    return this.list('skills', filter);
  }

  @Field([entries.BamfProfessionDefinition], `Professions. ${ORDER}`)
  @Repeatable()
  professions(@Filtered() filter: CatalogArgs) {
    return this.list('professions', filter);
  }

  @Field([entries.BamfWeaponDefinition], `Weapons. ${ORDER}`)
  @Repeatable()
  weapons(@Filtered() filter: CatalogArgs) {
    return this.list('weapons', filter);
  }

  @Field([entries.BamfArmorDefinition], `Armor. ${ORDER}`)
  @Repeatable()
  armor(@Filtered() filter: CatalogArgs) {
    return this.list('armor', filter);
  }

  @Field([entries.BamfShieldDefinition], `Shields. ${ORDER}`)
  @Repeatable()
  shields(@Filtered() filter: CatalogArgs) {
    return this.list('shields', filter);
  }

  @Field([entries.SpecialAbilityDefinition], `Special abilities. ${ORDER}`)
  @Repeatable()
  @Costs(700)
  specialAbilities(@Filtered() filter: CatalogArgs) {
    return this.list('specialAbilities', filter);
  }

  @Field([entries.BamfMonsterDefinition], `Monsters. ${ORDER} All but game masters see the book’s alone.`)
  @Repeatable()
  @Costs(700)
  monsters(@Filtered() filter: CatalogArgs) {
    return this.list('monsters', filter);
  }

  private list<Kind extends CatalogKind>(kind: Kind, filter: Filter) {
    return listing(this.settings, kind, this.sight, filter);
  }
}
