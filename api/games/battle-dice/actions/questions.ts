import type { CharacterChoice, InCampaign } from '../../../kernel/graphql/declare/action';
import { type Ask, capitalized, keyed } from '../../../kernel/graphql/declare/questions';
import { spoken } from '../../../kernel/rules/text/wording';
import { shelfOf } from '../rules/campaign/catalog';
import type { Shelf } from '../rules/campaign/entries';
import { isWrecked } from '../rules/character/items';
import type { Handling, Item, KnownSpell, Sheet } from '../rules/character/sheet';
import { type Tier, TIERS } from '../rules/scales';
import { MOST_SPELL_POINTS } from '../rules/tactics/spells';
import type { BattleDice } from '../rules/types';

export type Anywhere = InCampaign<BattleDice>;
export type Verbs = readonly [string, ...string[]];

export const shelved = <Name extends Shelf>({ scene }: Anywhere, shelf: Name) =>
  keyed(shelfOf(scene.campaign.settings, shelf));

export const inPlay = async ({ characters }: Anywhere): Promise<CharacterChoice<BattleDice>[]> =>
  (await characters()).filter(({ character }) => !character.draft);

export const inNoFight = async (situation: Anywhere): Promise<CharacterChoice<BattleDice>[]> =>
  (await inPlay(situation)).filter(({ character }) => character.encounter === null);

export const itemChoices = ({ idOf }: Anywhere, items: readonly Item[]) =>
  items.map((item) => ({ value: idOf('item', item.id), label: item.gear.name, item }));

const GRADES = TIERS.map((value) => ({
  value,
  label: capitalized(spoken(value)),
  aliases: [spoken(value).replace('difficult', 'hard').replace('medium', 'average')],
}));

export const askTier = (ask: Ask, usual: Tier = 'MEDIUM'): Tier =>
  ask.oneOf('difficulty', 'Difficulty', GRADES, { default: usual }).value;

/** A number that a line gives beside its key, as in `aim 2`. */
export const askPoints = (ask: Ask, key: string, label: string, max: number): number =>
  ask.number(key, label, { word: key, min: 0, max: Math.min(max, 1_000), default: 0 });

export const askSpell = (ask: Ask, spells: readonly KnownSpell[]): KnownSpell =>
  ask.oneOf('spell', 'Spell', keyed(spells)).entry;

export const askSpellPoints = (ask: Ask, { actionPoints }: KnownSpell): number =>
  ask.number('points', 'Action points', { word: 'points', min: 1, max: MOST_SPELL_POINTS, default: actionPoints });

export interface ItemUse {
  key: string;
  label: string;
  verbs: Verbs;
  how: Handling;
  /** The items that are worth listing. */
  among: (sheet: Sheet) => Item[];
}

const intact = ({ items }: Sheet) => items.filter((item) => !isWrecked(item));

export const ITEM_USES: readonly ItemUse[] = [
  {
    key: 'reload',
    label: 'Reload',
    verbs: ['reload'],
    how: 'RELOAD',
    among(sheet) {
      const guns = intact(sheet).filter(({ gear }) => gear.weapon?.magazine);
      const spent = guns.filter(({ gear, shots }) => shots !== gear.weapon?.magazine);
      return spent.length > 0 ? spent : guns;
    },
  },
  {
    key: 'equip',
    label: 'Take up or switch on',
    verbs: ['draw', 'equip', 'wear', 'switch on', 'board', 'use'],
    how: 'ACTIVATE',
    among: (sheet) => intact(sheet).filter(({ active }) => !active),
  },
  {
    key: 'unequip',
    label: 'Put away or switch off',
    verbs: ['put away', 'unequip', 'take off', 'switch off', 'leave'],
    how: 'DEACTIVATE',
    among: ({ items }) => items.filter(({ active, state }) => active && state !== 'DESTROYED'),
  },
];
