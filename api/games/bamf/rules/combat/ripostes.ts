import { THROWING_RANGES } from '../catalog/weapons';
import { can } from '../character/readiness';
import { hasFeat, taughtSkill } from '../martial-arts/artistry';
import { MISS } from './attack-chart';
import { strike } from './blow';
import type { CombatContext } from './context';
import { guardOf } from './defense';
import type { Stance } from './fight';
import { bearing, turnBetween } from './geometry';
import { takeHold } from './holds';
import { plannedMove } from './movement';
import { circumstancesOf, isAble, isStanding } from './participant';
import { farthestFeet } from './range';
import type { Blow, Defense } from './results';
import { STANCES } from './stance';
import type { Swing } from './swing';
import { isMelee, wield, type Wielded } from './wielding';

interface Opening {
  combat: CombatContext;
  swing: Swing;
  blow: Blow;
  defense: Defense;
  stance: Stance;
  /** Strikes back, or at someone else. */
  answer: (how: Partial<Swing> & Pick<Swing, 'manner'>) => void;
}

const scored = ({ swing, defense }: Opening, way: Defense['way']): boolean =>
  defense.way === way && defense.category > MISS && isMelee(swing.wielded);

/** A long reach keeps an attacker safe from a blow in return, though not from the block itself. */
const reaches = ({ combat, swing }: Opening, { reach }: Wielded): boolean =>
  (combat.feetBetween(swing.target, swing.attacker) ?? 0) <= (reach ?? combat.reach);

function aggressiveParry(opening: Opening): void {
  const { swing, defense, stance, answer } = opening;
  const { sheet } = swing.target.character;
  if (!scored(opening, 'BLOCK') || !hasFeat(sheet, 'AGGRESSIVE_PARRY') || !guardOf(sheet, stance).martial) return;
  answer({
    manner: ', by the block itself',
    aimed: { rolls: [defense.roll], category: defense.category },
    halved: true,
  });
}

function counterattack(opening: Opening): void {
  const { swing, blow, stance, answer } = opening;
  const { sheet } = swing.target.character;
  if (!scored(opening, 'BLOCK') || blow.category > MISS || STANCES[stance.kind].attacks || stance.countered) return;
  const guard = guardOf(sheet, stance);
  if (!hasFeat(sheet, 'COUNTERATTACK') || !guard.martial || !reaches(opening, guard)) return;
  stance.countered = true;
  answer({ manner: ', in a counterattack', undodgeable: true });
}

function biteOnDodge(opening: Opening): void {
  const { sheet } = opening.swing.target.character;
  if (!scored(opening, 'DODGE') || !sheet.creature?.traits.includes('BITES_ON_DODGE')) return;
  const bite = wield(sheet, null);
  if (reaches(opening, bite)) opening.answer({ manner: ', out of the dodge', wielded: bite });
}

function trapBlade(opening: Opening): void {
  const { combat, swing, blow } = opening;
  // One who is on the way elsewhere blocks, and lets go.
  if (plannedMove(swing.target.fighter)) return;
  if (can(swing.target, 'KEEP_HOLD') && scored(opening, 'TRAP') && blow.category === MISS)
    takeHold(combat, swing.target, swing.attacker, 'BLADE', swing.wielded.weapon?.id);
}

function redirect({ combat, swing, defense, stance, answer }: Opening): void {
  const { attacker, target: deflector, wielded } = swing;
  const skill = taughtSkill(deflector.character.sheet, 'redirect');
  const target = combat.find(stance.redirectAt);
  if (defense.way !== 'DEFLECT' || defense.degrees === 0 || !skill || !target || target === deflector) return;
  const [from, at, to] = [attacker, deflector, target].map((each) => combat.positionOf(each));
  if (from && at && to && turnBetween(bearing(from, at), bearing(at, to)) > defense.degrees) return;
  if ((combat.feetBetween(deflector, target) ?? 0) > farthestFeet(wielded.ranges ?? THROWING_RANGES)) return;
  answer({ manner: ', deflected', target, wielded: { ...wielded, rating: skill.rating } });
}

const RIPOSTES = [aggressiveParry, counterattack, biteOnDodge, trapBlade, redirect];

/** A blow, and whatever its target's defense earns. An answer earns no answer, so the exchange ends. */
export function exchange(combat: CombatContext, swing: Swing): Blow {
  const blow = strike(combat.scene, swing);
  const { attacker, target: defender } = swing;
  const { defense } = blow;
  const { stance } = defender.fighter;
  if (!defense || !stance) return blow;
  const answer: Opening['answer'] = ({ target = attacker, ...how }) => {
    if (!can(defender, 'ATTACK') || !isStanding(target)) return;
    strike(combat.scene, {
      attacker: defender,
      target,
      wielded: guardOf(defender.character.sheet, stance),
      segment: combat.segment,
      shifts: [],
      circumstances: circumstancesOf(defender.fighter, target.fighter),
      ...how,
    });
  };
  for (const riposte of RIPOSTES) if (isAble(defender)) riposte({ combat, swing, blow, defense, stance, answer });
  return blow;
}
