import { keyOf, lookUp, type Named } from '../../../../kernel/rules/text/names';
import type { Size } from '../scales';
import type { DiceScene } from '../types';
import type { AttributeGroup, Catalog, Entries, Shelf, SkillDefinition } from './entries';
import type { Figures, Settings } from './settings';
import { STARTER_GEAR } from './starter-gear';

export const BATTLE_DICE = 'battle-dice';
export const TORSO = 'torso';

const named = (name: string): Named => ({ key: keyOf(name), name });
const group = (of: AttributeGroup, ...names: string[]) => names.map((name) => ({ ...named(name), group: of }));
const part = (name: string, size: Size, parent: string | null) => ({ ...named(name), size, parent });
const skill = (name: string, difficulty: number, attribute: string, akin?: string): SkillDefinition => ({
  ...named(name),
  difficulty,
  attribute,
  defaultsFrom: akin ?? null,
  related: akin ? [akin] : [],
});
const smallSpell = { speed: 'SLOW', intensity: 1, sides: 6, bonus: 0 } as const;

const STANDARD: Catalog = {
  attributes: [
    ...group('BODY', 'Strength', 'Dexterity', 'Speed', 'Health', 'Body'),
    ...group('MIND', 'Intelligence', 'Wit', 'Stability'),
    ...group('SPIRIT', 'Luck', 'Will'),
  ],
  bodyParts: [
    part('Torso', 'MEDIUM', null),
    part('Head', 'SMALL', TORSO),
    part('Arm', 'SMALL', TORSO),
    part('Leg', 'SMALL', TORSO),
    part('Eye', 'VERY_SMALL', 'head'),
    part('Hand', 'VERY_SMALL', 'arm'),
  ],
  skills: [
    skill('Battle Dice', 3, 'wit'),
    skill('Melee', 2, 'dexterity'),
    skill('Guns', 3, 'dexterity'),
    skill('Throwing', 2, 'dexterity'),
    skill('Climbing', 1, 'strength'),
    skill('Stealth', 2, 'dexterity'),
    skill('Tracking', 3, 'wit'),
    skill('Driving', 3, 'dexterity'),
    skill('Piloting', 4, 'dexterity', 'driving'),
    skill('Engineering', 5, 'intelligence'),
    skill('Teaching', 2, 'intelligence'),
  ],
  spells: [
    {
      ...named('Bolt'),
      ...smallSpell,
      actionPoints: 3,
      tier: 'EASY',
      damageType: 'PIERCING',
      heals: false,
      diceCount: 2,
    },
    { ...named('Mend'), ...smallSpell, actionPoints: 4, tier: 'MEDIUM', damageType: null, heals: true, diceCount: 1 },
  ],
  gear: [...STARTER_GEAR],
};

/** The standard entries, less those that the campaign has withdrawn, and with its own in place of any of the same key. */
export function shelfOf<Name extends Shelf>({ own, withdrawn }: Settings, shelf: Name): Entries[Name][] {
  const [standard, added]: [Entries[Name][], Entries[Name][]] = [STANDARD[shelf], own[shelf]];
  const entries = new Map([...standard, ...added].map((entry) => [entry.key, entry]));
  return [...entries.values()].filter(({ key }) => !withdrawn.includes(`${shelf}/${key}`));
}

export const NOUNS: Record<Shelf, string> = {
  attributes: 'attribute',
  bodyParts: 'body part',
  skills: 'skill',
  spells: 'spell',
  gear: 'gear',
};

/** By key or name, as a user gives it. */
export const entryFor = <Name extends Shelf>(scene: DiceScene, shelf: Name, wanted: string, field: string) =>
  lookUp(shelfOf(scene.campaign.settings, shelf), wanted, NOUNS[shelf], field);

/** By a stored key, which may have been withdrawn since. */
export function entryAt<Name extends Shelf>(
  scene: DiceScene,
  shelf: Name,
  wanted: string | null,
): Entries[Name] | undefined {
  const { own, withdrawn } = scene.campaign.settings;
  if (wanted === null || (withdrawn.length > 0 && withdrawn.includes(`${shelf}/${wanted}`))) return undefined;
  const [standard, added]: [Entries[Name][], Entries[Name][]] = [STANDARD[shelf], own[shelf]];
  return added.find(({ key }) => key === wanted) ?? standard.find(({ key }) => key === wanted);
}

/** As the game ships it, whatever a campaign has made of it. */
export function standardEntry<Name extends Shelf>(shelf: Name, name: string): Entries[Name] {
  const standard: Entries[Name][] = STANDARD[shelf];
  return lookUp(standard, name, NOUNS[shelf], shelf);
}

export const figuresOf = (scene: DiceScene): Figures => scene.campaign.settings.figures;
