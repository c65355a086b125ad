import { NEW_CHARACTER } from '../../../features/characters/new-character';
import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { keyed } from '../../../kernel/graphql/declare/questions';
import { createBattleDiceCharacter, rollBattleDiceAttributes, updateBattleDiceDraft } from '../commands/characters';
import { BATTLE_DICE, figuresOf } from '../rules/campaign/catalog';
import { costOfGear } from '../rules/character/guidance';
import { scoreOf, skillOf } from '../rules/character/sheet';
import { MOST_DICE } from '../rules/skills/pool';
import type { BattleDice } from '../rules/types';
import { itemChoices, shelved } from './questions';

type Drafting = AsCharacter<BattleDice>;

const group = 'Making a character';

export const create = campaignAction({
  ...NEW_CHARACTER,
  group,
  command: createBattleDiceCharacter,
  input(situation, ask) {
    const { scene, campaignId } = situation;
    const { attributePoints, mostAttribute } = figuresOf(scene);
    const name = ask.text('name', 'Name', { example: 'Someone' });
    const attributes = shelved(situation, 'attributes');
    const score = Math.max(1, Math.min(mostAttribute, Math.floor(attributePoints / attributes.length)));
    const rolled = ask.flag('rolled', 'Rolled attributes', ['rolled']);
    const { gameMaster } = scene.sight;
    return {
      campaignId,
      name,
      attributes: rolled ? null : attributes.map(({ value }) => ({ attribute: value, score })),
      draft: (gameMaster && ask.flag('draft', 'As a draft')) || null,
      visibility: gameMaster && ask.flag('hidden', 'In secret', ['secretly']) ? ('GAME_MASTER' as const) : null,
    };
  },
});

const isDraft = ({ character }: Drafting) => character.draft !== undefined;
const step = { group, command: updateBattleDiceDraft, offered: isDraft };

export const setScore = characterAction({
  ...step,
  key: 'choose-attribute',
  label: 'Set an attribute',
  verbs: ['set'],
  input(situation, ask) {
    const { scene, character, characterId } = situation;
    const { leastAttribute, mostAttribute } = figuresOf(scene);
    const [min, max] = scene.sight.gameMaster ? [1, 100] : [leastAttribute, mostAttribute];
    const attribute = ask.oneOf('attribute', 'Attribute', shelved(situation, 'attributes')).value;
    const score = ask.number('score', 'Score', {
      min,
      max,
      default: scoreOf(character.sheet, attribute),
      stated: true,
    });
    return { characterId, attributes: [{ attribute, score }] };
  },
});

export const rollScores = characterAction({
  group,
  key: 'roll-attributes',
  label: 'Roll the attributes',
  verbs: ['roll attributes'],
  warning:
    'Each attribute becomes a roll of 3d6, better or worse. The rolls stand, and points can no longer be shared out.',
  command: rollBattleDiceAttributes,
  offered: ({ scene, character: { draft } }) => draft !== undefined && (scene.sight.gameMaster || !draft.rolled),
  input: ({ characterId }) => ({ characterId }),
});

export const chooseSkill = characterAction({
  ...step,
  key: 'choose-skill',
  label: 'Choose a skill',
  verbs: ['learn', 'set'],
  input(situation, ask) {
    const { sheet } = situation.character;
    const forSale = shelved(situation, 'skills').filter(({ value }) => value !== BATTLE_DICE);
    const skill = ask.oneOf('skill', 'Skill', forSale).value;
    const next = (skillOf(sheet, skill)?.rank ?? 0) + 1;
    const rank = ask.number('rank', 'Rank, or 0 to drop it', { min: 0, max: MOST_DICE, default: next, implied: true });
    const kept = sheet.skills.filter(({ key }) => key !== skill && key !== BATTLE_DICE);
    const skills = [...kept.map((each) => ({ skill: each.key, rank: each.rank })), { skill, rank }];
    return { characterId: situation.characterId, skills: skills.filter((each) => each.rank > 0) };
  },
});

export const chooseSpell = characterAction({
  ...step,
  key: 'choose-spell',
  label: 'Choose a spell',
  verbs: ['learn'],
  input(situation, ask) {
    const known = situation.character.sheet.spells.map(({ key }) => key);
    const others = shelved(situation, 'spells').filter(({ value }) => !known.includes(value));
    const spell = ask.oneOf('spell', 'Spell', others, { ifNone: 'There is no other spell to learn.' }).value;
    return { characterId: situation.characterId, spells: [...known, spell] };
  },
});

export const dropSpell = characterAction({
  ...step,
  key: 'drop-spell',
  label: 'Drop a spell',
  verbs: ['drop', 'forget'],
  offered: (situation) => isDraft(situation) && situation.character.sheet.spells.length > 0,
  input({ character: { sheet }, characterId }, ask) {
    const dropped = ask.oneOf('spell', 'Spell', keyed(sheet.spells)).value;
    return { characterId, spells: sheet.spells.map(({ key }) => key).filter((key) => key !== dropped) };
  },
});

export const buy = characterAction({
  ...step,
  key: 'buy',
  label: 'Buy gear',
  verbs: ['buy'],
  input(situation, ask) {
    const stock = shelved(situation, 'gear').map((each) => ({ ...each, aliases: [`${each.label}s`] }));
    const count = ask.number('quantity', 'How many', { min: 1, max: 20, default: 1 });
    const bought = Array<string>(count).fill(ask.oneOf('gear', 'Gear', stock).value);
    const owned = situation.character.sheet.items.map(({ gear }) => gear.key);
    return { characterId: situation.characterId, gear: [...owned, ...bought] };
  },
  quote(situation, { gear }) {
    const { sheet } = situation.character;
    const bought = gear?.slice(sheet.items.length) ?? [];
    const price = shelved(situation, 'gear').find(({ value }) => value === bought[0])?.entry.price ?? 0;
    return `${price * bought.length} of the ${figuresOf(situation.scene).creationFunds - costOfGear(sheet)} left to spend`;
  },
});

export const sell = characterAction({
  ...step,
  key: 'sell',
  label: 'Put gear back',
  verbs: ['sell', 'drop', 'put back'],
  offered: (situation) => isDraft(situation) && situation.character.sheet.items.length > 0,
  input(situation, ask) {
    const { items } = situation.character.sheet;
    const { item } = ask.oneOf('item', 'Item', itemChoices(situation, items));
    return {
      characterId: situation.characterId,
      gear: items.filter((each) => each !== item).map(({ gear }) => gear.key),
    };
  },
});
