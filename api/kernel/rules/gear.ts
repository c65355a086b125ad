import { LIMITS } from './limits';
import type { CampaignRecord, CharacterRecord, OrdinaryGear, SystemTypes } from './records';
import { refuse } from './refusal';
import type { Scene } from './scene';
import { sameName } from './text/names';
import { isName } from './text/wording';

/** Where a character's ordinary gear is kept. */
export interface GearStore<T extends SystemTypes = SystemTypes> {
  list(character: CharacterRecord<T>): OrdinaryGear[];
  add(scene: Scene<T>, character: CharacterRecord<T>, gear: OrdinaryGear): void;
  /** No more than `list` gave under that name. */
  remove(scene: Scene<T>, character: CharacterRecord<T>, gear: OrdinaryGear): void;
}

/** What a game says of ordinary gear: things with a name and a count, which none of its rules reads. */
export interface GearRules<T extends SystemTypes = SystemTypes> {
  /** The names of what has figures or a price, and so is not ordinary. Every player may know them. */
  specialNames(campaign: CampaignRecord<T>, character: CharacterRecord<T>): string[];
  /** For a game whose sheet has a place for it. */
  store?: GearStore<T>;
}

const BESIDE_THE_SHEET: GearStore = {
  list: ({ gear = [] }) => gear,
  add(_scene, character, { name, quantity }) {
    const gear = (character.gear ??= []);
    const stack = gear.find((each) => sameName(each.name, name));
    if (!stack && gear.length >= LIMITS.listLength)
      refuse('LIMIT_EXCEEDED', 'name', `Nobody carries more than ${LIMITS.listLength} kinds of gear.`);
    if (!stack) gear.push({ name, quantity });
    else if (stack.quantity + quantity <= LIMITS.balance) stack.quantity += quantity;
    else refuse('LIMIT_EXCEEDED', 'quantity', `Nobody carries more than ${LIMITS.balance} of ${stack.name}.`);
  },
  remove(_scene, character, { name, quantity }) {
    character.gear = (character.gear ?? [])
      .map((each) => (each.name === name ? { name, quantity: each.quantity - quantity } : each))
      .filter((each) => each.quantity > 0);
  },
};

export const gearStoreOf = ({ gear }: { gear?: GearRules }): GearStore => gear?.store ?? BESIDE_THE_SHEET;

export function brokenGear(gear: readonly OrdinaryGear[] = []): string[] {
  const isSound = ({ name, quantity }: OrdinaryGear) => isName(name) && quantity >= 1 && quantity <= LIMITS.balance;
  return gear.length <= LIMITS.listLength && gear.every(isSound) ? [] : ['its gear is too much, or malformed'];
}
