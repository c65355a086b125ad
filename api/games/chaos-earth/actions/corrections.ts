// The figures of a sheet that a game master enters from their own book.
import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { keyed } from '../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../kernel/rules/limits';
import { overrideChaosEarthSheet } from '../commands/characters';
import { ATTRIBUTES, attacksOf, MOST_EXPERIENCE, skillsOf } from '../rules/character/sheet';
import { FIGURE_RANGES } from '../rules/settings';
import type { ChaosEarth } from '../rules/types';
import { gunsIn } from './weapons';

const correcting = {
  group: 'Sheets',
  command: overrideChaosEarthSheet,
  offered: ({ character }: AsCharacter<ChaosEarth>) => character.draft === undefined && !character.archived,
};

const SCORES = ATTRIBUTES.map((value) => ({ value, label: value.toUpperCase() }));

export const setAttribute = characterAction({
  key: 'set-attribute',
  label: 'Set an attribute',
  verbs: ['set'],
  ...correcting,
  input({ character: { sheet }, characterId }, ask) {
    const { value } = ask.oneOf('attribute', 'Attribute', SCORES);
    const score = ask.number('score', 'Score', { min: 1, max: 1_000, default: sheet.attributes[value], stated: true });
    return { characterId, attributes: { [value]: score } };
  },
});

const ROLLS = [
  { value: 'initiative', label: 'Initiative' },
  { value: 'strike', label: 'Strike' },
  { value: 'parry', label: 'Parry' },
  { value: 'dodge', label: 'Dodge' },
  { value: 'rollWithImpact', label: 'Roll with impact' },
  { value: 'perception', label: 'Perception' },
] as const;

const BONUS = { min: -1_000, max: 1_000, stated: true };

export const setBonus = characterAction({
  key: 'set-bonus',
  label: 'Set a bonus to d20 rolls',
  verbs: ['bonus'],
  ...correcting,
  input({ character: { sheet }, characterId }, ask) {
    const { value } = ask.oneOf('bonus', 'To', ROLLS, { word: 'to' });
    return {
      characterId,
      bonuses: { [value]: ask.number('amount', 'Bonus', { ...BONUS, default: sheet.bonuses[value] }) },
    };
  },
});

export const setSkillBonus = characterAction({
  key: 'set-skill-bonus',
  label: 'Set a bonus to a skill',
  verbs: ['bonus'],
  ...correcting,
  input({ scene, character, characterId }, ask) {
    const skills = skillsOf(character.sheet, scene.campaign.settings);
    const { entry } = ask.oneOf('skill', 'Skill', keyed(skills), { word: 'to', ifNone: 'No skill has been learned.' });
    const bonus = ask.number('amount', 'Bonus, in percent', { ...BONUS, default: entry.bonus });
    return {
      characterId,
      skills: skills.map((each) => ({ skill: each.key, bonus: each === entry ? bonus : each.bonus })),
    };
  },
});

export const setFigure = characterAction({
  key: 'set-figure',
  label: 'Set the level, experience, actions or health',
  verbs: ['set'],
  ...correcting,
  input({ scene, character: { sheet }, characterId }, ask) {
    const { settings } = scene.campaign;
    const figure = (value: string, label: string, now: number, min: number, max: number) => ({
      value,
      label,
      now,
      min,
      max,
    });
    const { value, now, min, max } = ask.oneOf('figure', 'What', [
      figure('level', 'Level', sheet.level, 1, Math.max(sheet.level, settings.figures.highestLevel)),
      figure('experience', 'Experience', sheet.experience, 0, MOST_EXPERIENCE),
      figure('attacksPerMelee', 'Actions a melee', attacksOf(sheet, settings), 1, FIGURE_RANGES.trainedAttacks[2]),
      figure('maxHitPoints', 'Full hit points', sheet.hitPoints.max, 1, LIMITS.amount),
      figure('maxSdc', 'Full SDC', sheet.sdc.max, 0, LIMITS.amount),
      figure('hitPoints', 'Hit points', sheet.hitPoints.current, -LIMITS.amount, sheet.hitPoints.max),
      figure('sdc', 'SDC', sheet.sdc.current, 0, sheet.sdc.max),
    ]);
    return { characterId, [value]: ask.number('amount', 'To', { min, max, default: now, stated: true }) };
  },
});

export const setShots = characterAction({
  key: 'set-shots',
  label: 'Set the shots in a gun',
  verbs: ['set shots'],
  ...correcting,
  offered: (situation) => correcting.offered(situation) && gunsIn(situation).length > 0,
  input(situation, ask) {
    const { value: weaponId, loaded, magazine } = ask.oneOf('gun', 'Gun', gunsIn(situation), { word: 'in' });
    const shots = ask.number('amount', 'Shots', { min: 0, max: magazine, default: loaded, stated: true });
    return { characterId: situation.characterId, weaponChanges: [{ weaponId, loaded: shots }] };
  },
});
