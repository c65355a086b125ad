import { ID, Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { sheetField } from '../../../kernel/graphql/game-fields';
import { Pool } from '../../../kernel/graphql/types/character';
import type { SeenCharacter } from '../../../kernel/reading/records/characters';
import type { Weight } from '../rules/catalog/armor';
import type { WeaponKind } from '../rules/catalog/weapons';
import type { Condition, Skill } from '../rules/character/sheet';
import type { SheetView } from '../rules/character/view';
import type { Fatigue } from '../rules/character/vitals';
import type { AttackBand } from '../rules/combat/attack-chart';
import type { Status } from '../rules/creation/view';
import { bamf } from '../rules/system';
import { BamfTraining } from './advancement/training';
import { BamfBody, BamfDraft, BamfProfile, BamfTakenProfession, BamfTravels } from './creation/origins';
import { BamfConditionState, BamfFatigue, BamfStatus, BamfWeaponKind, BamfWeight } from './enums';
import { BamfItem } from './items/item';
import { MartialArt } from './martial-arts';
import { BamfEffect, BamfPendingActivation, BamfQuestion, SpecialAbility } from './special-ability';

@Output('An ability score, with what follows from it.')
class BamfAbilityScore {
  @Field(String, 'Such as `strength`.') key!: string;
  @Field(Int, 'From 1 to 100, as it counts now.') score!: number;
  @Field(Int, 'The character’s own, whatever body or weakness they have now.') ownScore!: number;
  @Field(Int, 'The rating of an untrained skill that it governs.') baseSkill!: number;
  @Field(Int, 'What a contest of this score is rolled against.') contestRoll!: number;
  @Field(Int, 'From 1 to 5.') aptitudeRolls!: number;
}

@Output('A skill on a sheet.')
class BamfSkill implements Skill {
  @Field(String, 'Stable, such as `streetwise.stealth`.') key!: string;
  @Field(String, 'What the book or its owner calls it.') name!: string;
  @Maybe(String, 'Skills of one category are related. Null for one that no catalog has.') category!: string | null;
  @Field(String, 'The key of the score that governs it.') ability!: string;
  @Field(Int, 'From 1 to 100.') rating!: number;
}

@Output('The rolls that score one damage category. Categories that cannot be rolled, and misses, are left out.')
export class BamfAttackBand implements AttackBand {
  @Field(Int, 'From 1 to 5, and 6 for a critical.') category!: number;
  @Field(Int, 'The lowest roll.') from!: number;
  @Field(Int, 'The highest roll.') to!: number;
}

@Output('A character’s attack without a weapon: bare hands, or a monster’s own teeth or claws.')
class BamfUnarmed {
  @Field(String, 'What it is called.') name!: string;
  @Field(BamfWeaponKind, 'Which rules it follows.') kind!: WeaponKind;
  @Maybe(String, 'The name of the skill that wields it; null when untrained.') skill!: string | null;
  @Field(Int, 'What an attack is rolled against.') rating!: number;
  @Field(Int, 'Damage for each category of a hit.') damage!: number;
  @Field(Int, 'Soak that it ignores.') piercing!: number;
  @Field(Int, 'How long one attack takes at this rating.') segments!: number;
  @Field(Int, 'How many attacks with it there are between two rolls of initiative.') attacks!: number;
  @Field([BamfAttackBand], 'The attack chart at this rating, best category first.')
  attackChart!: readonly BamfAttackBand[];
}

@Output('A weapon, as its owner wields it.')
class BamfWeapon extends BamfUnarmed {
  @Field(ID, 'Opaque, and unique on this server.') id!: string;
}

@Output('The armor that a character wears.')
class BamfArmor {
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'What it takes off each blow now.') soak!: number;
  @Field(Int, 'Its soak without wear.') fullSoak!: number;
}

@Output('Whether a character can act.')
class BamfCondition {
  @Field(BamfConditionState, 'How near to death.') state!: Condition['state'];
  @Maybe(Int, 'Until the character wakes, or dies.') seconds?: number;
}

const WITHOUT_SCORES = 'Null without the scores behind it.';

/** A character's history reads the whole view, so the view may hold nothing that is not described here. */
@Output('A Bamf character sheet, with everything that the rules derive.')
export class BamfSheet implements Record<keyof SheetView, unknown> {
  owner!: SeenCharacter;

  @Field(BamfStatus, 'Whether the character has joined play.') status!: Status;
  @Maybe(BamfDraft, 'What is wrong or left to spend; null once the character is in play.')
  draft!: BamfDraft | null;
  @Field(BamfProfile, 'Who the character is, apart from the numbers.') profile!: BamfProfile;
  @Maybe(BamfTakenProfession, 'Null without one.') profession!: BamfTakenProfession | null;
  @Field(Boolean, 'Ready-made, and waiting for `claimBamfCharacter`.') offered!: boolean;
  @Field(BamfTravels, 'Their world, and their hold on the sphere.') travels!: BamfTravels;
  @Maybe(BamfBody, 'Null while the character is in their own body.') body!: BamfBody | null;
  @Field(BamfCondition, 'Whether the character can act.') condition!: BamfCondition;
  @Field([BamfAbilityScore], 'In the order of the campaign’s ability sets.') abilityScores!: BamfAbilityScore[];
  @Field([BamfSkill], 'In the order of learning.') skills!: BamfSkill[];
  @Field([SpecialAbility], 'Those that the caller may know of.') specialAbilities!: SpecialAbility[];
  @Field([BamfEffect], 'Those that the caller may know of, oldest first.') effects!: BamfEffect[];
  @Maybe(BamfPendingActivation, 'A special ability that is on its way.')
  activating!: BamfPendingActivation | null;
  @Field([BamfQuestion], 'Those that are open and that the caller may know of, oldest first.')
  questions!: BamfQuestion[];
  @Field([String], 'The keys of the two scores behind TAL.') talScores!: string[];
  @Field(BamfWeight, 'What the character’s load does to combat speed.') encumbrance!: Weight;
  @Field(Int, 'What armor, hide and abilities together take off each blow.') soak!: number;
  @Maybe(String, 'The monster that it was made from; null for a person.') creature!: string | null;
  @Field([BamfWeapon], 'Those that are ready for use.') weapons!: BamfWeapon[];
  @Field(BamfUnarmed, 'The attack without a weapon.') unarmed!: BamfUnarmed;
  @Field([MartialArt], 'The unarmed fighting styles among the skills, with their moves.')
  martialArts!: MartialArt[];
  @Maybe(BamfArmor, 'Null when none is worn.') armor!: BamfArmor | null;
  @Field([BamfItem], 'All that the character carries.') items!: BamfItem[];
  @Field(BamfTraining, 'What helps the character to improve.') training!: BamfTraining;
  @Field(Int, 'Unspent; the sum of the ledger.') plusPoints!: number;
  @Maybe(Pool, `Lost first, to cuts and bruises. ${WITHOUT_SCORES}`) surfaceHitPoints!: Pool | null;
  @Maybe(Pool, `At none, the character falls. ${WITHOUT_SCORES}`) deepHitPoints!: Pool | null;
  @Maybe(Pool, `Pays for special abilities. ${WITHOUT_SCORES}`) tal!: Pool | null;
  @Field(BamfFatigue, 'What spent TAL does to the character.') fatigue!: Fatigue;
  @Maybe(Int, `With armor and fatigue. ${WITHOUT_SCORES}`) combatSpeed!: number | null;
  @Maybe(Int, `Categories taken off each blow at the character. ${WITHOUT_SCORES}`) evasion!: number | null;
}

export const sheetResolver = sheetField(bamf, BamfSheet, (sheet, owner) => ({
  ...sheet,
  owner,
  effects: sheet.effects.map((effect) => ({ ...effect, id: owner.view.globalId('effect', effect.id) })),
  questions: sheet.questions.map((question) => ({
    ...question,
    id: owner.view.globalId('question', question.id),
    subjectIds: question.subjectIds.map((id) => owner.view.globalId('character', id)),
  })),
  weapons: sheet.weapons.map((weapon) => ({ ...weapon, id: owner.view.globalId('item', weapon.id) })),
  items: sheet.items.map((item) => ({ ...item, id: owner.view.globalId('item', item.id) })),
}));
