// What any use of a special ability takes, and the uses that help.
import type { Usage } from '../automation/amounts';
import { automationOf } from '../automation/automation-of';
import { reachOf } from '../automation/reach';
import { stepsOfKind, takesTal } from '../automation/summary';
import type { Automation } from '../automation/tree';
import { can } from '../character/readiness';
import { tal } from '../character/vitals';
import type { Action } from '../combat/action';
import type { CombatContext } from '../combat/context';
import type { Participant } from '../combat/participant';
import { whereaboutsOf } from '../combat/places';
import { isWorkOf } from '../effects/workings';
import { definitionOf, type Scaling, type SpecialAbility } from '../special-abilities/ability';
import { isPushable } from '../special-abilities/preparation';
import { priceOf } from '../special-abilities/price';
import { type Choice, ifAllowed, unlessRefused } from './choice';
import { type Approach, runUpTo } from './closing';
import { friendsOf, isBadlyHurt } from './foes';

const MOST_PUSHES = 4;

export const treeOf = (ability: SpecialAbility): Automation => automationOf(definitionOf(ability));

/** "TAL Fatigue": below a quarter, one is taxed. */
export function spareTal({ character }: Participant): number {
  const pool = tal(character.sheet);
  return pool ? pool.current - pool.max / 4 : 0;
}

/** Its player knows of it, and it does its user no harm. */
export const isTrusted = ({ character }: Participant, { hidden, sideEffect }: SpecialAbility): boolean =>
  !(hidden && character.player !== null) && (sideEffect?.level ?? 'MILD') === 'MILD';

/** Those that take a turn, and need no word from their user or from a game master. */
export function handyAbilities({ scene }: CombatContext, actor: Participant): SpecialAbility[] {
  if (!scene.campaign.settings.specialAbilities) return [];
  return actor.character.sheet.specialAbilities.filter((ability) => {
    const [definition, tree] = [definitionOf(ability), treeOf(ability)];
    const isTimed = definition.type !== 'LATENT' && !definition.zeroPhase;
    return isTimed && !tree.detail && !tree.needs && !takesTal(definition, tree) && isTrusted(actor, ability);
  });
}

export const usageOf = (
  { character }: Participant,
  ability: SpecialAbility,
  scaling: Scaling = [],
  times = 1,
): Usage => ({
  character,
  ability,
  use: { times, scaling, targets: [], tal: null, detail: null, subject: null, keptUp: true, saveAs: null },
});

export function costOf({ scene }: CombatContext, usage: Usage): number {
  const attempt = { ...usage, scene, targets: [] };
  return unlessRefused(() => priceOf(attempt, treeOf(usage.ability), 'ACTION', false).total) ?? Infinity;
}

export const isAtWork = ({ character }: Participant, { key }: SpecialAbility): boolean =>
  character.sheet.effects.some((effect) => isWorkOf(effect, key));

/** A run that brings a target within an ability's range. */
export const withinRange = (combat: CombatContext, actor: Participant, usage: Usage, target: Participant): Approach =>
  target === actor ? {} : runUpTo(whereaboutsOf(combat, actor), combat.positionOf(target), reachOf(combat, usage));

export const activation = (combat: CombatContext, actor: Participant, usage: Usage, target?: Participant): Action => ({
  ...(target && withinRange(combat, actor, usage, target)),
  ability: {
    specialAbility: usage.ability.key,
    targets: target ? [target.character] : [],
    scaling: usage.use.scaling,
    pushes: usage.use.times - 1,
  },
});

/** With what costs nothing, two sides would never finish. */
function isWorthPaying(combat: CombatContext, actor: Participant, usage: Usage, share = 1): boolean {
  const cost = costOf(combat, usage);
  return cost > 0 && cost <= spareTal(actor) * share;
}

/** Of the user when badly hurt, or of a fallen friend: a friend's lesser wounds may be on a closed sheet. */
export function healing(combat: CombatContext, actor: Participant, ability: SpecialAbility): Choice | undefined {
  const mends = stepsOfKind(treeOf(ability), 'HEALING').some(({ deep }) => deep.fixed > 0 || deep.size !== null);
  if (!mends) return undefined;
  const needy = friendsOf(combat, actor).filter((each) => (each === actor ? isBadlyHurt(each) : !can(each, 'RESIST')));
  let usage = usageOf(actor, ability);
  if (needy.length === 0 || !isWorthPaying(combat, actor, usage)) return undefined;
  while (isPushable(definitionOf(ability)) && usage.use.times <= MOST_PUSHES) {
    const pushed = usageOf(actor, ability, [], usage.use.times + 1);
    if (!isWorthPaying(combat, actor, pushed, 1 / 2)) break;
    usage = pushed;
  }
  for (const patient of needy) {
    const cure = ifAllowed(combat, actor, activation(combat, actor, usage, patient));
    if (cure) return cure;
  }
  return undefined;
}

const isWard = (ability: SpecialAbility): boolean =>
  treeOf(ability).parts.some(
    (part) =>
      part.with.length === 0 &&
      part.steps.every(({ kind }) => kind !== 'QUESTION') &&
      part.steps.some(
        (step) =>
          step.kind === 'STATE' && (step.screen !== null || step.modifiers.some(({ figure }) => figure === 'SOAK')),
      ),
  );

/** Armor, a shield or a barrier, one at a time. */
export function warding(combat: CombatContext, actor: Participant, abilities: SpecialAbility[]): Choice | undefined {
  const wards = abilities.filter(isWard);
  if (wards.some((ability) => isAtWork(actor, ability))) return undefined;
  for (const ability of wards) {
    const usage = usageOf(actor, ability);
    const ward = isWorthPaying(combat, actor, usage) && ifAllowed(combat, actor, activation(combat, actor, usage));
    if (ward) return ward;
  }
  return undefined;
}
