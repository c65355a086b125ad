import { inEffect } from '../../../../../kernel/rules/dice/explained-roll';
import { can } from '../../character/readiness';
import { checkScore } from '../../checks/score-check';
import { isLifeless } from '../../creatures/creature';
import { beginEffect } from '../../effects/course';
import { weaponsOf } from '../../items/item';
import { NATURAL } from '../../items/stacks';
import { masteryOf } from '../../martial-arts/artistry';
import { MISS } from '../attack-chart';
import type { CombatContext } from '../context';
import { harm } from '../damage';
import { stepsOf } from '../fight';
import { along, bearing } from '../geometry';
import { disrupt } from '../halting';
import { letGo, release, takeHold } from '../holds';
import { isStanding, type Participant } from '../participant';
import { exchange } from '../ripostes';
import { d10, move, outmaneuvers, type Technique } from './technique';

// The moves that take hold of an opponent, or of their weapon.

/** The book has no roll for taking the hold; ours is an attack that must land, and does no damage. */
export const choke: Technique = {
  ...move('Choke', 'CHOKE'),
  perform(combat, swing) {
    const { attacker, target } = swing;
    const { category } = exchange(combat, { ...swing, manner: ', to choke', harmless: true });
    if (category === MISS || !can(attacker, 'KEEP_HOLD') || !isStanding(target)) return;
    letGo(combat, attacker);
    takeHold(combat, attacker, target, 'CHOKE');
  },
};

export const disarm: Technique = {
  ...move('Disarm', 'DISARM'),
  perform(combat, swing) {
    const { target } = swing;
    const { category, damage } = exchange(combat, { ...swing, manner: ', to disarm', harmless: true });
    const inHand = weaponsOf(target.character.sheet).filter(
      ({ key, kind, equipped }) => equipped && key !== NATURAL && kind !== 'KNUCKLES',
    );
    const inUse = stepsOf(target.fighter).find((step) => 'weapon' in step)?.weapon ?? target.fighter.stance?.weapon;
    const weapon = inHand.find(({ id }) => id === inUse) ?? inHand[0];
    if (category === MISS || !weapon) return;
    const extra = [{ name: 'damage', amount: damage }];
    const why = 'to keep hold of a weapon';
    if (can(target, 'RESIST') && checkScore(combat.scene, target.character, 'strength', { why, extra })) return;
    weapon.equipped = false;
    combat.tell(target, { type: 'WEAPON_DROPPED', weapon: weapon.name });
    if (target.fighter.held?.weapon === weapon.id) release(combat, target);
  },
};

/** "Throwing Path", from the minor step up: dice of distance, damage and stun, and what is added to the distance and to the check. */
const THROWS = [
  { feet: 0, plus: 0, damage: 0, stun: 0, penalty: 0 },
  { feet: 1, plus: 0, damage: 0, stun: 0, penalty: 0 },
  { feet: 1, plus: 0, damage: 1, stun: 0, penalty: 0 },
  { feet: 2, plus: 0, damage: 1, stun: 2, penalty: 0 },
  { feet: 1, plus: 10, damage: 2, stun: 3, penalty: 20 },
] as const;

export const bodyThrow: Technique = {
  name: 'Throw',
  cost: 2,
  martial: true,
  isKnown: (sheet) => masteryOf(sheet, 'throwing') > 0,
  perform(combat, swing) {
    const { scene } = combat;
    const { attacker, target } = swing;
    if (!outmaneuvers(combat, swing)) return;
    const dice = THROWS[masteryOf(attacker.character.sheet, 'throwing') - 1] ?? THROWS[0];
    fling(
      combat,
      attacker,
      target,
      dice.feet > 0 ? d10(combat, attacker, 'MANEUVER', dice.feet, 'feet', dice.plus) : 0,
    );
    if (dice.damage > 0)
      harm(scene, target.character, { damage: d10(combat, attacker, 'DAMAGE', dice.damage, 'damage') }, 'a throw');
    if (dice.stun === 0 || !isStanding(target) || isLifeless(target.character.sheet)) return;
    const extra = inEffect({ name: 'hard fall', amount: dice.penalty });
    if (checkScore(scene, target.character, 'endurance', { why: 'to shake off the fall', extra })) return;
    const remaining = d10(combat, attacker, 'DURATION', dice.stun, 'segments');
    beginEffect(scene, target.character, { name: 'A stun', remaining, does: { statuses: ['HELPLESS'] } });
  },
};

/** Straight away from the thrower, and out of every hold. */
function fling(combat: CombatContext, thrower: Participant, target: Participant, feet: number): void {
  const { fighter, character } = target;
  combat.tell(thrower, { type: 'OPPONENT_THROWN', target: character.id, feet });
  letGo(combat, target);
  release(combat, target);
  disrupt(combat, target, 'they are thrown');
  const from = combat.positionOf(thrower);
  if (from && fighter.position) fighter.position = along(fighter.position, bearing(from, fighter.position), feet);
  fighter.situation.prone = true;
  fighter.aim = null;
}
