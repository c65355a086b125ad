import type { ChaosEarthArmor, ChaosEarthCatalog, ChaosEarthWeaponDefinition } from 'bamf-sdk';
import { spoken } from '../../wording';
import { diceText } from '../common/dice-text';

export const ATTRIBUTES = [
  { key: 'iq', short: 'IQ', name: 'Intelligence' },
  { key: 'me', short: 'ME', name: 'Mental endurance' },
  { key: 'ma', short: 'MA', name: 'Mental affinity' },
  { key: 'ps', short: 'PS', name: 'Strength' },
  { key: 'pp', short: 'PP', name: 'Prowess' },
  { key: 'pe', short: 'PE', name: 'Endurance' },
  { key: 'pb', short: 'PB', name: 'Beauty' },
  { key: 'spd', short: 'Spd', name: 'Speed' },
] as const;

export const MODES = {
  SINGLE: 'Single shot',
  AIMED: 'Aimed shot',
  CALLED: 'Called shot',
  AIMED_CALLED: 'Aimed called shot',
  BURST: 'Burst',
  CALLED_BURST: 'Called burst',
  WILD: 'Wild shot',
  TWO_WEAPONS: 'Two weapons',
};

export const TIERS = {
  NO_SKILL: 'No skill',
  AFFINITY: 'Minor affinity',
  MAJOR_AFFINITY: 'Major affinity',
  SKILLED: 'Skilled',
};

export const damageText = ({ diceCount, sides, damageBonus, megaDamage }: ChaosEarthWeaponDefinition): string =>
  `${diceText(diceCount, sides, damageBonus)}${megaDamage ? ' MD' : ''}`;

export const armorText = ({ points, megaDamage }: ChaosEarthArmor): string => `${points} ${megaDamage ? 'MDC' : 'SDC'}`;

/** Of a proficiency, or of whatever an affinity is for. */
export const nameOf = ({ proficiencies, skills, weapons }: ChaosEarthCatalog, key: string): string =>
  [...proficiencies, ...skills, ...weapons].find((each) => each.key === key)?.name ?? spoken(key);

export const AFFINITY_HELP =
  'An affinity is a natural gift. It lets you shrug off small penalties, gives a chance at skills that you never learned, and steadies an unfamiliar gun. A major one halves larger penalties too.';

export const SPECIALTIES = {
  sniper: 'Better aimed shots with a rifle that you are skilled in.',
  paired: 'A much smaller penalty for firing a gun from each hand.',
  sharpshooter: 'A very high Prowess adds to your shots with these weapons.',
  trained: 'More actions in each melee, and parries that cost none.',
};
