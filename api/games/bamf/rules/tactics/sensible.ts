// What a sensible player would do. It reads nothing of another's sheet, and no plan that the table has not been told.
import { can } from '../character/readiness';
import type { CombatContext } from '../combat/context';
import { isStanding, type Participant } from '../combat/participant';
import type { Attack } from '../combat/step';
import { isMelee, wield } from '../combat/wielding';
import { planLightning } from '../combat/zero-phase';
import { weaponsOf } from '../items/item';
import type { SpecialAbility } from '../special-abilities/ability';
import { LIGHTNING_STRIKE } from '../special-abilities/hooks';
import { prepare } from '../special-abilities/preparation';
import { grenadeIdeas, sprayIdeas } from './blasts';
import { armsOf, assault, canDefend, stanceOf } from './blows';
import { boltIdeas } from './bolts';
import { handyAbilities, healing, isTrusted, spareTal, warding } from './casting';
import { bestAllowed, type Choice, ifAllowed, PASS, unlessRefused } from './choice';
import { crowdOn, foesOf, nearestOf } from './foes';
import { type Reaction, sensibleReaction } from './reacting';

export type Decision =
  | { kind: 'DECLARE'; choice: Choice }
  | Reaction
  | { kind: 'CARRY_ON' }
  /** These two take no turn, so another decision follows. */
  | { kind: 'LIGHTNING'; attack: Attack }
  | { kind: 'DIRECT_SWORD'; target: Participant };

/** How many of the nearest foes are tried before giving up on an attack. */
const MOST_TRIED = 4;

/** A sword that hovers, or whose mark has left the fight, is turned on a foe. */
function swordOn(combat: CombatContext, actor: Participant, foe: Participant): Decision | undefined {
  const isIdle = actor.character.sheet.effects.some(({ does: { pulse }, ability }) => {
    if (!pulse?.aim || (ability?.hidden && actor.character.player !== null)) return false;
    const mark = combat.of(pulse.aim.target);
    return !mark || !isStanding(mark);
  });
  return isIdle && can(actor, 'ATTACK_BY_WILL') ? { kind: 'DIRECT_SWORD', target: foe } : undefined;
}

/** By one who has learned it, at a foe who is within reach. */
function lightningAt(combat: CombatContext, actor: Participant, foe: Participant, feet: number): Decision | undefined {
  const { character, fighter } = actor;
  const ability = character.sheet.specialAbilities.find(({ key }) => key === LIGHTNING_STRIKE);
  if (!ability || !isTrusted(actor, ability) || fighter.lightning || feet > combat.reach) return undefined;
  if (fighter.zeroPhase.some(({ segment }) => segment === combat.segment)) return undefined;
  const wielded = armsOf(character.sheet).find((each) => isMelee(each) && (each.weapon?.equipped ?? true));
  if (!wielded) return undefined;
  const attack = { target: foe.id, weapon: wielded.weapon?.id ?? null };
  const isAllowed = unlessRefused(
    () =>
      prepare(combat.scene, character, { specialAbility: ability.key }).price.total <= spareTal(actor) &&
      planLightning(combat, actor, attack).plan.objections.length === 0,
  );
  return isAllowed ? { kind: 'LIGHTNING', attack } : undefined;
}

/** Whatever does the most damage for its time. */
function bestAttack(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  foes: readonly Participant[],
  abilities: readonly SpecialAbility[],
): Choice | undefined {
  const { sheet } = actor.character;
  const ideas = armsOf(sheet).map((wielded) => assault(combat, actor, foe, wielded));
  for (const weapon of weaponsOf(sheet)) {
    if (weapon.kind === 'GRENADE') ideas.push(...grenadeIdeas(combat, actor, foe, foes, weapon));
    else if (weapon.traits.includes('AUTOMATIC')) ideas.push(...sprayIdeas(combat, actor, foe, foes, weapon));
  }
  for (const ability of abilities) ideas.push(...boltIdeas(combat, actor, foe, foes, ability));
  return bestAllowed(combat, actor, ideas);
}

export const barehanded = (combat: CombatContext, actor: Participant, foe: Participant): Choice | undefined =>
  ifAllowed(combat, actor, assault(combat, actor, foe, wield(actor.character.sheet, null)).action);

/** `attack` is tried on this foe, and then on the next nearest. */
export function onNearest(
  combat: CombatContext,
  actor: Participant,
  foes: readonly Participant[],
  first: Participant | undefined,
  attack: (foe: Participant) => Choice | undefined,
): Choice | undefined {
  for (let tried = 0, foe = first, left = foes; foe && tried < MOST_TRIED; tried++) {
    const choice = attack(foe);
    if (choice) return choice;
    const spared = foe;
    left = left.filter((each) => each !== spared);
    foe = nearestOf(combat, actor, left).foe;
  }
  return undefined;
}

function bestAction(combat: CombatContext, actor: Participant, foes: Participant[], nearest: Participant | undefined) {
  if (!can(actor, 'MANEUVER')) return ifAllowed(combat, actor, { struggle: true });
  const { character, fighter } = actor;
  const abilities = character.sheet.specialAbilities.length > 0 ? handyAbilities(combat, actor) : [];
  for (const ability of abilities) {
    const cure = healing(combat, actor, ability);
    if (cure) return cure;
  }
  // A firearm that stays on its target needs no initiative.
  const first = (fighter.aim && foes.find(({ id }) => id === fighter.aim?.target)) ?? nearest;
  const isThreatened = () => canDefend(actor) && crowdOn(combat, actor, actor) > 0;
  return (
    (first && abilities.length > 0 ? warding(combat, actor, abilities) : undefined) ??
    onNearest(combat, actor, foes, first, (foe) => bestAttack(combat, actor, foe, foes, abilities)) ??
    onNearest(combat, actor, foes, nearest, (foe) => barehanded(combat, actor, foe)) ??
    (isThreatened() ? ifAllowed(combat, actor, { stance: stanceOf(actor, 'FULL_DEFENSE') }) : undefined)
  );
}

/** For one whom the fight awaits. The rules allow it. It changes nothing and rolls nothing. */
export function sensibleDecision(combat: CombatContext, actor: Participant): Decision {
  const { reacting, turn } = actor.fighter;
  if (reacting && turn.phase !== 'HOLDING') return sensibleReaction(combat, actor) ?? { kind: 'CARRY_ON' };
  const foes = foesOf(combat, actor);
  const { foe, feet } = nearestOf(combat, actor, foes);
  const free = foe && (swordOn(combat, actor, foe) ?? lightningAt(combat, actor, foe, feet));
  if (free) return free;
  // One who is held and cannot even struggle has nothing left but to give up.
  const choice =
    bestAction(combat, actor, foes, foe) ??
    ifAllowed(combat, actor, PASS) ??
    ifAllowed(combat, actor, { surrender: true });
  if (!choice) throw new Error(`The combatant ${actor.id} is awaited, and can do nothing.`);
  return { kind: 'DECLARE', choice };
}
