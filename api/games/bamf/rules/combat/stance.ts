import { refuse } from '../../../../kernel/rules/refusal';
import type { Sheet } from '../character/sheet';
import type { Weapon } from '../items/item';
import { hasFeat, isMartialArtist, masteryOf, taughtSkill } from '../martial-arts/artistry';
import type { DefenseWay, StanceChoice, StanceKind } from './fight';
import type { Plan } from './plan';
import type { Step } from './step';
import { requireUsable } from './steps/readiness';
import { attacksWith, isMelee, wield } from './wielding';

interface StanceRule {
  attacks: boolean;
  extra: number;
  /** On each defense roll. */
  penalty: number;
  defenses(attacks: number, used: number): number | null;
  /** What it takes, if the character lacks that. */
  lacks?(sheet: Sheet): string | false;
}

const allOut = (sheet: Sheet) => !hasFeat(sheet, 'ALL_OUT') && 'the move All out Attack or Defense';

/** "Actively defending yourself", and a martial artist's "Number of Attacks". */
export const STANCES: Record<StanceKind, StanceRule> = {
  CAUTIOUS: { attacks: true, extra: 0, penalty: 20, defenses: (attacks) => attacks },
  FULL_DEFENSE: { attacks: false, extra: 0, penalty: 0, defenses: () => null },
  GUARDED: {
    attacks: true,
    extra: 0,
    penalty: 20,
    defenses: (attacks, used) => Math.max(0, attacks - used),
    lacks: (sheet) => !isMartialArtist(sheet) && 'an unarmed fighting style',
  },
  ALL_OUT_ATTACK: { attacks: true, extra: 2, penalty: 0, defenses: () => 0, lacks: allOut },
  ALL_OUT_DEFENSE: { attacks: false, extra: 2, penalty: 20, defenses: (attacks) => attacks, lacks: allOut },
};

export const WAY_LACKS: Partial<Record<DefenseWay, (sheet: Sheet) => string | false>> = {
  DEFLECT: (sheet) => masteryOf(sheet, 'deflection') === 0 && 'the lesser step of the Deflection Path',
  CATCH: (sheet) => !taughtSkill(sheet, 'catch') && 'the major step of the Quickness Path',
  TRAP: (sheet) => !hasFeat(sheet, 'TRAPS_BLADES') && 'the greater step of the Quickness Path',
};

function checkGuard(plan: Plan, weapon: Weapon, field: string): void {
  const drawn = plan.steps.some((step) => step.kind === 'DRAW' && step.item === weapon.id);
  if (!weapon.equipped && !drawn) plan.forbid(field, `${weapon.name} is not in hand.`);
  if (!isMelee(weapon)) plan.forbid(field, `There is no parrying with ${weapon.name}.`);
  requireUsable(plan, weapon, field);
}

const isUnrolled = (step: Step): boolean =>
  step.kind === 'ATTACK' &&
  (step.technique === 'FEINT' || step.technique === 'THROW' || step.technique === 'SPIT_ACID');

/** `spent` is what the action's attacks take out of the number that the combatant has, if it has any. */
export function planStance(plan: Plan, choice: StanceChoice, spent: { attacks: number; used: number } | null): void {
  const { sheet, combat } = plan;
  const field = 'action.stance';
  const rule = STANCES[choice.kind];
  const weapon = choice.weapon === null ? null : plan.weapon(choice.weapon, `${field}.weaponId`);
  if (choice.redirectAt !== null) {
    combat.known(choice.redirectAt, `${field}.redirectAtId`);
    if (choice.way !== 'DEFLECT') refuse('BAD_USER_INPUT', `${field}.redirectAtId`, 'Only a deflection is aimed.');
  }
  const lacking = [
    rule.lacks?.(sheet),
    choice.way && WAY_LACKS[choice.way]?.(sheet),
    choice.redirectAt !== null && !taughtSkill(sheet, 'redirect') && 'the middle step of the Deflection Path',
  ];
  for (const need of lacking) if (need) plan.forbid(field, `That takes ${need}, which ${plan.name} lacks.`);
  if (sheet.creature?.traits.includes('NEVER_DEFENDS')) plan.forbid(field, `${plan.name} never defends.`);
  if (choice.kind === 'CAUTIOUS' && plan.steps.some(isUnrolled))
    plan.forbid(field, 'Caution doubles the attack roll, and that has no attack roll.');
  if (weapon) checkGuard(plan, weapon, `${field}.weaponId`);

  const { attacks, used } = spent ?? { attacks: attacksWith(sheet, [wield(sheet, weapon)]) + rule.extra, used: 0 };
  const { kind, way, redirectAt } = choice;
  plan.stance = {
    kind,
    way,
    weapon: choice.weapon,
    redirectAt,
    left: rule.defenses(attacks, used),
    countered: false,
    rolls: [],
  };
}
