import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { holdRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { Aim } from '../automation/aim';
import { BUILT_IN_ABILITIES } from '../catalog/special-abilities';
import { tal } from '../character/vitals';
import { checkScore } from '../checks/score-check';
import { secretsOf } from '../effects/course';
import { definitionOf, newAbility, type SpecialAbility } from '../special-abilities/ability';
import { beginActivation } from '../special-abilities/activation';
import { activationCost } from '../special-abilities/cost';
import { spendTal } from '../special-abilities/fatigue';
import { LIGHTNING_STRIKE } from '../special-abilities/hooks';
import { knownAbilities, requireSpecialAbilitiesOn } from '../special-abilities/own-ability';
import { gemHolding, type Preparation, prepare, requireAffordable } from '../special-abilities/preparation';
import { type CombatContext, combatOf } from './context';
import type { Participant } from './participant';
import { Plan } from './plan';
import { requireFighting } from './planning';
import { STANCES } from './stance';
import type { Attack } from './step';
import { checkAim, outOfReach } from './steps/ability';
import { planAttack } from './steps/attack';
import { requireTarget } from './steps/readiness';
import { TECHNIQUES } from './techniques';

/** The book does not define "0-phase". Ours: it takes no time and no turn, once for each ability in a segment. */
function useSegment(combat: CombatContext, actor: Participant, { key, name }: SpecialAbility): void {
  const { fighter } = actor;
  const now = fighter.zeroPhase.filter(({ segment }) => segment === combat.segment);
  if (now.some(({ ability }) => ability === key))
    refuse('RULE_VIOLATION', 'specialAbility', `${combat.nameOf(actor)} has used ${name} in this segment.`);
  fighter.zeroPhase = [...now, { ability: key, segment: combat.segment }];
}

/** In a fight, only a game master activates anything but a 0-phase ability without declaring it. */
export function admitOutsideAction(preparation: Preparation): void {
  const { scene, character, ability, pace, targets } = preparation;
  const fighting = targets.find(({ encounter }) => encounter !== null && encounter !== character.encounter);
  if (fighting && !scene.sight.gameMaster)
    refuse(
      'RULE_VIOLATION',
      'targetIds',
      `${scene.nameOf(fighting)} is in a running encounter that ${scene.nameOf(character)} has not joined.`,
    );
  const combat = combatOf(scene, character);
  const actor = combat?.of(character.id);
  if (!combat || !actor) return;
  if (ability.key === LIGHTNING_STRIKE)
    refuse('RULE_VIOLATION', 'specialAbility', `In a fight ${ability.name} needs its attack: send useLightningStrike.`);
  const faults = outOfReach(new Aim(combat, actor, preparation, targets), preparation, '');
  if (faults.length > 0) throw new Refusal('RULE_VIOLATION', faults);
  if (definitionOf(ability).zeroPhase) {
    if (pace !== 'ACTION')
      refuse('RULE_VIOLATION', 'pace', `${ability.name} is 0-phase: in a fight it takes no time, and has no pace.`);
    const plan = new Plan(combat, actor);
    plan.requires('FIGHT', 'characterId');
    checkAim(plan, preparation, 'specialAbility', 'targetIds');
    plan.approve(scene.sight.gameMaster);
    useSegment(combat, actor, ability);
  } else if (!scene.sight.gameMaster)
    refuse(
      'RULE_VIOLATION',
      'specialAbility',
      `In a fight ${ability.name} takes time: declare it as an action, or as a snap action.`,
    );
}

export function planLightning(combat: CombatContext, actor: Participant, attack: Attack) {
  const { character, fighter } = actor;
  requireSpecialAbilitiesOn(combat.scene, 'combatantId');
  const plan = new Plan(combat, actor);
  planAttack(plan, attack, 'attack', (segments) => Math.round(segments / 2));
  const [step, ...more] = plan.steps;
  if (step?.kind !== 'ATTACK' || more.length > 0)
    refuse('RULE_VIOLATION', 'attack', 'A Lightning Strike leaves no time to draw a weapon or get up.');
  if (attack.power || (attack.technique && TECHNIQUES[attack.technique].cost !== 1))
    plan.forbid('attack', 'A Lightning Strike is a single attack.');
  if (fighter.stance && !STANCES[fighter.stance.kind].attacks)
    plan.forbid('combatantId', `${plan.name} cannot attack while only defending.`);
  if (fighter.lightning) plan.forbid('combatantId', `${plan.name}’s last Lightning Strike has yet to land.`);
  if (character.sheet.activating) plan.forbid('combatantId', `${plan.name} is busy, and must abort first.`);
  plan.requires('MANEUVER', 'combatantId');
  return { plan, step };
}

/** "Lightning Strike": one more attack, in half the weapon's time, beside whatever else the combatant is doing. */
export function strikeLikeLightning(combat: CombatContext, actor: Participant, attack: Attack): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const { scene } = combat;
  const { character, fighter } = actor;
  const { plan, step } = planLightning(combat, actor, attack);
  plan.approve(false);

  const own = knownAbilities(scene, character).find(({ key }) => key === LIGHTNING_STRIKE);
  if (!(own ? payFor(combat, actor, own) : tryUntaught(combat, actor))) return;
  fighter.lightning = { ...step, until: combat.segment + step.until, rolls: holdRolls(scene) };
  plan.announce(combat.segment);
}

/** A gem that holds one has no other use, so it goes first. */
function payFor(combat: CombatContext, actor: Participant, ability: SpecialAbility): boolean {
  const fromGem = gemHolding(combat.scene, actor.character, ability) !== undefined;
  const preparation = prepare(combat.scene, actor.character, { specialAbility: ability.key, fromGem });
  requireAffordable(preparation);
  useSegment(combat, actor, ability);
  beginActivation(preparation, 0);
  return true;
}

/** Anyone may try it on a Power check, at its cost for one who has just learned it. A failure costs nothing. */
function tryUntaught(combat: CombatContext, actor: Participant): boolean {
  const { scene } = combat;
  const { character } = actor;
  const definition = BUILT_IN_ABILITIES.get(LIGHTNING_STRIKE);
  if (!definition) return false;
  const ability = newAbility(definition);
  const cost = activationCost(scene.campaign.settings, ability) ?? 0;
  const left = tal(character.sheet)?.current ?? 0;
  if (cost > left) refuse('RULE_VIOLATION', 'combatantId', `${ability.name} costs ${cost} TAL; ${left} left.`);
  useSegment(combat, actor, ability);
  if (!checkScore(scene, character, 'power', { why: `for a ${ability.name}` })) return false;
  spendTal(character.sheet, cost);
  combat.tell(actor, {
    type: 'DEED_DONE',
    deed: `pays ${cost} TAL for a ${ability.name}`,
    secrets: [{ kind: 'sheet', id: character.id }],
  });
  return true;
}

/** "Spirit Sword": turns every sword of the combatant's, or one of them, on a target; without one, it hovers. */
export function directSword(
  combat: CombatContext,
  actor: Participant,
  target: Participant | null,
  effectId: string | null,
): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const { character } = actor;
  const swords = character.sheet.effects.filter(
    (effect) =>
      effect.does.pulse?.aim &&
      (effectId ?? effect.id) === effect.id &&
      secretsOf(character, effect).every((secret) => combat.scene.sight.knows(secret)),
  );
  if (swords.length === 0) refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} has no such spirit sword.`);
  const plan = new Plan(combat, actor);
  if (target) {
    plan.requires('ATTACK_BY_WILL', 'combatantId');
    requireTarget(plan, target, 'targetId');
  }
  plan.approve(false);
  for (const effect of swords) {
    if (effect.does.pulse) effect.does.pulse.aim = { target: target?.character.id ?? null };
    combat.tell(actor, {
      type: 'SWORD_DIRECTED',
      ...(target && { target: target.character.id }),
      secrets: secretsOf(character, effect),
    });
  }
}
