import type { GameRecord } from '../../../kernel/rules/records';
import { BATTLE_DICE } from './campaign/catalog';
import type { Spell } from './campaign/entries';
import type { Gear } from './campaign/gear';
import type { Settings } from './campaign/settings';
import { type Sheet, skillOf } from './character/sheet';
import { DIE_SIZES } from './scales';
import { MOST_DICE } from './skills/pool';
import type { BattleDice, DiceEncounter } from './types';

/** Each complaint, with whether what it guards holds. */
const failing = (checks: Record<string, boolean>): string[] =>
  Object.keys(checks).filter((complaint) => !checks[complaint]);

const within = (least: number, most: number, ...values: number[]) =>
  values.every((value) => Number.isInteger(value) && value >= least && value <= most);
const counts = (...values: number[]) => within(0, 2 ** 31 - 1, ...values);
const unique = (values: string[]) => new Set(values).size === values.length;
const rollable = ({ diceCount, sides }: { diceCount: number; sides: number }) =>
  within(0, 100, diceCount) && within(2, 100, sides);

const soundSpell = (spell: Spell) =>
  rollable(spell) && within(1, 100, spell.actionPoints) && within(0, 1000, spell.bonus);

const soundGear = ({ weapon, armor, sensors, engine, gunner, durability }: Gear) =>
  (!weapon || rollable(weapon)) &&
  within(
    1,
    10_000,
    durability,
    weapon?.sustain?.shotsPerRound ?? 1,
    engine?.strength ?? 1,
    gunner?.strength ?? 1,
    gunner?.body ?? 1,
  ) &&
  within(1, 10_000, ...armor.map(({ rating }) => rating), ...sensors.map(({ rate }) => rate));

function brokenSheet(sheet: Sheet): string[] {
  const { skills, items, attributes, spells, fire, cold } = sheet;
  return failing({
    'an attribute is not from 1 to 100': within(1, 100, ...attributes.map(({ score }) => score)),
    'it has no Battle Dice': (skillOf(sheet, BATTLE_DICE)?.rank ?? 0) > 0,
    'a learned skill has no dice, or too many': skills.every(({ rank, dice }) =>
      within(rank > 0 ? 1 : 0, MOST_DICE, dice.length),
    ),
    'a pool holds an unknown die': skills.every(({ dice }) => dice.every((sides) => DIE_SIZES.includes(sides))),
    'a skill has an impossible figure': skills.every(
      (skill) =>
        within(1, 5, skill.difficulty) &&
        counts(skill.rank, skill.progress, skill.forgotten, skill.idleSeconds, skill.keepWindow),
    ),
    'a skill, a spell or an item is there twice':
      unique(skills.map(({ key }) => key)) && unique(spells.map(({ key }) => key)) && unique(items.map(({ id }) => id)),
    'a wound or an affliction is negative': counts(
      sheet.hitPointsLost,
      sheet.bodyLost,
      sheet.bodyRemainder,
      sheet.water,
      sheet.glue,
      sheet.wetSeconds,
      fire?.points ?? 0,
      cold?.points ?? 0,
    ),
    'its fatigue is impossible': within(0, 100_000, sheet.fatigue) && counts(sheet.restedSeconds, sheet.recentCasts),
    'a spell has an impossible figure': spells.every(
      (spell) => soundSpell(spell) && counts(spell.ease, spell.improvements),
    ),
    'an item has an impossible figure': items.every(
      ({ gear, shots, energy, fuel, absorbed, damageTaken }) =>
        soundGear(gear) && counts(shots, energy, fuel, ...absorbed) && within(0, gear.durability, damageTaken),
    ),
  });
}

function brokenSettings({ figures, own }: Settings): string[] {
  const { skillTargets, growthTiers, sizeDifficulties, bandMultipliers, bandReaches, waterChart } = figures;
  const lengths = [skillTargets, growthTiers, sizeDifficulties, bandMultipliers, bandReaches, waterChart].map(
    ({ length }) => length,
  );
  return failing({
    'a table has the wrong number of rows': lengths.join() === '7,3,5,4,4,3',
    'a divisor is below 1': within(1, 1000, figures.pointsPerBattleDie, figures.poundsPerStrength),
    'a catalog entry has an impossible figure':
      own.gear.every(soundGear) &&
      own.spells.every(soundSpell) &&
      within(1, 5, ...own.skills.map(({ difficulty }) => difficulty)),
  });
}

function brokenFight({ fight, combatants }: DiceEncounter): string[] {
  const present = new Set(combatants.map(({ id }) => id));
  const named = fight.frames.flatMap((frame) => [
    frame.actor,
    ...(frame.kind === 'EXCHANGE' ? [frame.target] : frame.kind === 'OPENING' ? frame.watchers : []),
  ]);
  return failing({
    'its fighters and its combatants differ in number': fight.fighters.length === combatants.length,
    'action points or a height are negative': fight.fighters.every(({ actionPoints, level }) =>
      counts(actionPoints, level),
    ),
    'it waits on someone who is not in it': [...named, ...fight.queue].every((id) => present.has(id)),
    'someone is queued twice': unique(fight.queue),
    'something is under way before the turns begin':
      fight.phase === 'ACTING' || fight.frames.length + fight.queue.length === 0,
  });
}

export function brokenInvariants(record: GameRecord<BattleDice>): string[] {
  // Time passes a draft by, so a fight would wait for ever for its fire to burn out.
  if (record.kind === 'character')
    return [
      ...brokenSheet(record.sheet),
      ...failing({ 'a draft is in a fight': !record.draft || record.encounter === null }),
    ];
  if (record.kind === 'campaign') return brokenSettings(record.settings);
  return record.kind === 'encounter' ? brokenFight(record) : [];
}
