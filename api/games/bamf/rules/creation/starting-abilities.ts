import { listed } from '../../../../kernel/rules/text/wording';
import { catalogOf } from '../catalog/catalog';
import type { SpecialAbilityDefinition } from '../catalog/special-ability';
import type { Sheet } from '../character/sheet';
import { tal } from '../character/vitals';
import type { Settings } from '../settings';
import { definitionOf, type SpecialAbility, STARTING_ABILITY_RATING } from '../special-abilities/ability';
import { COLUMNS } from '../special-abilities/tal-line';
import type { Fault } from './fault';

/** From the most minor upward. */
const COSTS: readonly SpecialAbilityDefinition['cost'][] = ['NOTHING', 'ANY', ...COLUMNS.toReversed(), 'ALL'];

export const magnitudeOf = ({ cost }: SpecialAbilityDefinition): number => COSTS.indexOf(cost);

/** "Defining Special Abilities": a base cost of H or more. */
export const isMajor = (definition: SpecialAbilityDefinition): boolean => magnitudeOf(definition) >= COSTS.indexOf('H');

export const isLatent = (ability: SpecialAbility): boolean => definitionOf(ability).type === 'LATENT';

/** An ability, with the one that brings its user back, if there is one. They are had together. */
export const withCompanion = (settings: Settings, definition: SpecialAbilityDefinition): SpecialAbilityDefinition[] => [
  definition,
  ...catalogOf(settings, 'specialAbilities').filter(
    ({ key }) => key === definition.companion && key !== definition.key,
  ),
];

/** A pair counts once, as the greater of the two. */
function picksOf(chosen: readonly SpecialAbility[]): SpecialAbilityDefinition[] {
  const picks: SpecialAbilityDefinition[] = [];
  for (const definition of chosen.map(definitionOf).sort((a, b) => magnitudeOf(b) - magnitudeOf(a))) {
    if (!picks.some(({ key, companion }) => companion === definition.key || definition.companion === key))
      picks.push(definition);
  }
  return picks;
}

export interface AbilityReview {
  /** Each is null without a limit. */
  majorAbilitiesLeft: number | null;
  minorAbilitiesLeft: number | null;
  faults: Fault[];
}

export function reviewAbilities(settings: Settings, sheet: Sheet): AbilityReview {
  const { specialAbilities, creation } = sheet;
  const chosen = specialAbilities.filter(({ key }) => creation.chosenAbilities.includes(key));
  const field = 'specialAbilities';
  const overrated = chosen
    .filter(({ rating }) => rating > STARTING_ABILITY_RATING)
    .map(({ key, name }) => ({
      field,
      key,
      message: `${name} starts at ${STARTING_ABILITY_RATING}, unless a game master rates it higher.`,
    }));
  const messages: string[] = [];
  if (!settings.specialAbilities && chosen.length > 0)
    messages.push('This campaign is played without special abilities.');
  const latent = specialAbilities.filter(isLatent).map(({ name }) => name);
  if (latent.length > 1) messages.push(`A character has at most one latent special ability, not ${listed(latent)}.`);
  const bought = creation.biddingPointsSpent;
  const capacity = bought > 0 ? (tal(sheet)?.max ?? 0) : 0;
  if (bought > capacity) messages.push(`The auction took ${bought} bidding points, but TAL is now ${capacity}.`);

  function left(size: 'major' | 'minor'): number | null {
    const limit = settings.creation[`${size}Abilities`];
    if (!settings.specialAbilities) return 0;
    if (limit === null) return null;
    const names = picksOf(chosen)
      .filter((pick) => isMajor(pick) === (size === 'major'))
      .map(({ name }) => name);
    if (names.length > limit)
      messages.push(`A player chooses at most ${limit} of the ${size} special abilities, not ${listed(names)}.`);
    return limit - names.length;
  }
  return {
    majorAbilitiesLeft: left('major'),
    minorAbilitiesLeft: left('minor'),
    faults: [...overrated, ...messages.map((message) => ({ field, message }))],
  };
}
