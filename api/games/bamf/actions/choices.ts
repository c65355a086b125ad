// What several of Bamf's actions ask about.
import type { AsCharacter, CharacterChoice, InCampaign } from '../../../kernel/graphql/declare/action';
import { type Ask, capitalized, type Choice, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { groupBy } from '../../../kernel/rules/grouping';
import type { Named } from '../../../kernel/rules/text/names';
import { type CatalogKind, knownCatalog } from '../rules/catalog/catalog';
import type { Point } from '../rules/combat/geometry';
import { secretsOf } from '../rules/effects/course';
import type { Effect } from '../rules/effects/effect';
import { type Item, weaponsOf } from '../rules/items/item';
import { masteryOf } from '../rules/martial-arts/artistry';
import { breakableAt } from '../rules/martial-arts/breaking';
import { TIERS } from '../rules/martial-arts/moves';
import { abilitiesOf } from '../rules/settings';
import { DIFFICULTIES, type Difficulty } from '../rules/skills/difficulty';
import type { SpecialAbility } from '../rules/special-abilities/ability';
import { knownAbilities } from '../rules/special-abilities/own-ability';
import type { Bamf } from '../rules/types';

export const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] =>
  Object.keys(table).filter((key): key is keyof Table & string => key in table);

export const valuesOf = (choices: readonly Choice[]): string[] => choices.map(({ value }) => value);

/** A choice that stands for leaving something out. */
export const none = (label: string) => ({ value: 'none' as const, label });

/** One of the choices, or by default nothing. It asks nothing if there are none. */
export function askOptional<Each extends Choice>(
  ask: Ask,
  key: string,
  label: string,
  choices: readonly Each[],
  { without = 'None', word }: { without?: string; word?: string } = {},
): Each | undefined {
  if (choices.length === 0) return undefined;
  const nothing = none(without);
  const { value } = ask.oneOf<Choice>(key, label, [nothing, ...choices], {
    word,
    needsWord: word !== undefined,
    default: nothing.value,
  });
  return choices.find((choice) => choice.value === value);
}

export const askDifficulty = (ask: Ask): Difficulty =>
  ask.oneOf('difficulty', 'Difficulty', constants(keysOf(DIFFICULTIES)), { default: 'AVERAGE' }).value;

export const askAmount = (ask: Ask, label: string): number =>
  ask.number('amount', label, { min: 1, max: 1_000, default: 1, stated: true });

export const askText = (ask: Ask, key: string, label: string, word: string): string | null =>
  ask.text(key, label, { word, default: '' }) || null;

const FARTHEST = 100_000;

export const askAtPoint = (ask: Ask): boolean => ask.flag('at-point', 'At a point', [], { pointValue: 'true' });

/** `areaAt` gives the outline of what would be covered there. */
export function askPoint(ask: Ask, usual: Point, areaAt?: (point: Point) => Point[] | null): Point {
  const range = { min: -FARTHEST, max: FARTHEST };
  const area = areaAt && (() => areaAt({ x, y }));
  const x: number = ask.number('x', 'Feet across', { ...range, default: Math.round(usual.x), word: 'x', area });
  const y = ask.number('y', 'Feet along', { ...range, default: Math.round(usual.y), word: 'y' });
  return { x, y };
}

export const itemChoices = <Each extends Item>({ idOf }: InCampaign<Bamf>, items: readonly Each[]) =>
  items.map((item) => ({ value: idOf('item', item.id), label: item.name, aliases: [`${item.name}s`], item }));

export const catalogChoices = <Kind extends CatalogKind>({ scene }: InCampaign<Bamf>, kind: Kind) =>
  keyed(knownCatalog(scene.campaign.settings, kind, scene.sight));

export const scoreChoices = ({ scene }: InCampaign<Bamf>) => keyed(abilitiesOf(scene.campaign.settings));

/** Those of a catalog that a sheet lacks. */
export const lacking = <Each extends Choice>(choices: readonly Each[], had: readonly Named[]): Each[] =>
  choices.filter(({ value }) => !had.some(({ key }) => key === value));

export const ownAbilities = ({ scene, character }: AsCharacter<Bamf>): SpecialAbility[] =>
  knownAbilities(scene, character);

export const ownEffects = ({ scene, character }: AsCharacter<Bamf>): Effect[] =>
  character.sheet.effects.filter((effect) => secretsOf(character, effect).every((secret) => scene.sight.knows(secret)));

export const isAtLeisure = ({ character }: AsCharacter<Bamf>): boolean =>
  character.encounter === null && !character.archived;

export const charactersInPlay = async ({ characters }: InCampaign<Bamf>): Promise<CharacterChoice<Bamf>[]> =>
  (await characters()).filter(({ character }) => !character.draft);

const NOBODY_THERE = 'There is nobody in play.';

export const askCharacter = async (situation: InCampaign<Bamf>, ask: Ask, word?: string) =>
  ask.oneOf('character', 'Character', await charactersInPlay(situation), { word, ifNone: NOBODY_THERE });

/** `everyone` means the players' characters. */
export function askGroup(ask: Ask, choices: readonly CharacterChoice<Bamf>[], word?: string, key = 'characters') {
  const party = valuesOf(choices.filter(({ character }) => character.player !== null && !character.extra));
  const all = { words: ['everyone', 'everybody', 'all', 'party'], values: party };
  return valuesOf(ask.someOf(key, capitalized(key), choices, { word, all, ifNone: NOBODY_THERE }));
}

/** Those of the catalog that a sheet lacks. A name that stands in two categories says which. */
export function newSkills(situation: AsCharacter<Bamf>) {
  const catalog = catalogChoices(situation, 'skills');
  const namesakes = groupBy(catalog, ({ label }) => label);
  return lacking(catalog, situation.character.sheet.skills).map((choice) => {
    const { name, category } = choice.entry;
    const shared = category !== null && (namesakes.get(name)?.length ?? 0) > 1;
    return shared ? { ...choice, label: `${name} (${category})` } : choice;
  });
}

/** The character's own, and then those that it would try untrained. */
export const everySkill = (situation: AsCharacter<Bamf>): Choice[] => [
  ...keyed(situation.character.sheet.skills),
  ...newSkills(situation),
];

export const firedWeapons = (situation: AsCharacter<Bamf>) =>
  itemChoices(
    situation,
    weaponsOf(situation.character.sheet).filter(({ fired }) => fired > 0),
  );

export const breakables = ({ character }: AsCharacter<Bamf>) =>
  TIERS.slice(0, masteryOf(character.sheet, 'breaking')).map((value) => ({
    value,
    label: capitalized(breakableAt(value)),
  }));
