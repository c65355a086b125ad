import type { Joining } from '../../../kernel/rules/bestiary';
import { fighterOf } from '../../../kernel/rules/fights/roster';
import type { HomebrewShelf } from '../../../kernel/rules/homebrew';
import { isSameDocument } from '../../../kernel/rules/stored/documents';
import { type Armor, type Catalogs, current, defaultCatalogs } from './catalog';
import { modelOf, type Sheet } from './character/sheet';
import { joinEncounter, startEncounter } from './melee/joining';
import { runningMelee } from './melee/melee';
import type { Settings } from './settings';
import type { ChaosCharacter, ChaosEarth, ChaosScene } from './types';

/** A sheet keeps only what is left of its armor, so the catalog says what that was. A game master may have given more. */
function mended(worn: Armor, settings: Settings): Armor {
  const whole = structuredClone(current(settings.armor, worn));
  return { ...whole, points: Math.max(whole.points, worn.points) };
}

export function freshSheet(scene: ChaosScene, original: ChaosCharacter): Sheet {
  const { settings } = scene.campaign;
  const sheet = structuredClone(original.sheet);
  for (const pool of [sheet.hitPoints, sheet.sdc]) pool.current = pool.max;
  for (const weapon of sheet.weapons) weapon.loaded = modelOf(weapon, settings).magazine;
  return { ...sheet, armor: sheet.armor && mended(sheet.armor, settings), recovering: 0, watch: null };
}

export const joining: Joining<ChaosEarth> = {
  placedBy: 'zone',
  placeOf: (encounter, character) => ({ zone: fighterOf(encounter, character)?.zone ?? null }),
  start: startEncounter,
  join: (scene, encounter, entrants) => joinEncounter(runningMelee(scene, encounter), entrants),
};

type Entries = { [List in keyof Catalogs]: Catalogs[List][number] };
type Lists = { [List in keyof Entries]: Entries[List][] };
type Shelf<List extends keyof Entries> = HomebrewShelf<Lists, Entries[List]>;

const shelf = <List extends keyof Entries>(list: List, noun: string, more: Partial<Shelf<List>> = {}): Shelf<List> => ({
  key: list,
  noun,
  all: (lists) => lists[list],
  own(lists) {
    const usual: Lists = defaultCatalogs();
    return lists[list].filter((entry) => !usual[list].some((each) => isSameDocument(each, entry)));
  },
  stored: (lists) => lists[list],
  ...more,
});

export const homebrew: HomebrewShelf<Settings>[] = [
  shelf('skills', 'skill'),
  shelf('proficiencies', 'weapon proficiency', {
    relink(proficiency, keyIn) {
      proficiency.related = proficiency.related.map((key) => keyIn('proficiencies', keyIn('skills', key)));
    },
  }),
  shelf('weapons', 'weapon', {
    relink(weapon, keyIn) {
      weapon.proficiency = keyIn('proficiencies', weapon.proficiency);
    },
  }),
  shelf('armor', 'armor'),
  shelf('gemSpends', 'use of gems'),
];
