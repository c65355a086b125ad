import { LIMITS } from '../../../kernel/rules/limits';
import { DAY } from '../../../kernel/rules/time/units';
import type { Weapon } from './catalog';
import type { Sheet } from './character/sheet';
import { FIGURE_RANGES, FIGURES, type Settings } from './settings';
import type { ChaosEncounter } from './types';

/** In milliseconds, and thousands of years away. */
const LAST_MOMENT = 9e13;

const within = (value: number, least: number, most: number = LIMITS.amount): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

const faults = (...claims: [holds: boolean, fault: string][]): string[] =>
  claims.flatMap(([holds, fault]) => (holds ? [] : fault));

const brokenWeapon = ({ name, kind, diceCount, sides, damageBonus, magazine }: Weapon): string[] =>
  faults(
    [
      within(diceCount, 1, LIMITS.dicePerRoll) && within(sides, 2, 100) && within(damageBonus, -1000, 1000),
      `the damage of ${name} is out of range`,
    ],
    [kind === 'MELEE' || within(magazine, 1), `${name} holds no shots`],
  );

export function brokenSettings({ figures, experienceTable, weapons, gemSpends }: Settings): string[] {
  return [
    ...FIGURES.flatMap((figure) => {
      const [, least, most] = FIGURE_RANGES[figure];
      return faults([within(figures[figure], least, most), `${figure} is not from ${least} to ${most}`]);
    }),
    ...faults(
      [figures.quickSeconds <= figures.lateSeconds, 'quickSeconds is more than lateSeconds'],
      [
        experienceTable.every((needed, index) => needed > (experienceTable[index - 1] ?? 0)),
        'the experience table does not rise with every level',
      ],
      [gemSpends.every(({ cost }) => within(cost, 1)), 'a use of gems costs none'],
    ),
    ...weapons.flatMap(brokenWeapon),
  ];
}

export function brokenSheet({ level, hitPoints, sdc, armor, weapons, attacksPerMelee, recovering }: Sheet): string[] {
  return [
    ...faults(
      [within(level, 1, FIGURE_RANGES.highestLevel[2]), `its level is ${level}`],
      [within(attacksPerMelee ?? 1, 1, FIGURE_RANGES.trainedAttacks[2]), 'its attacks per melee are out of range'],
      [within(recovering, 0, DAY - 1), 'its day of recovery is out of range'],
      [hitPoints.current <= hitPoints.max, 'it has more hit points than its most'],
      [within(sdc.current, 0, sdc.max), `its SDC is ${sdc.current} of ${sdc.max}`],
      [!armor || [armor, ...armor.locations].every(({ points }) => within(points, 0)), 'its armor is below nothing'],
      [weapons.every(({ loaded }) => within(loaded, 0)), 'a weapon holds fewer than no shots'],
    ),
    ...weapons.flatMap(({ model }) => brokenWeapon(model)),
  ];
}

export function brokenFight({ combatants, fight: { fighters, hits, phase, timer } }: ChaosEncounter): string[] {
  const present = new Set(combatants.map(({ id }) => id));
  return faults(
    [
      fighters.length === present.size &&
        fighters.length === combatants.length &&
        fighters.every(({ combatant }, index) => combatant === combatants[index]?.id),
      'its fighters are not its combatants',
    ],
    [fighters.every(({ actionsLeft, paid }) => actionsLeft >= 0 && paid >= 0), 'a fighter has fewer than no actions'],
    [hits.every(({ attacker, defender }) => present.has(attacker) && present.has(defender)), 'a hit is of a stranger'],
    [
      [timer?.countedMs, timer?.runningSince, ...fighters.map(({ joinedMs }) => joinedMs)].every((ms) =>
        within(ms ?? 0, 0, LAST_MOMENT),
      ),
      'its timer is out of range',
    ],
    [hits.length === 0 || phase === 'RESOLVING', 'a hit waits outside a melee'],
  );
}
