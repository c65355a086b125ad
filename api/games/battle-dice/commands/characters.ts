import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, whole } from '../../../kernel/graphql/declare/kinds';
import {
  CharacterInput,
  CharacterRollInput,
  type EnteredRollInput,
  EnteredRolls,
  NewCharacterInput,
} from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { PLAYERS } from '../../../kernel/identity/permission';
import { identityOf } from '../../../kernel/pipeline/characters';
import { callersDrafts } from '../../../kernel/pipeline/drafts';
import { theCampaign } from '../../../kernel/pipeline/load-plan';
import { entryFor, TORSO } from '../rules/campaign/catalog';
import type { DamageType } from '../rules/campaign/gear';
import { createCharacter, rollDraftAttributes, updateDraft } from '../rules/character/creation';
import { itemOf, planHandling } from '../rules/character/items';
import { overrideSheet } from '../rules/character/override';
import { requireAble } from '../rules/character/readiness';
import type { Handling, ItemState } from '../rules/character/sheet';
import { resumeAround } from '../rules/combat/flow';
import { inflict } from '../rules/damage/inflict';
import type { Channel, Size, Tier } from '../rules/scales';
import { MOST_DICE } from '../rules/skills/pool';
import { battleDice } from '../rules/system';
import { intensity, INTENSITY } from '../types/catalog';
import * as kinds from '../types/enums';
import { BY_NAME } from '../types/inputs';
import { byGameMaster, byItsPlayer } from './access';

const names = listOf(name);
const level = whole(0, 10_000);

@Input('A score.')
class BattleDiceScoreInput {
  @Required(name, BY_NAME) attribute!: string;
  @Required(whole(1, 100), 'From 1 to 100.') score!: number;
}
const scores = listOf(nested(BattleDiceScoreInput));

@Input('A starting skill.')
class BattleDiceSkillInput {
  @Required(name, BY_NAME) skill!: string;
  @Required(whole(1, MOST_DICE), 'Each rank gives a die.') rank!: number;
}

@Input('A new Battle Dice character.')
class MakingInput extends NewCharacterInput {
  @Optional(scores, 'A player gives all or none. Those that are not given are rolled on 3d6.') attributes?:
    BattleDiceScoreInput[] | null;
  @Optional(listOf(nested(BattleDiceSkillInput)), 'Bought with the starting learning points.') skills?:
    BattleDiceSkillInput[] | null;
  @Optional(names, 'From the catalog, by name.') spells?: string[] | null;
  @Optional(names, 'From the catalog, by name.') gear?: string[] | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const createBattleDiceCharacter = command({
  name: 'createBattleDiceCharacter',
  description: 'Makes a character. A player’s keeps to the campaign’s budgets, and is a draft until approved.',
  input: MakingInput,
  payload: CharacterPayload,
  system: battleDice,
  allow: PLAYERS,
  loads: theCampaign,
  async run(context, input) {
    const identity = await identityOf(context, input);
    return { made: createCharacter(context.scene, identity, input, await callersDrafts(context)).id };
  },
});

@Input('Changes to a draft.')
class DraftInput extends CharacterInput {
  @Optional(scores, 'To set, unless they were rolled.') attributes?: BattleDiceScoreInput[] | null;
  @Optional(listOf(nested(BattleDiceSkillInput)), 'All its skills.') skills?: BattleDiceSkillInput[] | null;
  @Optional(names, 'All its spells.') spells?: string[] | null;
  @Optional(names, 'All its gear.') gear?: string[] | null;
}

export const updateBattleDiceDraft = command({
  name: 'updateBattleDiceDraft',
  description:
    'Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds.',
  input: DraftInput,
  payload: CharacterPayload,
  ...byItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    updateDraft(context.scene, context.character(input), input);
  },
});

export const rollBattleDiceAttributes = command({
  name: 'rollBattleDiceAttributes',
  description:
    'Rolls each attribute of a draft on 3d6, in the place of those that were chosen. They stand, and only a game master rolls again.',
  input: CharacterRollInput,
  payload: CharacterPayload,
  ...byItsPlayer,
  evenIfDraft: true,
  async run(context, input) {
    rollDraftAttributes(context.scene, context.character(input), await callersDrafts(context));
  },
});

@Input('A change to a skill.')
class BattleDiceSkillOverrideInput {
  @Required(name, BY_NAME) skill!: string;
  @Optional(whole(0, MOST_DICE), 'Starts it afresh at this rank; 0 removes it.') rank?: number | null;
  @Optional(listOf(whole(4, 20), { least: 1, most: MOST_DICE }), 'The sides of each die.') dice?: number[] | null;
  @Optional(level, 'The penalty for disuse.') forgotten?: number | null;
}

@Input('A change to an item. Amounts stop at what it holds.')
class BattleDiceItemOverrideInput {
  @Required(id, 'The item.') itemId!: string;
  @Optional(flag, 'Takes it away.') remove?: boolean | null;
  @Optional(flag, 'Makes it as good as new, as a workshop would.') restore?: boolean | null;
  @Optional(kinds.itemState, 'Whether it works.') state?: ItemState | null;
  @Optional(level, 'In its magazine.') shots?: number | null;
  @Optional(level, 'In its cell.') energy?: number | null;
  @Optional(level, 'In its tank.') fuel?: number | null;
}

@Input('Changes to a sheet. What is left out stays.')
class OverrideInput extends CharacterInput {
  @Optional(scores, 'To set.') attributes?: BattleDiceScoreInput[] | null;
  @Optional(listOf(nested(BattleDiceSkillOverrideInput)), 'To set.') skills?: BattleDiceSkillOverrideInput[] | null;
  @Optional(names, 'From the catalog, by name.') addSpells?: string[] | null;
  @Optional(names, 'By name.') removeSpells?: string[] | null;
  @Optional(names, 'From the catalog, by name.') addGear?: string[] | null;
  @Optional(listOf(nested(BattleDiceItemOverrideInput)), 'To change or remove.') items?:
    BattleDiceItemOverrideInput[] | null;
  @Optional(kinds.size, 'Outside a Gunner.') size?: Size | null;
  @Optional(flag, 'False for a machine.') living?: boolean | null;
  @Optional(listOf(kinds.channel, { most: 4 }), 'What they track by without a sensor.') trainedSenses?:
    Channel[] | null;
  @Optional(whole(-10_000, 20_000), 'What is left.') hitPoints?: number | null;
  @Optional(whole(0, 100), 'What is left.') bodyPoints?: number | null;
  @Optional(whole(0, 100), 'Points of exertion.') fatigue?: number | null;
  @Optional(kinds.tier, 'Of the next fatigue check.') fatigueTier?: Tier | null;
  @Optional(flag, 'Takes all fire, cold, water and glue off them.') cleanse?: boolean | null;
}

export const overrideBattleDiceSheet = command({
  name: 'overrideBattleDiceSheet',
  description: 'Sets anything on a sheet, and says so in the journal.',
  input: OverrideInput,
  payload: CharacterPayload,
  ...byGameMaster,
  run(context, input) {
    const character = context.character(input);
    const items = input.items?.map((item, index) => ({
      ...item,
      itemId: context.localId('item', item.itemId, `items.${index}.itemId`),
    }));
    overrideSheet(context.scene, character, { ...input, items });
    resumeAround(context.scene, character);
  },
});

@Input('Harm from outside the rules of attack.')
class DamageInput extends CharacterRollInput {
  @Required(whole(1, 10_000), 'Before armor.') damage!: number;
  @Required(kinds.damageType, 'What kind.') damageType!: DamageType;
  @Optional(intensity, INTENSITY) intensity?: number | null;
  @Optional(name, 'The body part; the torso unless given.') part?: string | null;
  @Optional(flag, 'Physical armor stops only 1 point of it.') armorPiercing?: boolean | null;
}

export const applyBattleDiceDamage = command({
  name: 'applyBattleDiceDamage',
  description: 'Deals damage of any type, through armor, with all that follows from it.',
  input: DamageInput,
  payload: CharacterPayload,
  ...byGameMaster,
  run(context, { damage, damageType, intensity, part, armorPiercing, ...input }) {
    const { scene } = context;
    const character = context.character(input);
    requireAble(scene, character, 'BE_CAUGHT');
    inflict(scene, character, {
      amount: damage,
      type: damageType,
      intensity: intensity ?? 1,
      armorPiercing: armorPiercing ?? false,
      part: entryFor(scene, 'bodyParts', part ?? TORSO, 'part').key,
    });
    resumeAround(scene, character);
  },
});

@Input('Something to do with an item.')
class HandlingInput extends CharacterInput {
  @Required(id, 'The item.') itemId!: string;
  @Required(kinds.handling, 'What.') how!: Handling;
}

export const handleBattleDiceItem = command({
  name: 'handleBattleDiceItem',
  description: 'Takes up, puts away or reloads an item, outside a fight.',
  input: HandlingInput,
  payload: CharacterPayload,
  ...byItsPlayer,
  run(context, input) {
    const character = context.character(input);
    const item = itemOf(character.sheet, context.localId('item', input.itemId, 'itemId'), 'itemId');
    requireAble(context.scene, character, 'SPEND_LEISURE');
    planHandling(context.scene, character, item, input.how, 'how')();
  },
});
