import type { Sight } from '../../../../kernel/rules/secrets/sight';
import { knownAutomation } from '../automation/known-automation';
import type { SpecialAbilityDefinition } from '../catalog/special-ability';
import type { Workings } from '../effects/workings';
import { secretOf, secretsOfQuestion } from '../special-abilities/secrecy';
import type { BamfCharacter } from '../types';
import type { Sheet } from './sheet';

const knownDefinition = (definition: SpecialAbilityDefinition | null, sight: Sight) =>
  definition?.automation ? { ...definition, automation: knownAutomation(definition.automation, sight) } : definition;

/** An ability that has been revealed is shown as if it had never been hidden, as it is on the player's sheet. */
export function withoutHiddenParts(character: BamfCharacter, sight: Sight): BamfCharacter {
  const known = (ability: { key: string; hidden: boolean } | null) =>
    !ability || sight.knows(secretOf(character, ability));
  const open = <Ability extends { hidden: boolean }>(ability: Ability) => ({ ...ability, hidden: false });
  const { specialAbilities, effects, activating, questions, creation } = character.sheet;
  const sheet: Sheet = {
    ...character.sheet,
    creation: { ...creation, chosenAbilities: creation.chosenAbilities.filter((key) => known({ key, hidden: false })) },
    specialAbilities: specialAbilities
      .filter(known)
      .map((ability) => open({ ...ability, homebrew: knownDefinition(ability.homebrew, sight) })),
    effects: effects
      .filter(({ ability }) => known(ability))
      .map((effect) => ({ ...effect, ability: effect.ability && open(effect.ability) })),
    questions: questions
      .filter((question) => secretsOfQuestion(character, question).every((secret) => sight.knows(secret)))
      .map((question) => ({ ...question, ability: open(question.ability) })),
    activating: activating && known(activating.ability) ? { ...activating, ability: open(activating.ability) } : null,
  };
  return { ...character, sheet };
}

function unaimed(does: Workings): Workings {
  const copy = structuredClone(does);
  if (copy.pulse?.aim) copy.pulse.aim.target = null;
  delete copy.screen?.against;
  return copy;
}

/**
 * What another character keeps up stays behind, and so does an activation that is aimed at one. So do the ratings of
 * other members, an offer to them, questions to a game master, and a time on the campaign's clock.
 */
export function withoutTies(sheet: Sheet): Sheet {
  return {
    ...sheet,
    creation: { ...sheet.creation, ratings: [] },
    offered: false,
    questions: [],
    travels: { ...sheet.travels, lastCallAt: null },
    activating: sheet.activating?.use.targets.length === 0 ? sheet.activating : null,
    effects: sheet.effects
      .filter(({ cause }) => !cause?.effect)
      .map(({ does, ...effect }) => ({
        ...effect,
        cause: null,
        does: unaimed(does),
      })),
  };
}
