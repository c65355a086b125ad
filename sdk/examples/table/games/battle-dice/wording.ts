import type { BattleDiceGear, BattleDiceRadiation, BattleDiceSpellDefinition, BattleDiceWeapon } from 'bamf-sdk';
import { counted, dotted, signed, spoken } from '../../wording';
import { diceText } from '../common/dice-text';

export const lower = (key: string): string => spoken(key).toLowerCase();

export const GROUPS = { BODY: 'Body', MIND: 'Mind', SPIRIT: 'Spirit' };

/** Of the standard attributes. A campaign can add others. */
export const ATTRIBUTES: Partial<Record<string, string>> = {
  strength: 'How hard you hit, and how much you carry.',
  dexterity: 'How hard you are to hit in melee. It adds to your Battle Dice.',
  speed: 'How many feet one movement point takes you.',
  health: 'Hit points, healing, and how long you go before you tire.',
  body: 'Bulk. It adds hit points, and heavy wounds wear it away.',
  intelligence: 'How many learning points each week brings.',
  wit: 'Going first, and doing much in one round. It adds to your Battle Dice.',
  stability: 'Keeping your head when you do too much at once.',
  luck: 'Plain good fortune. It adds to your Battle Dice.',
  will: 'Casting spells.',
};

const TRAITS = {
  ARMOR_PIERCING: 'pierces armor',
  SPREAD: 'double up close',
  AREA: 'hits all around',
  EXPLOSIVE: 'explodes',
};

export const damageText = ({ diceCount, sides, bonus, damageType }: BattleDiceWeapon): string =>
  `${diceCount > 0 ? diceText(diceCount, sides, bonus) : signed(bonus)} ${lower(damageType)}`;

const weaponText = ({ shortRange, skill, recoil, sustain, traits, energyPerShot }: BattleDiceWeapon): string =>
  dotted(
    `${spoken(skill)} skill`,
    shortRange > 0 && `short range ${shortRange} ft`,
    recoil > 0 && `recoil ${recoil}`,
    energyPerShot > 0 && `${energyPerShot} energy a shot`,
    sustain && 'sustained fire',
    ...traits.map((trait) => TRAITS[trait]),
  );

const radiation = (verb: string, all: BattleDiceRadiation[]) =>
  all.map(({ channel, points }) => `${verb} ${points} ${lower(channel)}`);

/** All that it does, but for its damage and its armor. */
export const gearText = (gear: BattleDiceGear): string =>
  dotted(
    gear.weapon && weaponText(gear.weapon),
    gear.gunner && `piloted armor, Strength ${gear.gunner.strength}`,
    gear.engine && `flies ${gear.engine.propulsion} ft a point`,
    gear.wings && 'glides',
    gear.reflexes > 0 && `${signed(gear.reflexes)} Speed`,
    gear.passiveDodge > 0 && `${signed(gear.passiveDodge)} dodge`,
    gear.cloakUpkeep !== null && `makes you hard to hit, for ${gear.cloakUpkeep} energy a round`,
    gear.targetingComputer && 'sees through cloaks',
    ...gear.sensors.map(({ channel }) => `${lower(channel)} sensor`),
    ...radiation('jams', gear.jamming),
    ...radiation('hides', gear.damping),
    gear.generator > 0 && `makes ${gear.generator} energy a round`,
    gear.pounds > 0 && `${gear.pounds} lb`,
  );

export const ARMOR = {
  ENERGY: 'takes all damage until it is used up',
  CERAMIC: 'stops that much of each hit, and wears down',
  FABRIC: 'stops that much of each hit, and never wears',
};

export const effectText = ({ diceCount, sides, bonus, damageType, heals }: BattleDiceSpellDefinition): string => {
  const amount = diceText(diceCount, sides, bonus);
  if (heals) return `heals ${amount}`;
  return damageType ? `${amount} ${lower(damageType)}` : '';
};

export const castingText = (spell: Pick<BattleDiceSpellDefinition, 'actionPoints' | 'tier' | 'speed'>): string =>
  dotted(counted(spell.actionPoints, 'action point'), `${lower(spell.tier)} Will check`, lower(spell.speed));

export const SHELVES: Record<string, (gear: BattleDiceGear) => boolean> = {
  Weapons: ({ weapon }) => weapon !== null,
  Armor: ({ weapon, armor }) => weapon === null && armor.length > 0,
  Equipment: ({ weapon, armor }) => weapon === null && armor.length === 0,
};

export const WEAPON_TERMS = {
  Damage: 'A melee weapon adds its figure to your own blow, which Strength sets.',
  'Short range': 'Beyond it, each band of distance makes a shot harder.',
  Recoil: 'Each earlier attack in the round makes the next cost that much more, and easier to dodge.',
  'Sustained fire': 'It fires for a whole round, and can sweep several targets.',
};

export const VITAL_TERMS = {
  'Hit points': 'With none left you fall unconscious. Some come back each day.',
  Body: 'Heavy damage wears it away, and with none left you die. It comes back week by week.',
  Fatigue: 'Running and casting add to it. When it fills, a Health check decides whether the effort hurts you.',
  'Learning points': 'Spend them to train skills. They are renewed each week.',
  'Battle Dice': 'Rolled each round of a fight. The total is your action points, for moving, attacking and defending.',
  Pace: 'How far one movement point takes you. Too heavy a load halves it.',
  Size: 'The larger you are, the easier you are to shoot.',
};
