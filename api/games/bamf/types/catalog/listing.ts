import { automationOf } from '../../rules/automation/automation-of';
import { knownAutomation } from '../../rules/automation/known-automation';
import { handlingOf } from '../../rules/automation/summary';
import { BUILT_IN, type CatalogEntries, type CatalogKind, knownCatalog } from '../../rules/catalog/catalog';
import { search } from '../../rules/catalog/search';
import { isMajor } from '../../rules/creation/starting-abilities';
import { gearPointsOf } from '../../rules/creation/starting-gear';
import type { Settings } from '../../rules/settings';
import { newAbility } from '../../rules/special-abilities/ability';
import { activationCost } from '../../rules/special-abilities/cost';
import { shownAutomation } from '../automation/tree';
import type * as types from './entries';

export interface Listings {
  skills: types.BamfSkillDefinition;
  professions: types.BamfProfessionDefinition;
  weapons: types.BamfWeaponDefinition;
  armor: types.BamfArmorDefinition;
  shields: types.BamfShieldDefinition;
  specialAbilities: types.SpecialAbilityDefinition;
  monsters: types.BamfMonsterDefinition;
}

const asItIs = <Entry>(entry: Entry, homebrew: boolean) => ({ ...entry, homebrew });
const priced = <Entry extends CatalogEntries['weapons' | 'armor' | 'shields']>(entry: Entry, homebrew: boolean) => ({
  ...asItIs(entry, homebrew),
  gearPoints: gearPointsOf(entry),
});

const LISTERS: {
  [Kind in CatalogKind]: (
    entry: CatalogEntries[Kind],
    homebrew: boolean,
    sight: { gameMaster: boolean },
    settings: Settings,
  ) => Listings[Kind];
} = {
  skills: asItIs,
  professions: asItIs,
  weapons: priced,
  armor: priced,
  shields: priced,
  specialAbilities(ability, homebrew, sight, settings) {
    const { range, duration } = ability;
    const automation = automationOf(ability);
    return {
      ...ability,
      homebrew,
      major: isMajor(ability),
      startingCost: activationCost(settings, newAbility(ability)),
      range: typeof range === 'string' ? { words: range, distance: null } : range && { words: null, distance: range },
      duration:
        duration === 'LASTING' ? { lasting: true, seconds: null } : duration && { lasting: false, seconds: duration },
      options: automation.options,
      handling: handlingOf(automation),
      automation: shownAutomation(knownAutomation(automation, sight)),
    };
  },
  monsters: ({ physique, scores, weapons, ...monster }, homebrew) => ({
    ...monster,
    ...physique,
    homebrew,
    abilityScores: scores,
    weapons: weapons.map(({ held, ...attack }) => ({ ...attack, weapon: held?.key ?? null })),
  }),
};

export interface Filter {
  search?: string | null;
  homebrew?: boolean | null;
}

/** One catalog as a viewer may know it, in the shape of its GraphQL type. */
export function listing<Kind extends CatalogKind>(
  settings: Settings,
  kind: Kind,
  sight: { gameMaster: boolean },
  filter: Filter = {},
): Listings[Kind][] {
  const book = new Set<CatalogEntries[Kind]>(BUILT_IN[kind]);
  const known = knownCatalog(settings, kind, sight).filter((entry) => book.has(entry) !== filter.homebrew);
  return search(known, filter.search ?? '').map((entry) => LISTERS[kind](entry, !book.has(entry), sight, settings));
}
