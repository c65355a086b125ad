import { refuse } from '../../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../../kernel/rules/secrets/sight';
import { heal } from '../../character/healing';
import { harm } from '../../combat/damage';
import { IN_THE_OPEN } from '../../combat/shield';
import { definitionOf, type SpecialAbility } from '../ability';
import type { Behavior } from '../behavior';
import type { Casting } from '../casting';
import { BODY } from './body';
import { ENERGY } from './energy';
import { MIND } from './mind';
import { THINGS } from './things';

/** Applies the numbers that a definition has, and puts its state on the sheet for as long as it lasts. */
function applyPlainly(casting: Casting): void {
  const { scene, ability } = casting;
  const { numbers, duration } = definitionOf(ability);
  const uses = casting.eachUse();
  for (const target of numbers ? new Set(uses) : []) {
    const times = uses.filter((each) => each === target).length;
    if (numbers?.healsSurface || numbers?.healsDeep)
      heal(scene, target, { surface: numbers.healsSurface * times, deep: numbers.healsDeep * times });
  }
  if (numbers?.damageDice)
    for (const target of uses)
      harm(scene, target, { damage: casting.d10('DAMAGE', numbers.damageDice, 'damage'), exposure: IN_THE_OPEN });
  if (duration !== null)
    casting.begin(numbers?.soak ? { does: { modifiers: [{ figure: 'SOAK', amount: numbers.soak }] } } : {});
}

const PLAIN: Behavior = { apply: applyPlainly };
const ONE_TARGET_A_USE: Behavior = { ...PLAIN, mostTargets: ({ use }) => use.times };
const PLAIN_TOUCH: Behavior = {
  ...ONE_TARGET_A_USE,
  check({ scene, targets }) {
    const dead = targets.find(({ id, sheet }) => sheet.condition.state === 'DEAD' && readsSheet(scene.sight, id));
    if (dead) refuse('RULE_VIOLATION', 'targetIds', `${scene.nameOf(dead)} is dead, and past helping.`);
  },
};
const PLAIN_ATTACK: Behavior = { ...ONE_TARGET_A_USE, aimedAt: 'OTHERS', offensive: true };

const BEHAVIORS = new Map(Object.entries({ ...BODY, ...ENERGY, ...MIND, ...THINGS }));

export function behaviorOf(ability: SpecialAbility): Behavior {
  const { numbers } = definitionOf(ability);
  return BEHAVIORS.get(ability.key) ?? (numbers?.damageDice ? PLAIN_ATTACK : numbers ? PLAIN_TOUCH : PLAIN);
}

export const optionsOf = (key: string): Behavior['options'] & object => BEHAVIORS.get(key)?.options ?? [];
