import { keyOf, lookUp, matching, type Named } from '../core/names';
import { refuse } from '../core/refusal';
import {
  type Armor,
  type Catalogs,
  type GemSpend,
  named,
  type Proficiency,
  type Skill,
  USUAL,
  type Weapon,
} from './catalog';
import { distinct, requireRoom, withGiven } from './changes';
import { brokenSettings } from './invariants';
import type { Figures, Settings, Switches } from './settings';
import type { ChaosScene, Given } from './types';

export type EntryChange<Entry> = { name: string; remove?: boolean | null } & Given<Omit<Entry, keyof Named>>;
export type ArmorChange = EntryChange<Omit<Armor, 'locations'> & { locations: { name: string; points: number }[] }>;

export type Configuration = Given<{
  figures: Given<Figures>;
  switches: Given<Switches>;
  startTime: string;
  experienceTable: number[];
  skills: EntryChange<Skill>[];
  proficiencies: EntryChange<Proficiency>[];
  weapons: EntryChange<Weapon>[];
  armor: ArmorChange[];
  gemSpends: EntryChange<GemSpend>[];
}>;

/** Each change adds an entry, corrects the one of that name, or removes it. */
function revised<Entry extends Named, Change extends { name: string; remove?: boolean | null }>(
  entries: readonly Entry[],
  changes: readonly Change[] | null | undefined,
  list: keyof Catalogs,
  revise: (entry: Entry | undefined, change: Change, field: string) => Entry,
): Entry[] {
  const result = [...entries];
  changes?.forEach((change, index) => {
    const field = `${list}.${index}`;
    if (change.remove) {
      result.splice(result.indexOf(lookUp(result, change.name, 'entry', `${field}.name`)), 1);
      return;
    }
    const [old] = matching(result, change.name);
    const entry = revise(old, change, field);
    if (old) result[result.indexOf(old)] = { ...entry, key: old.key, name: old.name };
    else result.push(entry);
  });
  requireRoom(result, list);
  return result;
}

const tagsOf = (tags: readonly string[]): string[] => distinct(tags.map(keyOf));

function catalogsAfter(settings: Settings, changes: Configuration): Catalogs {
  const skills = revised(settings.skills, changes.skills, 'skills', (old, change) => {
    const skill = withGiven<Skill>(old ?? { ...named(change.name), ...USUAL.skill }, change);
    return { ...skill, tags: tagsOf(skill.tags) };
  });
  const relatable = [...skills, ...settings.proficiencies];
  for (const { name } of changes.proficiencies ?? [])
    if (matching(relatable, name).length === 0) relatable.push({ ...named(name), ...USUAL.proficiency });
  const proficiencies = revised(settings.proficiencies, changes.proficiencies, 'proficiencies', (old, change, field) =>
    withGiven<Proficiency>(old ?? { ...named(change.name), ...USUAL.proficiency }, {
      bonusByLevel: change.bonusByLevel,
      related: change.related?.map(
        (name, index) => lookUp(relatable, name, 'skill or proficiency', `${field}.related.${index}`).key,
      ),
    }),
  );
  const weapons = revised(settings.weapons, changes.weapons, 'weapons', (old, change, field) => {
    const weapon = withGiven<Weapon>(old ?? { ...named(change.name), ...USUAL.weapon }, change);
    if (!old && change.proficiency == null)
      refuse('BAD_USER_INPUT', `${field}.proficiency`, 'A new weapon needs a proficiency.');
    if (change.proficiency != null)
      weapon.proficiency = lookUp(proficiencies, change.proficiency, 'proficiency', `${field}.proficiency`).key;
    return {
      ...weapon,
      ...(weapon.kind === 'MELEE' && { magazine: 0, bursts: false }),
      tags: tagsOf(weapon.tags),
      features: weapon.features.map(({ name, amount }) => ({ name, amount })),
    };
  });
  const armor = revised(settings.armor, changes.armor, 'armor', (old, change) =>
    withGiven<Armor>(old ?? { ...named(change.name), ...USUAL.armor }, {
      ...change,
      locations: change.locations?.map(({ name, points }) => ({ ...named(name), points })),
    }),
  );
  const gemSpends = revised(settings.gemSpends, changes.gemSpends, 'gemSpends', (old, change) => {
    const spend = withGiven<GemSpend>(old ?? { ...named(change.name), ...USUAL.gemSpend }, change);
    return change.element === null ? { ...spend, element: null } : spend;
  });
  return { skills, proficiencies, weapons, armor, gemSpends };
}

export function configureCampaign(scene: ChaosScene, changes: Configuration): void {
  const { campaign } = scene;
  const before = campaign.settings;
  const after: Settings = {
    figures: withGiven(before.figures, changes.figures),
    switches: withGiven(before.switches, changes.switches),
    startTime: changes.startTime ?? before.startTime,
    experienceTable: changes.experienceTable ?? before.experienceTable,
    ...catalogsAfter(before, changes),
  };
  const [fault] = brokenSettings(after);
  if (fault) refuse('BAD_USER_INPUT', null, `The settings cannot be so: ${fault}.`);
  const parts = (Object.keys(after) as (keyof Settings)[]).filter((part) => changes[part] != null);
  if (parts.length === 0) refuse('BAD_USER_INPUT', null, 'Give at least one setting to change.');
  campaign.settings = after;
  scene.emit({ type: 'CAMPAIGN_CONFIGURED', parts });
}
