import { characterAction } from '../../../kernel/graphql/declare/action';
import { capitalized, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { refuse } from '../../../kernel/rules/refusal';
import { overrideBattleDiceSheet } from '../commands/characters';
import { figuresOf } from '../rules/campaign/catalog';
import { fullHitPoints, type ItemState, scoreOf } from '../rules/character/sheet';
import { CHANNELS, DIE_SIZES, SIZES, TIERS } from '../rules/scales';
import { MOST_DICE, poolText } from '../rules/skills/pool';
import { itemChoices } from './questions';

// A game master sets the exact figures of one character. Each form opens with them as they are.

const overriding = { group: 'Sheets', command: overrideBattleDiceSheet };
const ITEM_STATES = constants<ItemState>(['WORKING', 'JAMMED', 'DISABLED', 'FROZEN', 'BROKEN', 'DESTROYED']);

export const setCondition = characterAction({
  ...overriding,
  key: 'set-condition',
  label: 'Set wounds and fatigue',
  verbs: ['condition'],
  offered: ({ character }) => !character.draft,
  input({ scene, character: { sheet }, characterId }, ask) {
    const left = (word: string, label: string, min: number, max: number, lost: number) =>
      ask.number(word, label, { word, min, max, default: max - lost });
    const body = scoreOf(sheet, 'body');
    const hitPoints = left('hp', 'Hit points', -10_000, fullHitPoints(sheet, figuresOf(scene)), sheet.hitPointsLost);
    const bodyPoints = left('body', 'Body', 0, body, sheet.bodyLost);
    const fatigue = ask.number('fatigue', 'Fatigue', { word: 'fatigue', min: 0, max: 100, default: sheet.fatigue });
    const tier = ask.oneOf('tier', 'Next fatigue check', constants(TIERS), { default: sheet.fatigueTier }).value;
    // Setting these two starts counts afresh: of damage toward the next Body, and of rest.
    return {
      characterId,
      hitPoints,
      fatigue,
      bodyPoints: bodyPoints === body - sheet.bodyLost ? null : bodyPoints,
      fatigueTier: tier === sheet.fatigueTier ? null : tier,
    };
  },
});

export const setPool = characterAction({
  ...overriding,
  key: 'set-pool',
  label: 'Set a skill’s dice',
  verbs: ['pool'],
  offered: ({ character }) => !character.draft,
  input({ character: { sheet }, characterId }, ask) {
    const { entry } = ask.oneOf('skill', 'Skill', keyed(sheet.skills.filter(({ rank }) => rank > 0)));
    const dice = DIE_SIZES.toReversed().flatMap((sides) => {
      const word = `d${sides}s`;
      const held = entry.dice.filter((each) => each === sides).length;
      const count = ask.number(word, `How many d${sides}`, { word, min: 0, max: MOST_DICE, default: held });
      return Array<number>(count).fill(sides);
    });
    const penalty = { word: 'penalty', min: 0, max: 10_000, default: entry.forgotten };
    const forgotten = ask.number('penalty', 'Penalty for disuse', penalty);
    if (dice.length === 0 || dice.length > MOST_DICE)
      refuse('RULE_VIOLATION', null, `A skill has from 1 to ${MOST_DICE} dice.`);
    return { characterId, skills: [{ skill: entry.key, dice, forgotten }] };
  },
  quote: (_, { skills }) => `rolls ${poolText(skills?.[0]?.dice ?? [])}`,
});

export const setItem = characterAction({
  ...overriding,
  key: 'set-item',
  label: 'Set an item’s state',
  verbs: ['mark'],
  offered: ({ character }) => !character.draft && character.sheet.items.length > 0,
  input(situation, ask) {
    const { value: itemId, item } = ask.oneOf('item', 'Item', itemChoices(situation, situation.character.sheet.items));
    const { weapon, energyCapacity, fuelCapacity } = item.gear;
    const state = ask.oneOf('state', 'State', ITEM_STATES, { word: 'as', default: item.state }).value;
    const level = (word: 'shots' | 'energy' | 'fuel', max: number) =>
      max > 0 ? ask.number(word, capitalized(word), { word, min: 0, max, default: item[word] }) : null;
    const levels = {
      shots: level('shots', weapon?.magazine ?? 0),
      energy: level('energy', energyCapacity),
      fuel: level('fuel', fuelCapacity),
    };
    return { characterId: situation.characterId, items: [{ itemId, state, ...levels }] };
  },
});

export const restoreItem = characterAction({
  ...overriding,
  key: 'restore-item',
  label: 'Make an item as good as new',
  verbs: ['restore', 'refuel'],
  offered: ({ character }) => !character.draft && character.sheet.items.length > 0,
  input(situation, ask) {
    const itemId = ask.oneOf('item', 'Item', itemChoices(situation, situation.character.sheet.items)).value;
    return { characterId: situation.characterId, items: [{ itemId, restore: true }] };
  },
});

const NATURES = [
  { value: 'living', label: 'Living' },
  { value: 'machine', label: 'Machine' },
];

export const setBuild = characterAction({
  ...overriding,
  key: 'set-build',
  label: 'Set size, nature and senses',
  verbs: ['reshape'],
  offered: ({ character }) => !character.draft,
  input: ({ character: { sheet }, characterId }, ask) => ({
    characterId,
    size: ask.oneOf('size', 'Size', constants(SIZES), { default: sheet.size }).value,
    living: ask.oneOf('nature', 'Nature', NATURES, { default: sheet.living ? 'living' : 'machine' }).value === 'living',
    trainedSenses: ask
      .someOf('senses', 'Tracks without a sensor by', constants(CHANNELS), {
        word: 'sensing',
        default: sheet.trainedSenses,
      })
      .map(({ value }) => value),
  }),
});
