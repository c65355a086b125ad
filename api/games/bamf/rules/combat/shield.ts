import { explain, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import type { ShieldDefinition } from '../catalog/shields';
import { can } from '../character/readiness';
import { rollPenalties } from '../character/vitals';
import type { Screen } from '../effects/workings';
import { heldShield, soakLeft } from '../items/item';
import type { BamfCharacter, BamfScene } from '../types';
import { checkArmor } from './armor-check';
import type { Guard } from './results';

/** How a blow comes at its target. */
export interface Exposure {
  melee: boolean;
  frontal: boolean;
  shieldSide: boolean;
  /** The character who deals it. */
  by?: string;
}

/** Energy, acid and blast pass a shield of wood or steel, but not a barrier. */
export const IN_THE_OPEN: Exposure = { melee: false, frontal: true, shieldSide: false };

/** "Shields", and the walls and shields of special abilities, from the outside in. */
export function intercept(
  scene: BamfScene,
  character: BamfCharacter,
  damage: number,
  category: number,
  { melee, frontal, shieldSide, by }: Exposure,
): Guard[] {
  const { sheet, id } = character;
  const shield = heldShield(sheet);
  const guards: Guard[] = [];
  if (!shield && sheet.effects.length === 0) return guards;
  const left = () => damage - sum(guards.map(({ absorbed }) => absorbed));

  function raise(
    name: string,
    { soak, blocks, soaks }: Pick<ShieldDefinition, 'soak' | 'blocks' | 'soaks'>,
    byHand: boolean,
  ): Guard {
    const thrown = scene.roll('SHIELD', 1, 100, { by: id });
    const modifiers = byHand ? rollPenalties(sheet) : [];
    const total = sum(thrown.faces) + sumOf(modifiers);
    const absorbed = total <= blocks ? left() : total <= soaks ? Math.min(left(), soak) : 0;
    const result =
      total <= blocks ? 'it takes the whole blow' : total <= soaks ? `it soaks ${absorbed}` : 'the blow gets past';
    const guard = { name, absorbed, roll: explain(thrown, result, { modifiers, target: soaks }), armorCheck: null };
    guards.push(guard);
    return guard;
  }

  // Screens of one kind do not add up, whoever raised them: the strongest that is in the way counts.
  const screens = sheet.effects.flatMap(({ does }) => does.screen ?? []).sort((a, b) => b.soak - a.soak);
  const covers = ({ degrees, against }: Screen) => frontal || degrees >= 360 || (by !== undefined && against === by);
  for (const meleeOnly of melee ? [false, true] : [false]) {
    const screen = screens.find((each) => each.meleeOnly === meleeOnly && covers(each));
    if (!screen || left() === 0) continue;
    const name = meleeOnly ? 'Hovering shield' : 'Barrier';
    if (screen.blocks > 0 || screen.soaks < 100) raise(name, screen, false);
    else guards.push({ name, absorbed: Math.min(left(), screen.soak), roll: null, armorCheck: null });
  }

  if (shield && soakLeft(shield) > 0 && shieldSide && can(character, 'USE_BODY') && left() > 0) {
    const guard = raise(shield.name, { ...shield, soak: soakLeft(shield) }, true);
    if (left() === 0) guard.armorCheck = checkArmor(scene, character, shield, 'shield', category);
  }
  return guards;
}
