import { explain, inEffect, type Modifier, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { holdRolls } from '../../../../kernel/rules/fights/pending-rolls';
import type { Damage } from '../catalog';
import { type CarriedWeapon, modelOf } from '../character/sheet';
import { handlingOf } from '../shots/handling';
import { ROWS, shotOf } from '../shots/table';
import type { Attack, Shoot, Strike } from './fight';
import type { Lineup, Melee, Participant } from './melee';
import { weaponsOf } from './plan';

/** One roll to strike. */
export interface Swing {
  weapon: Damage & { name: string };
  manner: string | null;
  modifiers: Modifier[];
  toHit: number;
  burst: boolean;
  called: boolean;
  /** What it takes from a gun. */
  uses?: { gun: CarriedWeapon; shots: number };
}

const carried = ({ character }: Participant, action: Attack) =>
  weaponsOf(action)
    .map((id) => character.sheet.weapons.find((each) => each.id === id))
    .filter((weapon) => weapon !== undefined);

/** Fire that the game master calls wild is one flat shot from each gun, and never better than wild. */
function shotsOf({ settings }: Lineup, shooter: Participant, action: Shoot): Swing[] {
  const mode = shooter.fighter.firesWild && action.mode !== 'TWO_WEAPONS' ? 'WILD' : action.mode;
  const { name, burst = false, called = false } = ROWS[mode];
  return carried(shooter, action).map((gun, hand) => {
    const weapon = modelOf(gun, settings);
    const shot = shotOf(shooter.character.sheet, weapon, mode, settings);
    const usual = hand === 0 ? shot.modifiers : [{ name: 'off hand', amount: shot.offHandBonus ?? 0 }];
    const wild = shooter.fighter.firesWild && shotOf(shooter.character.sheet, weapon, 'WILD', settings).modifiers;
    const modifiers = wild && sumOf(wild) < sumOf(usual) ? wild : usual;
    return { weapon, manner: name, modifiers, toHit: shot.toHit, burst, called, uses: { gun, shots: shot.shotsUsed } };
  });
}

function blowOf({ settings }: Lineup, striker: Participant, action: Strike): Swing {
  const { sheet } = striker.character;
  const [weapon] = carried(striker, action).map((each) => modelOf(each, settings));
  const { unarmedDice: diceCount, unarmedDieSides: sides } = settings.figures;
  return {
    weapon: weapon ?? { name: 'bare hand', diceCount, sides, damageBonus: 0, megaDamage: false, blunt: true },
    manner: null,
    modifiers: [
      { name: 'strike', amount: sheet.bonuses.strike },
      { name: 'WP', amount: weapon ? handlingOf(sheet, weapon, settings).proficiencyBonus : 0 },
    ],
    toHit: settings.figures.toHitInMelee,
    burst: false,
    called: false,
  };
}

export function swingsOf(lineup: Lineup, attacker: Participant, action: Attack): Swing[] {
  const position = { name: 'position', amount: attacker.fighter.strikeModifier };
  const swings = action.kind === 'SHOOT' ? shotsOf(lineup, attacker, action) : [blowOf(lineup, attacker, action)];
  for (const swing of swings) swing.modifiers = inEffect(...swing.modifiers, position);
  return swings;
}

/** A natural 1 misses, and a natural 20 hits. */
export const leastToHit = ({ modifiers, toHit }: Swing): number => Math.min(20, Math.max(2, toHit - sumOf(modifiers)));

/** Rolls to strike, and leaves the hits waiting for a defense. A natural 20 is critical. */
export function attack(
  melee: Melee,
  attacker: Participant,
  defender: Participant,
  action: Attack,
  payForReroll: () => boolean,
): void {
  const { scene, fight, settings } = melee;
  const actor = attacker.character.id;
  const gunfire = action.kind === 'SHOOT';
  for (const swing of swingsOf(melee, attacker, action)) {
    const { weapon, manner, modifiers, toHit, burst, called, uses } = swing;
    if (uses) uses.gun.loaded -= uses.shots;
    const location = gunfire && called ? action.location : null;
    const strike = (): boolean => {
      const thrown = scene.roll('ATTACK', 1, 20, { by: actor });
      const natural = sum(thrown.faces);
      const strikeTotal = natural + sumOf(modifiers);
      const critical = natural === 20;
      const hit = natural >= leastToHit(swing);
      const roll = explain(thrown, critical ? 'a critical hit' : hit ? 'a hit' : 'a miss', {
        modifiers,
        target: toHit,
      });
      const target = defender.character.id;
      scene.emit({ type: 'STRIKE_ROLLED', actor, target, weapon: weapon.name, manner, location, hit, critical, roll });
      if (!hit) return false;
      const { diceCount, sides, damageBonus, megaDamage, blunt } = weapon;
      fight.hits.push({
        attacker: attacker.fighter.combatant,
        defender: defender.fighter.combatant,
        undodgeable: called && settings.switches.noEvadingBindsTarget,
        strikeTotal,
        critical,
        gunfire,
        burst,
        location,
        diceCount,
        sides,
        damageBonus,
        megaDamage,
        blunt,
      });
      return true;
    };
    if (!strike() && payForReroll()) strike();
  }
  if (fight.hits.length === 0) return;
  fight.keptRolls = holdRolls(scene, ({ purpose, by = actor }) => purpose === 'DAMAGE' && by === actor);
}
