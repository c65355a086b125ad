import type { BamfWeaponFiguresInput, SaveBamfHomebrewArmorInput, SaveBamfHomebrewShieldInput } from 'bamf-sdk';
import { choice, choices, group, int, type ShapesOf } from '../../../parts/shape';
import type { Figures } from './figures';

const needed = true;

const FIGURES = {
  kind: choice('Kind', ['MELEE', 'KNUCKLES', 'THROWN', 'BOW', 'HANDGUN', 'RIFLE', 'SHOTGUN', 'GRENADE']),
  damage: int('Damage', { needed, help: 'For each category of a hit.' }),
  speed: int('Speed', { needed, help: 'Segments for one attack, before skill.' }),
  piercing: int('Piercing', { needed, initial: 0, help: 'Soak that it ignores.' }),
  magazine: int('Magazine', { help: 'Rounds between reloads. Empty if nobody counts.' }),
  traits: choices('Traits', {
    BLADED: 'Bladed',
    THROWABLE: 'Can be thrown',
    BURST: 'Fires bursts',
    AUTOMATIC: 'Suppressive fire',
    STUN_ONLY: 'Only stuns',
  }),
  ranges: group(
    'It has ranges',
    {
      pointBlank: int('Point blank', { needed }),
      short: int('Short', { needed }),
      medium: int('Medium', { needed }),
      long: int('Long', { needed }),
    },
    { optional: true, help: 'Where each band ends, in yards. A bow or a firearm needs them.' },
  ),
} satisfies ShapesOf<BamfWeaponFiguresInput>;

export const WEAPON = { figures: group('Figures', FIGURES, { patch: true }) };

export const ARMOR = {
  soak: int('Soak', { needed, help: 'What it takes off each blow.' }),
  weight: choice('Weight', ['NONE', 'LIGHT', 'MEDIUM', 'HEAVY'], {
    help: 'The heavier, the more it slows its bearer.',
  }),
} satisfies Figures<SaveBamfHomebrewArmorInput>;

export const SHIELD = {
  ...ARMOR,
  blocks: int('Blocks up to', { needed, help: 'On a d100 up to this, it takes the whole blow.' }),
  soaks: int('Soaks up to', { needed, help: 'From there up to this, it takes its soak off.' }),
} satisfies Figures<SaveBamfHomebrewShieldInput>;
