import { inEffect, type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp, sameName } from '../../../../kernel/rules/text/names';
import type { Weapon } from '../catalog';
import type { Sheet } from '../character/sheet';
import type { Settings } from '../settings';
import { type Handling, handlingOf, type Tier, TIERS } from './handling';

export const MODES = [
  'SINGLE',
  'AIMED',
  'CALLED',
  'AIMED_CALLED',
  'BURST',
  'CALLED_BURST',
  'WILD',
  'TWO_WEAPONS',
] as const;
export type Mode = (typeof MODES)[number];

interface Row {
  name: string;
  actions: number;
  /** By tier; null is "Not Possible". */
  cells: [number | null, number | null, number | null, number];
  /** A row with a specialist takes the WP bonus and the weapon's features too; the others are flat. */
  specialist?: 'sniper' | 'sharpshooter';
  /** It picks a location, and allows no evading. */
  called?: true;
  burst?: true;
}

/** "Combat Bonuses". */
// prettier-ignore
export const ROWS: Record<Mode, Row> = {
  SINGLE:       { name: 'single shot',       actions: 1, cells: [   0,    0,    0,   0], specialist: 'sharpshooter' },
  AIMED:        { name: 'aimed shot',        actions: 2, cells: [null, null,    2,   3], specialist: 'sniper' },
  CALLED:       { name: 'called shot',       actions: 2, cells: [null, null, null,   0], specialist: 'sharpshooter', called: true },
  AIMED_CALLED: { name: 'aimed called shot', actions: 3, cells: [null, null, null,   3], specialist: 'sniper', called: true },
  BURST:        { name: 'burst',             actions: 1, cells: [  -3,    0,    0,   1], specialist: 'sharpshooter', burst: true },
  CALLED_BURST: { name: 'called burst',      actions: 2, cells: [null, null, null,   1], specialist: 'sharpshooter', called: true, burst: true },
  WILD:         { name: 'wild shot',         actions: 1, cells: [  -6,   -6,   -6,  -6] },
  TWO_WEAPONS:  { name: 'two weapons',       actions: 1, cells: [ -12,  -12,  -12, -12] },
};

const SNIPER_BONUS = 2;
const TWO_WEAPONS = { proficient: -6, pairedMainHand: -2 };

const TIER_NAMES: Record<Tier, string> = {
  NO_SKILL: 'no skill',
  AFFINITY: 'an affinity',
  MAJOR_AFFINITY: 'a major affinity',
  SKILLED: 'the skilled tier (the proficiency, or an affinity with a related skill)',
};

/** One cell of the table, for one character and weapon. */
export interface Shot {
  mode: Mode;
  actions: number;
  shotsUsed: number;
  toHit: number;
  noEvading: boolean;
  needs: Tier;
  /** Why it cannot be taken. */
  barred: string | null;
  modifiers: Modifier[];
  strikeBonus: number | null;
  /** Of two weapons: when this one is in the off hand. */
  offHandBonus: number | null;
}

export function sharpshooterBonus({ attributes }: Sheet, { switches }: Settings): number {
  const round = switches.sharpshooterRoundsUp ? Math.ceil : Math.floor;
  return Math.max(0, round((attributes.pp - 15) / 5));
}

function specialistBonus(sheet: Sheet, weapon: Weapon, { specialist }: Row, settings: Settings): number {
  if (specialist === 'sniper') return sheet.sniper && weapon.kind === 'RIFLE' ? SNIPER_BONUS : 0;
  return sheet.sharpshooter.includes(weapon.proficiency) ? sharpshooterBonus(sheet, settings) : 0;
}

/** Like bonuses do not stack: of those with one name, the best counts. Every penalty does. */
const unstacked = (features: readonly Modifier[]): Modifier[] =>
  features.filter(
    ({ name, amount }, index) =>
      amount <= 0 ||
      !features.some(
        (other, at) => sameName(other.name, name) && (other.amount > amount || (other.amount === amount && at < index)),
      ),
  );

export const shotsUsedBy = (mode: Mode, { figures }: Settings): number => (ROWS[mode].burst ? figures.burstShots : 1);

const neededFor = ({ cells }: Row): Tier => TIERS[cells.findIndex((each) => each !== null)] ?? 'SKILLED';

/** Why a character cannot take a shot with a weapon. */
export function barToShot(sheet: Sheet, weapon: Weapon, mode: Mode, settings: Settings): string | null {
  const row = ROWS[mode];
  const tier = row.cells[0] === null ? handlingOf(sheet, weapon, settings).tier : null;
  if (tier && row.cells[TIERS.indexOf(tier)] === null)
    return `The ${row.name} needs ${TIER_NAMES[neededFor(row)]}; with the ${weapon.name} the shooter has ${TIER_NAMES[tier]}.`;
  return row.burst && !weapon.bursts ? `The ${weapon.name} fires no bursts.` : null;
}

export function shotOf(sheet: Sheet, weapon: Weapon, mode: Mode, settings: Settings): Shot {
  const row = ROWS[mode];
  const { figures } = settings;
  const { tier, proficiencyBonus, usesFeatures } = handlingOf(sheet, weapon, settings);
  const cell = row.cells[TIERS.indexOf(tier)] ?? null;
  const barred = barToShot(sheet, weapon, mode, settings);

  const pair = mode === 'TWO_WEAPONS' && sheet.proficiencies.includes(weapon.proficiency);
  const offHand = pair ? TWO_WEAPONS.proficient : (cell ?? 0);
  const modifiers = [{ name: row.name, amount: pair && sheet.pairedWeapons ? TWO_WEAPONS.pairedMainHand : offHand }];
  if (row.specialist && tier === 'SKILLED') {
    modifiers.push(
      { name: 'WP', amount: proficiencyBonus },
      { name: row.specialist, amount: specialistBonus(sheet, weapon, row, settings) },
    );
  }
  if (row.specialist && usesFeatures) modifiers.push(...unstacked(weapon.features));
  return {
    mode,
    actions: row.actions,
    shotsUsed: shotsUsedBy(mode, settings),
    toHit: row.called ? figures.toHitCalled : figures.toHitWithGuns,
    noEvading: row.called ?? false,
    needs: neededFor(row),
    barred,
    modifiers: barred ? [] : inEffect(...modifiers),
    strikeBonus: barred ? null : sumOf(modifiers),
    offHandBonus: mode === 'TWO_WEAPONS' ? offHand : null,
  };
}

export interface ShotTable extends Handling {
  weapon: Weapon;
  shots: Shot[];
}

/** For any gun of the catalog, carried or not, or one that only the character has. */
export function shotTable(sheet: Sheet, wanted: string, settings: Settings): ShotTable {
  const known = new Map(
    [...sheet.weapons.map(({ model }) => model), ...settings.weapons].map((each) => [each.key, each]),
  );
  const weapon = lookUp([...known.values()], wanted, 'weapon', 'weapon');
  if (weapon.kind === 'MELEE') refuse('RULE_VIOLATION', 'weapon', `The ${weapon.name} is no gun.`);
  return {
    weapon,
    ...handlingOf(sheet, weapon, settings),
    shots: MODES.map((mode) => shotOf(sheet, weapon, mode, settings)),
  };
}
