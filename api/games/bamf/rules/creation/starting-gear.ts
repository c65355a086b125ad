import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { SKILLS } from '../catalog/skills';
import type { Sheet } from '../character/sheet';
import { type Item, weaponsOf } from '../items/item';
import { isArt } from '../martial-arts/artistry';
import type { Settings } from '../settings';
import { isForAnotherFamily, isSkillFor, scoresBehind } from '../skills/weapon-skills';
import type { Fault } from './fault';

/** The book has no prices, so a thing costs what it does in a fight. No rule reads money or other gear. */
export const gearPointsOf = (figures: { soak: number } | { damage: number; piercing: number }): number =>
  'soak' in figures ? figures.soak : figures.damage + figures.piercing;

function pointsOf(item: Item, quantity: number): number {
  if (item.type === 'ARMOR' || item.type === 'SHIELD') return gearPointsOf(item) * quantity;
  if (item.type !== 'WEAPON') return 0;
  // Darts are not used up, so a hundred do no more than one.
  return gearPointsOf(item) * (item.kind === 'THROWN' ? 1 : quantity);
}

/** What comes with a profession is paid for with it. */
function pointsSpent({ items, profession }: Sheet): number {
  const packaged = (profession?.equipment ?? []).flatMap(({ quantity }, index) =>
    items.filter(({ id }) => id === profession?.itemIds[index]).map((item) => pointsOf(item, quantity)),
  );
  return Math.max(0, sum(items.map((item) => pointsOf(item, item.quantity))) - sum(packaged));
}

/** Or a player would fire a handgun with Cooking, or whatever else stands highest. */
function skillFaults(sheet: Sheet): Fault[] {
  return weaponsOf(sheet).flatMap((weapon) => {
    const skill = sheet.skills.find(({ key }) => key === weapon.skill);
    if (!skill || isSkillFor(skill, weapon)) return [];
    const scores = scoresBehind(weapon);
    const mayFit =
      !SKILLS.some(({ key }) => skill.key === key || skill.key.startsWith(`${key}.`)) ||
      (isArt(skill) && weapon.ranges === null);
    if (mayFit && scores.includes(skill.ability) && !isForAnotherFamily(skill, weapon)) return [];
    return { field: 'weapons', message: `${skill.name} is no skill to wield ${weapon.name} with.` };
  });
}

export interface GearReview {
  gearPointsLeft: number;
  faults: Fault[];
}

export function reviewGear({ creation: { gearPoints } }: Settings, sheet: Sheet): GearReview {
  const spent = pointsSpent(sheet);
  const message = `The weapons and armor cost ${spent} points; there are ${gearPoints}. Each costs its damage and piercing, or its soak.`;
  return {
    gearPointsLeft: gearPoints - spent,
    faults: [...(spent > gearPoints ? [{ field: 'items', message }] : []), ...skillFaults(sheet)],
  };
}
