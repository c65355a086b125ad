import { LIMITS } from '../../../../../kernel/rules/limits';
import { sameName } from '../../../../../kernel/rules/text/names';
import { heal } from '../../character/healing';
import { isFitTo } from '../../character/readiness';
import { tal } from '../../character/vitals';
import { harm } from '../../combat/damage';
import { IN_THE_OPEN } from '../../combat/shield';
import { hitOf } from '../../effects/pulse';
import type { Dose, Harm, Pulse } from '../../effects/workings';
import { newGoods } from '../../items/item';
import type { Casting } from '../../special-abilities/casting';
import { reckon } from '../amounts';
import { areaFeet } from '../reach';
import { type Hits, tally } from '../rolls';
import type { AbilitySteps, Damage, Healing, Part } from '../tree';

// The steps that take or give so much of something.

export const harmOf = (casting: Casting, { dice, plus, wounds, ignoresArmor }: Damage): Harm => ({
  dice: reckon(casting, dice, 0, LIMITS.dicePerRoll),
  plus: reckon(casting, plus),
  wounds,
  ignoresArmor,
});

export function mendingOf(casting: Casting, healing: Healing, times = 1): NonNullable<Pulse['healing']> {
  const dice = Math.min(LIMITS.dicePerRoll, reckon(casting, healing.surfaceDice) * times);
  const dose = (count: number, plus: number): Dose => ({ dice: count, plus: plus * times });
  return { surface: dose(dice, reckon(casting, healing.surface)), deep: dose(0, reckon(casting, healing.deep)) };
}

/** One roll serves all the targets of a use. No barrier or armor is in the way of a poison, a gas or old age. */
export function dealDamage(casting: Casting, step: Damage, { hazard }: Part, hits: Hits): void {
  const given = harmOf(casting, { ...step, ignoresArmor: step.ignoresArmor || hazard !== null });
  const exposure = given.ignoresArmor ? {} : { exposure: { ...IN_THE_OPEN, by: casting.character.id } };
  for (const { struck, grazed } of hits) {
    if (struck.length + grazed.length === 0 && areaFeet(casting) === 0) continue;
    const damage = casting.roll('DAMAGE', given, 'damage');
    for (const target of [...struck, ...grazed]) {
      const taken = grazed.includes(target) ? Math.floor(damage / 2) : damage;
      if (isFitTo(target, 'BE_AFFECTED')) harm(casting.scene, target, { ...hitOf(given, taken), ...exposure });
    }
  }
}

export function giveHealing(casting: Casting, step: Healing, hits: Hits): void {
  const { scene } = casting;
  for (const [target, times] of tally(hits)) {
    const { surface, deep } = mendingOf(casting, step, times);
    const rolled = scene.inSecret([{ kind: 'record', id: target.id }], () =>
      casting.roll('HEALING', surface, 'surface hit points'),
    );
    heal(scene, target, { surface: rolled, deep: deep.plus });
  }
}

/** What the target has no room for is lost. */
export function giveTal({ scene, use }: Casting, hits: Hits): void {
  const [target] = tally(hits).keys();
  if (!target) return;
  const { sheet, id } = target;
  const amount = tal(sheet) ? Math.min(use.tal ?? 0, sheet.talSpent) : 0;
  sheet.talSpent -= amount;
  scene.emit({ type: 'TAL_RECEIVED', target: id, amount });
}

export function giveGoods({ scene }: Casting, { name }: AbilitySteps['GOODS'], hits: Hits): void {
  for (const [{ sheet }, times] of tally(hits)) {
    const stack = sheet.items.find((item) => item.type === 'GEAR' && sameName(item.name, name));
    if (stack) stack.quantity = Math.min(LIMITS.balance, stack.quantity + times);
    else if (sheet.items.length < LIMITS.listLength) sheet.items.push(newGoods(scene.newId(), 'GEAR', name, times));
  }
}
