import type { Entrant, GameTemplate, Joining } from '../../../kernel/rules/bestiary';
import { fighterOf } from '../../../kernel/rules/fights/roster';
import type { HomebrewShelf } from '../../../kernel/rules/homebrew';
import type { CampaignRecord } from '../../../kernel/rules/records';
import { type CatalogEntries, catalogOf, type CatalogKind, isSecret, NOUNS } from './catalog/catalog';
import { brokenFigures } from './catalog/invariants';
import { CombatContext } from './combat/context';
import { admit, startEncounter } from './combat/joining';
import { positionAt } from './combat/movement';
import { creatureSheet } from './creatures/creature';
import type { Settings } from './settings';
import type { Bamf } from './types';

export const templates = ({ settings }: CampaignRecord<Bamf>): GameTemplate<Bamf>[] =>
  catalogOf(settings, 'monsters').map((monster) => ({
    key: monster.key,
    name: monster.name,
    description: monster.description,
    origin: settings.homebrew.monsters.includes(monster) ? 'HOMEBREW' : 'RULEBOOK',
    sheet: (scene) => creatureSheet(scene, monster),
  }));

const arriving = (entrants: readonly Entrant<Bamf>[]) =>
  entrants.map((entrant, index) => ({ ...entrant, instigator: false, rolls: [], field: `combatants.${index}` }));

export const joining: Joining<Bamf> = {
  placedBy: 'position',
  placeOf(encounter, character) {
    const fighter = fighterOf(encounter, character);
    return { position: fighter ? positionAt(fighter, encounter.fight.segment) : null };
  },
  start: (scene, name, entrants) => startEncounter(scene, name, arriving(entrants)),
  join: (scene, encounter, entrants) => admit(new CombatContext(scene, encounter), arriving(entrants)),
};

type Shelf<Kind extends CatalogKind> = HomebrewShelf<Settings, CatalogEntries[Kind]>;

const shelf = <Kind extends CatalogKind>(kind: Kind, more: Partial<Shelf<Kind>> = {}): Shelf<Kind> => ({
  key: kind,
  noun: NOUNS[kind],
  secret: isSecret(kind),
  all: (settings) => catalogOf(settings, kind),
  own: ({ homebrew }) => homebrew[kind],
  stored: ({ homebrew }) => homebrew[kind],
  faultsOf: brokenFigures,
  ...more,
});

export const homebrew: HomebrewShelf<Settings>[] = [
  shelf('skills', { titleOf: ({ name, category }) => (category === null ? name : `${name} (${category})`) }),
  shelf('professions', {
    relink({ skills }, keyIn) {
      for (const skill of skills) skill.key = keyIn('skills', skill.key);
    },
  }),
  shelf('weapons'),
  shelf('armor'),
  shelf('shields'),
  shelf('specialAbilities', {
    relink(ability, keyIn) {
      ability.companion &&= keyIn('specialAbilities', ability.companion);
      for (const step of ability.automation?.parts.flatMap(({ steps }) => steps) ?? [])
        if (step.kind === 'SUMMONS') step.monster &&= keyIn('monsters', step.monster);
    },
  }),
  shelf('monsters'),
];
