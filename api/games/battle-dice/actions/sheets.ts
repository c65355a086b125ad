import { campaignAction, type CharacterChoice, encounterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { applyBattleDiceDamage, overrideBattleDiceSheet } from '../commands/characters';
import { figuresOf, TORSO } from '../rules/campaign/catalog';
import type { DamageType } from '../rules/campaign/gear';
import { fullHitPoints, scoreOf, skillOf } from '../rules/character/sheet';
import { MOST_DICE } from '../rules/skills/pool';
import type { BattleDice } from '../rules/types';
import { type Anywhere, inNoFight, inPlay, itemChoices, shelved } from './questions';

// What a game master does to a sheet.

const ifNone = 'There is nobody in play.';
const DAMAGE_TYPES = constants<DamageType>([
  'BLUDGEONING',
  'PIERCING',
  'SLASHING',
  'FIRE',
  'FREEZING',
  'WATER',
  'GLUE',
  'IONIZATION',
  'LIGHT',
  'SONIC',
  'LASER',
  'BLAST',
]);

function askDamage(situation: Anywhere, ask: Ask, victims: readonly CharacterChoice<BattleDice>[]) {
  const { character } = ask.oneOf('target', 'Who', victims, { ifNone: 'There is nobody here to harm.' });
  const damage = ask.number('amount', 'Damage', { min: 1, max: 10_000, default: 1, stated: true });
  const damageType = ask.oneOf('type', 'Kind', DAMAGE_TYPES, { default: 'BLUDGEONING' }).value;
  const max = damageType === 'FIRE' ? 6 : damageType === 'FREEZING' ? 7 : 1;
  return {
    characterId: situation.idOf('character', character.id),
    damage,
    damageType,
    intensity: max > 1 ? ask.number('intensity', 'Intensity', { word: 'intensity', min: 1, max, default: 1 }) : null,
    part: ask.oneOf('part', 'Body part', shelved(situation, 'bodyParts'), { word: 'in', default: TORSO }).value,
    armorPiercing: ask.flag('piercing', 'Through armor'),
  };
}

const harming = { label: 'Deal damage', verbs: ['damage', 'hurt'], command: applyBattleDiceDamage } as const;

export const damage = encounterAction({
  ...harming,
  key: 'damage',
  group: 'Running the fight',
  input: (situation, ask) => askDamage(situation, ask, situation.combatants),
});

export const damageAtLeisure = campaignAction({
  ...harming,
  key: 'damage-at-leisure',
  group: 'Sheets',
  input: async (situation, ask) => askDamage(situation, ask, await inNoFight(situation)),
});

const overriding = { group: 'Sheets', command: overrideBattleDiceSheet };

async function askWho(situation: Anywhere, ask: Ask, word?: string) {
  const { value, character } = ask.oneOf('character', 'Who', await inPlay(situation), {
    ifNone,
    ...(word && { word }),
  });
  return { characterId: value, sheet: character.sheet };
}

export const award = campaignAction({
  ...overriding,
  key: 'award',
  label: 'Award gear or a spell',
  group: 'Rewards',
  verbs: ['award', 'give', 'grant'],
  async input(situation, ask) {
    const prizes = (['gear', 'spells'] as const).flatMap((shelf) =>
      shelved(situation, shelf).map(({ value, label }) => ({
        value: `${shelf} ${value}`,
        label,
        aliases: [`${label}s`],
        shelf,
        key: value,
      })),
    );
    const { shelf, key } = ask.oneOf('prize', 'Gear or spell', prizes);
    const count = shelf === 'gear' ? ask.number('quantity', 'How many', { min: 1, max: 20, default: 1 }) : 1;
    const { characterId } = await askWho(situation, ask, 'to');
    return shelf === 'gear'
      ? { characterId, addGear: Array<string>(count).fill(key) }
      : { characterId, addSpells: [key] };
  },
});

export const takeAway = campaignAction({
  ...overriding,
  key: 'take-away',
  label: 'Take away gear or a spell',
  verbs: ['take away', 'take', 'confiscate'],
  async input(situation, ask) {
    const { characterId, sheet } = await askWho(situation, ask, 'from');
    const belongings = [...itemChoices(situation, sheet.items), ...keyed(sheet.spells)];
    const taken = ask.oneOf('what', 'Gear or spell', belongings, { ifNone: 'There is nothing to take.' });
    return 'item' in taken
      ? { characterId, items: [{ itemId: taken.value, remove: true }] }
      : { characterId, removeSpells: [taken.value] };
  },
});

export const heal = campaignAction({
  ...overriding,
  key: 'heal',
  label: 'Restore hit points',
  verbs: ['heal'],
  async input(situation, ask) {
    const { characterId, sheet } = await askWho(situation, ask);
    const lost = sheet.hitPointsLost;
    const amount = ask.number('amount', 'Hit points', { min: 0, max: 100_000, default: lost });
    const hitPoints = fullHitPoints(sheet, figuresOf(situation.scene)) - Math.max(0, lost - amount);
    const wholly = ask.flag('wholly', 'Cure everything else too', ['wholly', 'fully', 'body and all']);
    return { characterId, hitPoints, ...(wholly && { bodyPoints: scoreOf(sheet, 'body'), fatigue: 0, cleanse: true }) };
  },
});

export const setAttribute = campaignAction({
  ...overriding,
  key: 'set-attribute',
  label: 'Set an attribute',
  verbs: ['set'],
  async input(situation, ask) {
    const attribute = ask.oneOf('attribute', 'Attribute', shelved(situation, 'attributes')).value;
    const { characterId, sheet } = await askWho(situation, ask, 'of');
    const score = ask.number('score', 'Score', { min: 1, max: 100, default: scoreOf(sheet, attribute), stated: true });
    return { characterId, attributes: [{ attribute, score }] };
  },
});

export const setSkill = campaignAction({
  ...overriding,
  key: 'set-skill',
  label: 'Set a skill’s rank',
  verbs: ['set'],
  async input(situation, ask) {
    const skill = ask.oneOf('skill', 'Skill', shelved(situation, 'skills')).value;
    const { characterId, sheet } = await askWho(situation, ask, 'of');
    const usual = skillOf(sheet, skill)?.rank ?? 1;
    const rank = ask.number('rank', 'Rank', { min: 0, max: MOST_DICE, default: usual, stated: true });
    return { characterId, skills: [{ skill, rank }] };
  },
});
