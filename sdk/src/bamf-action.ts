import type { BamfActionInput, BamfActionOption } from './generated/types.ts';

/**
 * The `action` that declares one of a combatant's options. Null for a snap action and an abort, which have mutations of
 * their own, and for a kind that is newer than this package.
 */
export function bamfActionOf(option: BamfActionOption): BamfActionInput | null {
  const { itemId, targetId, technique, brace, burst, thrown, weight, degrees, specialAbility, tal, detail } = option;
  switch (option.kind) {
    case 'ATTACK':
      return targetId ? { attack: { targetId, weaponId: itemId, technique, brace, burst, thrown, weight } } : null;
    case 'SPRAY':
      return itemId && targetId && degrees ? { spray: { weaponId: itemId, targetIds: [targetId], degrees } } : null;
    case 'GRENADE':
      return itemId ? { grenade: { weaponId: itemId, targetId } } : null;
    case 'ACTIVATE':
      return specialAbility
        ? { activate: { specialAbility, targetIds: targetId ? [targetId] : [], tal, detail } }
        : null;
    case 'STANCE':
      return option.stance && { stance: { kind: option.stance, weaponId: itemId } };
    case 'MOVE':
      return { moveFeet: option.feet, run: option.run };
    case 'DRAW':
      return { drawId: itemId };
    case 'RELOAD':
      return { reloadId: itemId };
    case 'BREAK':
      return { breakStuff: option.tier };
    case 'STRUGGLE':
      return { struggle: true };
    case 'HOLD':
      return { hold: true };
    case 'FLEE':
      return { flee: true };
    case 'SURRENDER':
      return { surrender: true };
    default:
      return null;
  }
}
