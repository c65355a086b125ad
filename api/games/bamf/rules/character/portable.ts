import type { Sight } from '../../../../kernel/rules/secrets/sight';
import { secretOf } from '../special-abilities/secrecy';
import type { BamfCharacter } from '../types';
import type { Sheet } from './sheet';

/** An ability that has been revealed is shown as if it had never been hidden, as it is on the player's sheet. */
export function withoutHiddenParts(character: BamfCharacter, sight: Sight): BamfCharacter {
  const known = (ability: { key: string; hidden: boolean } | null) =>
    !ability || sight.knows(secretOf(character, ability));
  const open = <Ability extends { hidden: boolean }>(ability: Ability) => ({ ...ability, hidden: false });
  const { specialAbilities, effects, activating, creation } = character.sheet;
  const sheet: Sheet = {
    ...character.sheet,
    creation: { ...creation, chosenAbilities: creation.chosenAbilities.filter((key) => known({ key, hidden: false })) },
    specialAbilities: specialAbilities.filter(known).map(open),
    effects: effects
      .filter(({ ability }) => known(ability))
      .map((effect) => ({ ...effect, ability: effect.ability && open(effect.ability) })),
    activating: activating && known(activating.ability) ? { ...activating, ability: open(activating.ability) } : null,
  };
  return { ...character, sheet };
}

/**
 * What another character keeps up stays behind, and so does an activation that is aimed at one. So do the ratings of
 * other members, an offer to them, and a time on the campaign's clock.
 */
export function withoutTies(sheet: Sheet): Sheet {
  return {
    ...sheet,
    creation: { ...sheet.creation, ratings: [] },
    offered: false,
    travels: { ...sheet.travels, lastCallAt: null },
    activating: sheet.activating?.use.targets.length === 0 ? sheet.activating : null,
    effects: sheet.effects
      .filter(({ cause }) => !cause?.effect)
      .map(({ does, ...effect }) => ({
        ...effect,
        cause: null,
        does: does.pulse?.aim ? { ...does, pulse: { ...does.pulse, aim: { target: null } } } : does,
      })),
  };
}
