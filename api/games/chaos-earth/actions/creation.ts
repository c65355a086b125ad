import { NEW_CHARACTER } from '../../../features/characters/new-character';
import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, capitalized, type Choice, keyed } from '../../../kernel/graphql/declare/questions';
import type { Named } from '../../../kernel/rules/text/names';
import { counted } from '../../../kernel/rules/text/wording';
import { createChaosEarthCharacter, overrideChaosEarthSheet, updateChaosEarthDraft } from '../commands/characters';
import type { Grade, Sheet } from '../rules/character/sheet';
import type { Settings } from '../rules/settings';
import type { ChaosEarth } from '../rules/types';
import { askBelonging, gearOf, WORN } from './weapons';

const group = 'Making a character';

export const create = campaignAction({
  ...NEW_CHARACTER,
  group,
  command: createChaosEarthCharacter,
  input({ scene, campaignId }, ask) {
    const name = ask.text('name', 'Name', { example: 'Someone' });
    const weapons = ask.someOf('weapons', 'Weapons', keyed(scene.campaign.settings.weapons), {
      word: 'with',
      default: [],
    });
    const draft = scene.sight.gameMaster && ask.flag('draft', 'As a draft');
    return { campaignId, name, weapons: weapons.map(({ value }) => value), ...(draft && { draft }) };
  },
});

const drafting = {
  group,
  command: updateChaosEarthDraft,
  offered: ({ character }: AsCharacter<ChaosEarth>) => character.draft !== undefined,
};

/** A skill, a WP or a specialty. */
interface Lesson extends Choice {
  skill?: string;
  proficiency?: string;
  sharpshooter?: string;
}

const [SNIPER, PAIRED, TRAINED] = ['sniper', 'paired', 'trained'];

function lessonsOf({ skills, proficiencies }: Settings, sheet: Sheet): (Lesson & { known: boolean })[] {
  const own = sheet.skills.map(({ skill }) => skill);
  const allSkills = [...skills, ...own.filter(({ key }) => !skills.some((each) => each.key === key))];
  return [
    ...allSkills.map(({ key, name }) => ({
      value: `skill ${key}`,
      label: name,
      skill: key,
      known: own.some((each) => each.key === key),
    })),
    ...proficiencies.map(({ key, name }) => ({
      value: `wp ${key}`,
      label: `WP ${name}`,
      aliases: [name],
      proficiency: key,
      known: sheet.proficiencies.includes(key),
    })),
    ...proficiencies
      .filter(({ key }) => sheet.proficiencies.includes(key) || sheet.sharpshooter.includes(key))
      .map(({ key, name }) => ({
        value: `sharpshooter ${key}`,
        label: `${name} sharpshooter`,
        sharpshooter: key,
        known: sheet.sharpshooter.includes(key),
      })),
    { value: SNIPER, label: 'Sniper', known: sheet.sniper },
    { value: PAIRED, label: 'WP Paired', known: sheet.pairedWeapons },
    { value: TRAINED, label: 'Hand-to-hand combat', known: sheet.trained },
  ];
}

/** All that a character knows once it has learned, or unlearned, what is asked for. */
function askSchooling(
  { scene, character: { sheet }, characterId }: AsCharacter<ChaosEarth>,
  ask: Ask,
  learning: boolean,
) {
  const all = lessonsOf(scene.campaign.settings, sheet);
  const open = all.filter(({ known }) => known !== learning);
  const chosen = ask.someOf('lessons', 'Skills, WPs and specialties', open).map(({ value }) => value);
  const after = all.filter(({ value, known }) => known !== chosen.includes(value));
  const has = (wanted: string) => after.some(({ value }) => value === wanted);
  // A draft keeps its bonuses by itself, and its player may not send them.
  const bonusOf = (key: string) =>
    scene.sight.gameMaster ? (sheet.skills.find(({ skill }) => skill.key === key)?.bonus ?? 0) : 0;
  return {
    characterId,
    skills: after.flatMap(({ skill }) => (skill === undefined ? [] : { skill, bonus: bonusOf(skill) })),
    proficiencies: after.flatMap(({ proficiency }) => proficiency ?? []),
    sharpshooter: after.flatMap(({ sharpshooter }) => sharpshooter ?? []),
    ...{ sniper: has(SNIPER), pairedWeapons: has(PAIRED), trained: has(TRAINED) },
  };
}

export const learn = characterAction({
  key: 'learn',
  label: 'Learn',
  verbs: ['learn'],
  ...drafting,
  input: (situation, ask) => askSchooling(situation, ask, true),
});

export const unlearn = characterAction({
  key: 'unlearn',
  label: 'Unlearn',
  verbs: ['unlearn', 'forget'],
  ...drafting,
  input: (situation, ask) => askSchooling(situation, ask, false),
});

const inPlay = {
  command: overrideChaosEarthSheet,
  offered: ({ character }: AsCharacter<ChaosEarth>) => character.draft === undefined && !character.archived,
};

export const learnInPlay = characterAction({
  key: 'learn-in-play',
  label: 'Learn',
  group: 'Rewards',
  verbs: ['learn'],
  ...inPlay,
  input: (situation, ask) => askSchooling(situation, ask, true),
});

export const unlearnInPlay = characterAction({
  key: 'unlearn-in-play',
  label: 'Unlearn',
  group: 'Sheets',
  verbs: ['unlearn', 'forget'],
  ...inPlay,
  input: (situation, ask) => askSchooling(situation, ask, false),
});

function affinitiesOf({ skills, weapons, proficiencies }: Settings, { affinities }: Sheet) {
  const tags = [
    ...[...skills, ...weapons].flatMap((each) => each.tags),
    'luck',
    'strange',
    ...affinities.map(({ key }) => key),
  ];
  const entries: Named[] = [
    ...tags.map((key) => ({ key, name: capitalized(key) })),
    ...skills,
    ...weapons,
    ...proficiencies,
  ];
  return keyed([...new Map(entries.map((entry) => [entry.key, entry])).values()]);
}

const ANY_TAG = { value: '', label: 'Something else' };

const GRADES: (Choice & { grade: Grade | null })[] = [
  { value: 'MINOR', label: 'Minor', grade: 'MINOR' },
  { value: 'MAJOR', label: 'Major', grade: 'MAJOR' },
  { value: 'NONE', label: 'None', aliases: ['no'], grade: null },
];

function askAffinity({ scene, character: { sheet }, characterId }: AsCharacter<ChaosEarth>, ask: Ask) {
  const { value } = ask.oneOf('affinity', 'For what', [...affinitiesOf(scene.campaign.settings, sheet), ANY_TAG]);
  const { grade } = ask.oneOf('grade', 'How strong', GRADES);
  const tag = value || ask.text('tag', 'Its name', { word: 'called', example: 'Music' });
  const others = sheet.affinities
    .filter(({ key }) => key !== tag)
    .map((each) => ({ tag: each.key, grade: each.grade }));
  return { characterId, affinities: grade ? [...others, { tag, grade }] : others };
}

export const chooseAffinity = characterAction({
  key: 'choose-affinity',
  label: 'Choose an affinity',
  verbs: ['affinity'],
  ...drafting,
  input: askAffinity,
});

export const affinityInPlay = characterAction({
  key: 'affinity-in-play',
  label: 'Set an affinity',
  group: 'Sheets',
  verbs: ['affinity'],
  ...inPlay,
  input: askAffinity,
});

export const buy = characterAction({
  key: 'buy',
  label: 'Buy a weapon or armor',
  verbs: ['buy'],
  ...drafting,
  input({ scene, character, characterId }, ask) {
    const { entry, isArmor } = ask.oneOf('item', 'Item', gearOf(scene.campaign.settings));
    const weapons = [...character.sheet.weapons.map(({ model }) => model.key), entry.key];
    return isArmor ? { characterId, armor: entry.key } : { characterId, weapons };
  },
  quote({ scene }, { armor, weapons }) {
    const bought = gearOf(scene.campaign.settings).find(
      ({ entry, isArmor }) => entry.key === (isArmor ? armor : weapons?.at(-1)),
    );
    return bought ? counted(bought.entry.price, 'credit') : null;
  },
});

export const sell = characterAction({
  key: 'sell',
  label: 'Return a weapon or armor',
  verbs: ['sell', 'return'],
  ...drafting,
  input(situation, ask) {
    const { character, characterId, idOf } = situation;
    const { value } = askBelonging(situation, ask);
    const kept = character.sheet.weapons.filter(({ id }) => idOf('item', id) !== value);
    return value === WORN ? { characterId, armor: null } : { characterId, weapons: kept.map(({ model }) => model.key) };
  },
});
