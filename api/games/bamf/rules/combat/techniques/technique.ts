import { explain, inEffect, sum } from '../../../../../kernel/rules/dice/explained-roll';
import type { RollPurpose } from '../../../../../kernel/rules/dice/rolls';
import { can } from '../../character/readiness';
import type { Sheet } from '../../character/sheet';
import { contest } from '../../checks/contest';
import { hasFeat } from '../../martial-arts/artistry';
import type { Feat } from '../../martial-arts/moves';
import type { CombatContext } from '../context';
import type { Participant } from '../participant';
import type { Plan } from '../plan';
import type { Attack } from '../step';
import type { Swing } from '../swing';
import type { Wielded } from '../wielding';

/** A special way to attack. The attack routine knows none of them by name. */
export interface Technique {
  name: string;
  /** How many of the combatant's attacks it takes. */
  cost: number | 'ALL';
  /** It is a move, and so needs bare hands or a weapon of the art. */
  martial: boolean;
  /** It takes no body, and nobody need get up for it. */
  mental?: true;

  isKnown(sheet: Sheet): boolean;
  /** What it strikes with, if not the weapon as it is. `feet` is how far off the target is, if that is known. */
  arm?(sheet: Sheet, wielded: Wielded, attack: Attack, feet: number | null): Wielded;
  check?(plan: Plan, attack: Attack, field: string): void;
  perform(combat: CombatContext, swing: Swing): void;
}

export const move = (name: string, feat: Feat, cost: Technique['cost'] = 1): Omit<Technique, 'perform'> => ({
  name,
  cost,
  martial: true,
  isKnown: (sheet) => hasFeat(sheet, feat),
});

/** A contest of Agility, which one who cannot dodge loses without a roll. */
export const outmaneuvers = ({ scene }: CombatContext, { attacker, target }: Swing): boolean =>
  !can(target, 'DODGE') ||
  contest(
    scene,
    { character: attacker.character, ability: 'agility' },
    { character: target.character, ability: 'agility' },
  );

/** The sum of so many d10, told as so many of `unit`. */
export function d10(
  combat: CombatContext,
  actor: Participant,
  purpose: RollPurpose,
  count: number,
  unit: string,
  plus = 0,
): number {
  const thrown = combat.scene.roll(purpose, count, 10, { by: actor.character.id });
  const total = sum(thrown.faces) + plus;
  const modifiers = inEffect({ name: 'more', amount: plus });
  combat.tell(actor, { type: 'COMBAT_DICE_ROLLED', roll: explain(thrown, `${total} ${unit}`, { modifiers }) });
  return total;
}
