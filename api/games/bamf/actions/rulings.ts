// The game master's hand on a sheet.
import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { constants, keyed } from '../../../kernel/graphql/declare/questions';
import { WEEK } from '../../../kernel/rules/time/units';
import { relateBamfSkills, setKnackSlots } from '../commands/advancement/purchases';
import { overrideBamfSheet } from '../commands/character/override';
import { applyBamfDamage } from '../commands/combat/damage';
import { addBamfEffect } from '../commands/effects';
import { MOST_KNACK_SLOTS } from '../rules/advancement/knacks';
import type { Sheet } from '../rules/character/sheet';
import { deepHitPoints, surfaceHitPoints, tal } from '../rules/character/vitals';
import type { Bamf } from '../rules/types';
import {
  askAmount,
  askCharacter,
  askGroup,
  askOptional,
  askText,
  charactersInPlay,
  everySkill,
  isAtLeisure,
  scoreChoices,
} from './choices';
const group = 'Rulings';

const HAZARDS = constants(['POISON', 'GAS', 'AGING'] as const);

export const damage = campaignAction({
  key: 'damage',
  label: 'Deal damage',
  group,
  verbs: ['damage', 'hurt'],
  command: applyBamfDamage,
  input: async (situation, ask) => ({
    damage: askAmount(ask, 'Damage'),
    characterIds: askGroup(ask, await charactersInPlay(situation), 'to'),
    only: askOptional(ask, 'kind', 'Kind', constants(['SURFACE', 'DEEP', 'STUN'] as const), { without: 'Usual' })
      ?.value,
    hazard: askOptional(ask, 'hazard', 'Hazard', HAZARDS)?.value,
    ignoresArmor: ask.flag('past-armor', 'Past armor', ['ignoring armor']) || null,
    cause: askText(ask, 'cause', 'Cause', 'from'),
  }),
});

export const afflict = campaignAction({
  key: 'add-effect',
  label: 'Add an effect',
  group,
  verbs: ['afflict', 'affect'],
  command: addBamfEffect,
  async input(situation, ask) {
    const change = (key: string, label: string, most: number) =>
      ask.number(key, label, { min: -most, max: most, default: 0, word: key });
    return {
      characterId: (await askCharacter(situation, ask)).value,
      seconds:
        ask.number('seconds', 'Seconds, or 0 until ended', { min: 0, max: WEEK, default: 0, word: 'seconds' }) || null,
      soak: ask.number('soak', 'Soak', { min: 0, max: 1_000, default: 0, word: 'soak' }),
      evasion: change('evasion', 'Evasion', 10),
      combatSpeed: change('speed', 'Combat speed', 100),
      rollPenalty: change('penalty', 'Penalty on rolls', 100),
      helpless: ask.flag('helpless', 'Helpless'),
      name: ask.text('name', 'What it is', { word: 'with', example: 'Fever' }),
    };
  },
});

/** A monster's own figures, or a person's travels. */
function talliesOf({ creature, travels }: Sheet) {
  const tally = (value: string, label: string, min: number, now: number, set: (to: number) => object) => ({
    value,
    label,
    range: { min, max: Math.max(100, now), default: now },
    set,
  });
  return creature
    ? [
        tally('attacks', 'Attacks', 1, creature.attacks, (attacks) => ({ creature: { attacks } })),
        tally('speed', 'Combat speed', 0, creature.combatSpeed, (combatSpeed) => ({ creature: { combatSpeed } })),
        tally('soak', 'Soak', 0, creature.soak - creature.wear, (armorSoak) => ({ armorSoak })),
      ]
    : [
        tally('trips', 'Trips between worlds', 0, travels.trips, (trips) => ({ travels: { trips } })),
        tally('calls', 'Answered calls', 0, travels.calls, (calls) => ({ travels: { calls } })),
      ];
}

/** What can be set to a number: the pools and tallies, and then the scores and skills. */
function figuresOf(situation: AsCharacter<Bamf>) {
  const { sheet } = situation.character;
  const pools = [
    ['surfaceHitPoints', 'surface', 'Surface hit points', surfaceHitPoints(sheet)],
    ['deepHitPoints', 'deep', 'Deep hit points', deepHitPoints(sheet)],
    ['tal', 'tal', 'TAL', tal(sheet)],
  ] as const;
  const rated = { min: 1, max: 100 };
  return [
    ...pools.flatMap(([field, value, label, pool]) =>
      pool
        ? { value, label, range: { min: 0, max: pool.max, default: pool.max }, set: (to: number) => ({ [field]: to }) }
        : [],
    ),
    ...talliesOf(sheet),
    ...scoreChoices(situation).map(({ value, label }) => ({
      value,
      label,
      range: { ...rated, default: sheet.scores.find(({ key }) => key === value)?.score ?? 50 },
      set: (score: number) => ({ abilityScores: [{ ability: value, score }] }),
    })),
    ...everySkill(situation).map(({ value, label }) => ({
      value,
      label,
      range: { ...rated, default: sheet.skills.find(({ key }) => key === value)?.rating ?? 50 },
      set: (rating: number) => ({ skills: [{ skill: value, rating }] }),
    })),
    ...keyed(sheet.specialAbilities).map(({ value, label, entry }) => ({
      value: `special/${value}`,
      label,
      range: { ...rated, default: entry.rating },
      set: (rating: number) => ({ specialAbilities: [{ specialAbility: value, rating }] }),
    })),
  ];
}

export const setFigure = characterAction({
  key: 'set-figure',
  label: 'Set a figure on the sheet',
  group,
  verbs: ['set'],
  command: overrideBamfSheet,
  input(situation, ask) {
    const { range, set } = ask.oneOf('figure', 'Figure', figuresOf(situation));
    return { characterId: situation.characterId, ...set(ask.number('to', 'To', { ...range, stated: true })) };
  },
});

export const heal = campaignAction({
  key: 'heal',
  label: 'Heal in full',
  group,
  verbs: ['heal', 'revive'],
  command: overrideBamfSheet,
  async input(situation, ask) {
    const { value: characterId, character } = await askCharacter(situation, ask);
    return {
      characterId,
      surfaceHitPoints: surfaceHitPoints(character.sheet)?.max,
      deepHitPoints: deepHitPoints(character.sheet)?.max,
      condition: { state: 'CONSCIOUS' as const },
    };
  },
});

export const setSlots = characterAction({
  key: 'set-knack-slots',
  label: 'Set knack slots',
  group,
  verbs: ['set knack slots'],
  command: setKnackSlots,
  offered: (situation) => isAtLeisure(situation) && !situation.character.extra,
  input: ({ character, characterId }, ask) => ({
    characterId,
    knackSlots: ask.number('slots', 'Slots', {
      min: 0,
      max: MOST_KNACK_SLOTS,
      default: character.sheet.knackSlots + 1,
      stated: true,
    }),
  }),
});

export const relate = characterAction({
  key: 'relate-skills',
  label: 'Rule on related skills',
  group,
  verbs: ['relate'],
  command: relateBamfSkills,
  offered: (situation) => isAtLeisure(situation) && situation.character.sheet.skills.length > 0,
  input(situation, ask) {
    const otherSkill = ask.oneOf('skill', 'Skill', keyed(situation.character.sheet.skills)).value;
    const others = everySkill(situation).filter(({ value }) => value !== otherSkill);
    const skill = ask.oneOf('other-skill', 'Other skill', others, { word: 'to' }).value;
    return {
      characterId: situation.characterId,
      skill,
      otherSkill,
      related: !ask.flag('unrelated', 'Unrelated', ['not']),
    };
  },
});
