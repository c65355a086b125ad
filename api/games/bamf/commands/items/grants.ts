import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, line, listOf, name, nested, whole } from '../../../../kernel/graphql/declare/kinds';
import { CharacterInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { asItsPlayer } from '../../../../kernel/pipeline/characters';
import { theCharacter } from '../../../../kernel/pipeline/load-plan';
import type { Weight } from '../../rules/catalog/armor';
import { editItem } from '../../rules/items/edit';
import { grantItems } from '../../rules/items/grant';
import { bamf } from '../../rules/system';
import * as figures from '../../types/catalog/figures';
import { BamfItemInput, ItemInput } from '../../types/items/inputs';
import { QUALITY, WEAR } from '../../types/items/item';
import { localItem } from './handling';

const quality = whole(-13, 20);
const SKILL = 'The character’s skill that wields a weapon; null for the best that suits it.';

@Input('Something to be given to a character.')
class BamfGrantInput extends BamfItemInput {
  @Omissible(name, 'A name of its own, in the place of the catalog’s.') name?: string;
  @Optional(line, 'For all who read the sheet.') note?: string | null;
  @Omissible(figures.figure, WEAR) wear?: number;
  @Omissible(quality, QUALITY) quality?: number;
  @Optional(name, SKILL) skill?: string | null;
}

@Input('Things for a character.')
class GrantInput extends CharacterInput {
  @Required(listOf(nested(BamfGrantInput), { least: 1 }), 'All are granted, or none is.')
  items!: BamfGrantInput[];
}

export const grantBamfItems = command({
  name: 'grantBamfItems',
  description: 'Gives a character weapons, armor, shields, money or gear. Things that are alike share a stack.',
  input: GrantInput,
  payload: CharacterPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacter,
  run(context, input) {
    grantItems(context.scene, context.character(input), input.items);
  },
});

@Input('Figures of a monster’s attack. Those that are left out stay as they are.')
class BamfStatBlockInput {
  @Omissible(whole(1, 100), figures.ATTACK_RATING) rating?: number;
  @Omissible(figures.damageRow, figures.DAMAGE_ROW) damage?: number[];
  @Omissible(whole(0, 99), figures.LETHALITY) lethality?: number;
  @Optional(whole(1, 1000), figures.REACH) reach?: number | null;
}

@Input('Changes to an item.')
class EditInput extends ItemInput {
  @Omissible(name, 'What it is called.') name?: string;
  @Optional(line, 'For all who read the sheet; null clears it.') note?: string | null;
  @Omissible(amount(1), 'How many.') quantity?: number;
  @Omissible(figures.figure, WEAR) wear?: number;
  @Optional(name, SKILL) skill?: string | null;
  @Omissible(amount(0), 'In a weapon’s magazine.') roundsLeft?: number;
  @Omissible(nested(figures.BamfWeaponFiguresInput), 'Of a weapon.') figures?: figures.BamfWeaponFiguresInput;
  @Omissible(nested(BamfStatBlockInput), 'Of a monster’s attack.') statBlock?: BamfStatBlockInput;
  @Omissible(quality, QUALITY) quality?: number;
  @Omissible(figures.figure, 'Of armor or a shield, without wear.') soak?: number;
  @Omissible(figures.weight, figures.WEIGHT) weight?: Weight;
  @Omissible(figures.percentile, figures.BLOCKS) blocks?: number;
  @Omissible(figures.percentile, figures.SOAKS) soaks?: number;
}

export const updateBamfItem = command({
  name: 'updateBamfItem',
  description: 'Changes a stack of items, and no catalog. A player may change only its note.',
  input: EditInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    editItem(context.scene, context.character(input), { ...input, itemId: localItem(context, input) });
  },
});
