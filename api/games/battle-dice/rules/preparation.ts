import type { Joining } from '../../../kernel/rules/bestiary';
import { fighterOf } from '../../../kernel/rules/fights/roster';
import type { HomebrewShelf } from '../../../kernel/rules/homebrew';
import { NOUNS, shelfOf } from './campaign/catalog';
import type { Entries, Shelf } from './campaign/entries';
import type { Settings } from './campaign/settings';
import { blankSheet } from './character/creation';
import { giveItem } from './character/items';
import type { Sheet } from './character/sheet';
import { admit, startEncounter } from './combat/refereeing';
import type { BattleDice, DiceCharacter, DiceScene } from './types';

export function freshSheet(scene: DiceScene, original: DiceCharacter): Sheet {
  const { attributes, size, living, trainedSenses, skills, spells, items } = structuredClone(original.sheet);
  const sheet = { ...blankSheet(), attributes, size, living, trainedSenses, skills, spells };
  for (const { gear } of items) giveItem(scene, sheet, gear);
  return sheet;
}

export const joining: Joining<BattleDice> = {
  placedBy: 'position',
  placeOf: (encounter, character) => ({ position: fighterOf(encounter, character)?.position ?? null }),
  start: (scene, name, entrants) => startEncounter(scene, name, entrants, {}),
  join: admit,
};

type Packed<Name extends Shelf> = HomebrewShelf<Settings, Entries[Name]>;

const shelf = <Name extends Shelf>(name: Name, more: Partial<Packed<Name>> = {}): Packed<Name> => ({
  key: name,
  noun: NOUNS[name],
  all: (settings) => shelfOf({ ...settings, withdrawn: [] }, name),
  own: ({ own }) => own[name],
  stored: ({ own }) => own[name],
  afterPutting(settings, { key }) {
    settings.withdrawn = settings.withdrawn.filter((gone) => gone !== `${name}/${key}`);
  },
  ...more,
});

export const homebrew: HomebrewShelf<Settings>[] = [
  shelf('attributes'),
  shelf('bodyParts', {
    relink(part, keyIn) {
      part.parent &&= keyIn('bodyParts', part.parent);
    },
  }),
  shelf('skills', {
    relink(skill, keyIn) {
      skill.attribute = keyIn('attributes', skill.attribute);
      skill.defaultsFrom &&= keyIn('skills', skill.defaultsFrom);
      skill.related = skill.related.map((key) => keyIn('skills', key));
    },
  }),
  shelf('spells'),
  shelf('gear', {
    relink(gear, keyIn) {
      gear.location = keyIn('bodyParts', gear.location);
      for (const armor of gear.armor) armor.covers = armor.covers.map((key) => keyIn('bodyParts', key));
      if (gear.weapon) gear.weapon.skill = keyIn('skills', gear.weapon.skill);
    },
  }),
];
