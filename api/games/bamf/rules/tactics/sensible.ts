// What a sensible player would do. It reads no foe's sheet for a figure: only who stands, and where they are going.
import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { happens, reckon, type Usage } from '../automation/amounts';
import { automationOf } from '../automation/automation-of';
import { areaFeet } from '../automation/reach';
import { stepsOfKind } from '../automation/summary';
import type { Automation } from '../automation/tree';
import { can } from '../character/readiness';
import { scoreOf } from '../character/scores';
import { deepHitPoints, tal } from '../character/vitals';
import type { Action } from '../combat/action';
import { areFoes } from '../combat/allegiance';
import type { CombatContext } from '../combat/context';
import type { Participant } from '../combat/participant';
import { wield } from '../combat/wielding';
import { isWorkOf } from '../effects/workings';
import { weaponsOf } from '../items/item';
import { definitionOf, type Scaling, type SpecialAbility } from '../special-abilities/ability';
import { attackOn, type Choice, heeds, ifAllowed, nearestOf, USUAL_INITIATIVE } from './tactics';

export const PASS = { deed: { description: 'wait', segments: 1 } } satisfies Action;

const MEAN_D10 = 5.5;
/** About what a hit multiplies a weapon's damage by. */
const USUAL_CATEGORY = 2.5;

/** A use of an ability that the rules allow. */
interface Casting extends Choice {
  usage: Usage;
  cost: number;
}

const treeOf = (ability: SpecialAbility): Automation => automationOf(definitionOf(ability));

/** Those that a player knows of, and that do no harm to their user. */
const trustedAbilities = ({ character: { player, sheet } }: Participant): SpecialAbility[] =>
  sheet.specialAbilities.filter(
    ({ hidden, sideEffect }) => !(hidden && player !== null) && (sideEffect?.level ?? 'MILD') === 'MILD',
  );

/** "TAL Fatigue": below a quarter, one is taxed. */
function spareTal({ character }: Participant): number {
  const pool = tal(character.sheet);
  return pool ? pool.current - pool.max / 4 : 0;
}

function casting(
  combat: CombatContext,
  actor: Participant,
  ability: SpecialAbility,
  target?: Participant,
  scaling: Scaling = [],
): Casting | undefined {
  const targets = target ? [target.character] : [];
  const choice = ifAllowed(combat, actor, { ability: { specialAbility: ability.key, targets, scaling } });
  const step = choice?.plan.steps.find((each) => each.kind === 'BEGIN_ACTIVATION');
  if (!choice || !step || step.price.total > spareTal(actor)) return undefined;
  return { ...choice, usage: { character: actor.character, ability, use: step.use }, cost: step.price.total };
}

function isBadlyHurt({ character }: Participant): boolean {
  const deep = deepHitPoints(character.sheet);
  return deep !== null && deep.current < deep.max / 2;
}

function healing(combat: CombatContext, actor: Participant, ability: SpecialAbility): Choice | undefined {
  if (!stepsOfKind(treeOf(ability), 'HEALING').some(({ deep }) => deep.fixed > 0 || deep.size !== null))
    return undefined;
  // A player may not read a friend's wounds, and sees only that they have fallen.
  const needy = combat.participants.filter((each) =>
    each === actor
      ? isBadlyHurt(each)
      : !areFoes(combat, actor, each) && heeds(actor, each) && can(each, 'BE_AFFECTED') && !can(each, 'RESIST'),
  );
  for (const patient of needy) {
    const cure = casting(combat, actor, ability, patient);
    // With healing that costs nothing, two sides would never finish.
    if (cure && cure.cost > 0) return cure;
  }
  return undefined;
}

function warding(combat: CombatContext, actor: Participant, ability: SpecialAbility): Choice | undefined {
  const tree = treeOf(ability);
  const armors = stepsOfKind(tree, 'STATE').some(({ modifiers }) => modifiers.some(({ figure }) => figure === 'SOAK'));
  const wears = actor.character.sheet.effects.some((effect) => isWorkOf(effect, ability.key));
  if (!armors || wears || stepsOfKind(tree, 'QUESTION').length > 0) return undefined;
  const ward = casting(combat, actor, ability);
  return ward && ward.cost > 0 ? ward : undefined;
}

const perSegment = (damage: number, { plan }: Choice): number => damage / (plan.segments + USUAL_INITIATIVE);

function worthOfBlows(choice: Choice): number {
  const { sheet } = choice.plan;
  const blows = (choice.action.attacks ?? []).map(({ weapon }) => {
    const { rating, damage } = wield(sheet, weaponsOf(sheet).find(({ id }) => id === weapon) ?? null);
    return (rating / 100) * damage * USUAL_CATEGORY;
  });
  return perSegment(sum(blows), choice);
}

/** An area counts for nothing, since friends may be in it by the time it strikes. */
function worthOfBolt(bolt: Casting): number {
  const { usage, plan } = bolt;
  if (areaFeet(usage) > 0) return 0;
  const parts = treeOf(usage.ability).parts.filter(
    (part) => part.reaches === 'TARGETS' && part.only.length === 0 && happens(usage, part),
  );
  const damages = parts.map(({ roll, steps }) => {
    const chance = !roll ? 100 : roll.kind === 'TO_HIT' ? (scoreOf(plan.sheet, roll.score ?? '') ?? 0) : 50;
    const doses = steps.map((step) =>
      step.kind === 'DAMAGE' ? reckon(usage, step.dice) * MEAN_D10 + reckon(usage, step.plus) : 0,
    );
    return (sum(doses) * chance) / 100;
  });
  return perSegment(sum(damages), bolt);
}

/** With as many more dice as half of the spare TAL pays for. */
function bolt(combat: CombatContext, actor: Participant, ability: SpecialAbility, foe: Participant) {
  const [damage] = stepsOfKind(treeOf(ability), 'DAMAGE');
  let best = damage && casting(combat, actor, ability, foe);
  const option = damage?.dice.scaling.find(({ add }) => add > 0)?.option;
  for (let times = 1; best && option !== undefined; times++) {
    const stronger = casting(combat, actor, ability, foe, [{ option, times }]);
    if (!stronger || stronger.cost > spareTal(actor) / 2) break;
    best = stronger;
  }
  return best;
}

/** Best first. The rules allow each, and the last is to do nothing. It changes nothing and rolls nothing. */
export function* sensibleChoices(combat: CombatContext, actor: Participant): Generator<Choice> {
  const abilities = trustedAbilities(actor);
  const offer = (choice: Choice | undefined): Choice[] => (choice ? [choice] : []);
  if (!can(actor, 'MANEUVER')) yield* offer(ifAllowed(combat, actor, { struggle: true }));
  for (const ability of abilities) yield* offer(healing(combat, actor, ability));

  const { foe } = nearestOf(combat, actor);
  if (foe) {
    for (const ability of abilities) yield* offer(warding(combat, actor, ability));
    const attacks = [
      ...offer(attackOn(combat, actor, foe, null)).map((choice) => ({ choice, worth: worthOfBlows(choice) })),
      ...abilities
        .flatMap((ability) => bolt(combat, actor, ability, foe) ?? [])
        .map((choice) => ({ choice, worth: worthOfBolt(choice) }))
        .filter(({ worth }) => worth > 0),
    ];
    for (const { choice } of attacks.sort((a, b) => b.worth - a.worth)) yield choice;
  }
  yield* offer(ifAllowed(combat, actor, PASS));
}
