import { Int } from 'type-graphql';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, name, whole } from '../../../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { CharacterInput, CharacterRollInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { asItsPlayer, type OfCharacter } from '../../../../kernel/pipeline/characters';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { MOST_KNACK_SLOTS, setKnackSlots as setSlots } from '../../rules/advancement/knacks';
import type { Wanted } from '../../rules/advancement/offer';
import { buy, type Purchase } from '../../rules/advancement/purchase';
import { relateSkills } from '../../rules/advancement/related-skills';
import { bamf } from '../../rules/system';
import type { Bamf } from '../../rules/types';
import { KEPT } from '../../types/check-payload';
import { asGameMaster } from '../characters';

export const Price = () => Optional(amount(0), 'For game masters: plus points to charge in place of the book’s price.');

const buying = (purchase: Purchase) => ({
  system: bamf,
  ...asItsPlayer,
  run(context: CommandContext<Bamf>, input: OfCharacter & Wanted) {
    buy(context.scene, context.character(input), purchase, input);
  },
});

@Input('A purchase of a roll.')
class RollInput extends CharacterRollInput {
  @Price() price?: number | null;
}

const KEY_OR_NAME = 'Its key or name.';

@Input('A roll for a skill.')
class SkillRollInput extends RollInput {
  @Required(name, KEY_OR_NAME) skill!: string;
}

@Output('With what was gained.')
class ImprovementPayload extends CharacterPayload {
  @Maybe(Int, `How far the rating rose; 0 if it did not. ${KEPT}`)
  async gain(): Promise<number | undefined> {
    const detail = await this.detail('BamfImprovement');
    return detail && detail.to - detail.from;
  }
}

export const improveBamfSkill = command({
  name: 'improveBamfSkill',
  description: 'Spends 1 plus point on a roll to raise a skill, helped by higher related ones.',
  input: SkillRollInput,
  payload: ImprovementPayload,
  ...buying('IMPROVE_SKILL'),
});

@Input('A roll for an ability score.')
class ScoreRollInput extends RollInput {
  @Required(name, KEY_OR_NAME) ability!: string;
}

export const improveBamfAbilityScore = command({
  name: 'improveBamfAbilityScore',
  description: 'Spends 5 plus points on a roll to raise one of the character’s own ability scores.',
  input: ScoreRollInput,
  payload: ImprovementPayload,
  ...buying('IMPROVE_ABILITY_SCORE'),
});

@Input('A roll for a special ability.')
class SpecialAbilityRollInput extends RollInput {
  @Required(name, KEY_OR_NAME) specialAbility!: string;
}

export const improveSpecialAbility = command({
  name: 'improveSpecialAbility',
  description: 'Spends 3 plus points on a roll to raise a special ability.',
  input: SpecialAbilityRollInput,
  payload: ImprovementPayload,
  ...buying('IMPROVE_SPECIAL_ABILITY'),
});

@Input('A purchase.')
class PurchaseInput extends CharacterInput {
  @Price() price?: number | null;
}

export const buyKnackSlot = command({
  name: 'buyKnackSlot',
  description: 'Spends 3 plus points on a knack slot.',
  input: PurchaseInput,
  payload: CharacterPayload,
  ...buying('BUY_KNACK_SLOT'),
});

const Governing = () => Optional(name, 'The score that governs `skill`; needed only for one that no catalog has.');

@Input('A skill to have a knack for.')
class KnackInput extends CharacterRollInput {
  @Required(name, KEY_OR_NAME) skill!: string;
  @Governing() ability?: string | null;
}

export const useKnackSlot = command({
  name: 'useKnackSlot',
  description: 'Turns a knack slot into a new skill at its base rating, with one free roll to raise it.',
  input: KnackInput,
  payload: ImprovementPayload,
  ...buying('USE_KNACK_SLOT'),
});

@Output('With the outcome of the roll.')
class SideEffectPayload extends CharacterPayload {
  @Maybe(Boolean, `Whether the side effect is milder now, or gone. ${KEPT}`)
  async reduced(): Promise<boolean | undefined> {
    return (await this.detail('BamfSideEffect'))?.reduced;
  }
}

export const buyDownSideEffect = command({
  name: 'buyDownSideEffect',
  description: 'Spends 3 to 9 plus points on a roll to make a side effect one level milder, and its ability dearer.',
  input: SpecialAbilityRollInput,
  payload: SideEffectPayload,
  ...buying('BUY_DOWN_SIDE_EFFECT'),
});

@Input('A special ability to gain.')
class GainInput extends PurchaseInput {
  @Required(name, KEY_OR_NAME) specialAbility!: string;
}

export const gainSpecialAbility = command({
  name: 'gainSpecialAbility',
  description:
    'Buys a special ability at 1%, with its companion: 5 plus points in a group that the character has, or else 20, and 2 for each point by which the lowest rating is short of 75.',
  input: GainInput,
  payload: CharacterPayload,
  ...buying('GAIN_SPECIAL_ABILITY'),
});

@Input('A ruling on two skills.')
class RelationInput extends CharacterInput {
  @Required(name, 'One of them; the character need not have it yet.') skill!: string;
  @Governing() ability?: string | null;
  @Required(name, 'The other, from the sheet.') otherSkill!: string;
  @Optional(flag, 'Whether they are related. Without it, their categories decide again.') related?: boolean | null;
}

export const relateBamfSkills = command({
  name: 'relateBamfSkills',
  description: 'Rules whether two of a character’s skills are related, whatever their categories.',
  input: RelationInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    relateSkills(context.scene, context.character(input), input);
  },
});

@Input('A number of knack slots.')
class KnackSlotsInput extends CharacterInput {
  @Required(whole(0, MOST_KNACK_SLOTS), 'How many the character is to have.') knackSlots!: number;
}

export const setKnackSlots = command({
  name: 'setKnackSlots',
  description: 'Gives knack slots, or takes them away, for nothing.',
  input: KnackSlotsInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    setSlots(context.scene, context.character(input), input.knackSlots);
  },
});
