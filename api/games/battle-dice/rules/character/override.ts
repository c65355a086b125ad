import { requireUnarchived } from '../../../../kernel/rules/characters';
import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import { differences, differenceText } from '../../../../kernel/rules/stored/differences';
import { lookUp } from '../../../../kernel/rules/text/names';
import { BATTLE_DICE, entryFor, figuresOf, shelfOf } from '../campaign/catalog';
import { watchingCondition } from '../damage/injury';
import { type Channel, DIE_SIZES, type Size, type Tier } from '../scales';
import { newSkill } from '../skills/training';
import type { DiceCharacter, DiceScene, Given } from '../types';
import { learned, type Score } from './creation';
import { giveItem, gunnerOf, itemOf, makeWhole } from './items';
import { fullHitPoints, type ItemState, scoreOf, setScore, type Sheet, skillOf } from './sheet';
import { viewSheet } from './view';

export type SkillOverride = { skill: string } & Given<{ rank: number; dice: number[]; forgotten: number }>;
export type ItemOverride = { itemId: string } & Given<{
  remove: boolean;
  restore: boolean;
  state: ItemState;
  shots: number;
  energy: number;
  fuel: number;
}>;

export type Override = Given<{
  attributes: Score[];
  skills: SkillOverride[];
  addSpells: string[];
  removeSpells: string[];
  addGear: string[];
  items: ItemOverride[];
  size: Size;
  living: boolean;
  trainedSenses: Channel[];
  hitPoints: number;
  bodyPoints: number;
  fatigue: number;
  fatigueTier: Tier;
  cleanse: boolean;
}>;

export function overrideSheet(scene: DiceScene, character: DiceCharacter, given: Override): void {
  requireUnarchived(scene, character, 'characterId');
  const { sheet, id } = character;
  const before = structuredClone(viewSheet(character, scene.campaign));
  watchingCondition(scene, character, () => {
    given.attributes?.forEach(({ attribute, score }, index) =>
      setScore(sheet, entryFor(scene, 'attributes', attribute, `attributes.${index}.attribute`).key, score),
    );
    given.skills?.forEach((skill, index) => overrideSkill(scene, sheet, skill, `skills.${index}`));
    overrideSpells(scene, sheet, given);
    given.items?.forEach((item, index) => overrideItem(sheet, item, `items.${index}.itemId`));
    given.addGear?.forEach((name, index) => giveItem(scene, sheet, entryFor(scene, 'gear', name, `addGear.${index}`)));
    if (Math.max(sheet.items.length, sheet.spells.length) > LIMITS.listLength)
      refuse('LIMIT_EXCEEDED', null, `A character has at most ${LIMITS.listLength} items, and as many spells.`);
    overrideState(scene, sheet, given);
    const changes = differences(before, viewSheet(character, scene.campaign)).map(differenceText);
    scene.emit({ type: 'SHEET_OVERRIDDEN', actor: id, changes, secrets: [{ kind: 'sheet', id }] });
  });
}

function overrideSkill(scene: DiceScene, sheet: Sheet, given: SkillOverride, field: string): void {
  const definition = entryFor(scene, 'skills', given.skill, `${field}.skill`);
  const known = skillOf(sheet, definition.key);
  const stray = given.dice?.find((sides) => !DIE_SIZES.includes(sides));
  if (stray !== undefined)
    refuse('BAD_USER_INPUT', `${field}.dice`, `A pool has dice of ${DIE_SIZES.join(', ')} sides, not ${stray}.`);
  if (given.rank === 0) {
    if (definition.key === BATTLE_DICE) refuse('RULE_VIOLATION', `${field}.rank`, 'Everyone has Battle Dice.');
    sheet.skills = sheet.skills.filter((skill) => skill !== known);
    return;
  }
  const skill = known?.rank && given.rank == null ? known : newSkill(definition, given.rank ?? 1);
  skill.dice = given.dice?.toSorted((a, b) => b - a) ?? skill.dice;
  skill.forgotten = given.forgotten ?? skill.forgotten;
  sheet.skills[known ? sheet.skills.indexOf(known) : sheet.skills.length] = skill;
}

function overrideSpells(scene: DiceScene, sheet: Sheet, { addSpells, removeSpells }: Override): void {
  removeSpells?.forEach((name, index) => {
    const spell = lookUp(
      sheet.spells,
      name,
      'known spell',
      `removeSpells.${index}`,
      shelfOf(scene.campaign.settings, 'spells'),
    );
    sheet.spells.splice(sheet.spells.indexOf(spell), 1);
  });
  addSpells?.forEach((name, index) => {
    const spell = entryFor(scene, 'spells', name, `addSpells.${index}`);
    if (!sheet.spells.some(({ key }) => key === spell.key)) sheet.spells.push(learned(spell));
  });
}

function overrideItem(sheet: Sheet, given: ItemOverride, field: string): void {
  const item = itemOf(sheet, given.itemId, field);
  const { weapon, energyCapacity, fuelCapacity, gunner } = item.gear;
  // A Gunner that comes back from destruction must not close round someone who is in another.
  if (gunner && gunnerOf(sheet) && item.state === 'DESTROYED') item.active = false;
  if (given.restore) {
    item.state = 'WORKING';
    makeWhole(item);
    item.ruinedSensors = [];
  }
  const level = (wanted: number | null | undefined, now: number, full: number) =>
    Math.min(full, wanted ?? (given.restore ? full : now));
  item.state = given.state ?? item.state;
  item.shots = level(given.shots, item.shots, weapon?.magazine ?? 0);
  item.energy = level(given.energy, item.energy, energyCapacity);
  item.fuel = level(given.fuel, item.fuel, fuelCapacity);
  if (given.remove) sheet.items.splice(sheet.items.indexOf(item), 1);
}

function overrideState(scene: DiceScene, sheet: Sheet, given: Override): void {
  const lost = (field: string, left: number, full: number) =>
    left <= full ? full - left : refuse('RULE_VIOLATION', field, `${left} is more than the full ${full}.`);
  if (given.hitPoints != null)
    sheet.hitPointsLost = lost('hitPoints', given.hitPoints, fullHitPoints(sheet, figuresOf(scene)));
  if (given.bodyPoints != null) {
    sheet.bodyLost = lost('bodyPoints', given.bodyPoints, scoreOf(sheet, 'body'));
    sheet.bodyRemainder = 0;
  }
  sheet.size = given.size ?? sheet.size;
  sheet.living = given.living ?? sheet.living;
  sheet.trainedSenses = [...new Set(given.trainedSenses ?? sheet.trainedSenses)];
  sheet.fatigue = given.fatigue ?? sheet.fatigue;
  if (given.fatigueTier != null) sheet.restedSeconds = 0;
  sheet.fatigueTier = given.fatigueTier ?? sheet.fatigueTier;
  if (given.cleanse) {
    sheet.fire = sheet.cold = null;
    sheet.water = sheet.glue = 0;
  }
}
