import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { constants, keyed } from '../../../kernel/graphql/declare/questions';
import { groupBy } from '../../../kernel/rules/grouping';
import { refuse } from '../../../kernel/rules/refusal';
import { readsSheet } from '../../../kernel/rules/secrets/sight';
import { counted } from '../../../kernel/rules/text/wording';
import { handleBattleDiceItem } from '../commands/characters';
import { giveBattleDiceItems } from '../commands/giving';
import { castBattleDiceSpell, improveBattleDiceSpell } from '../commands/magic';
import { repairBattleDiceItem } from '../commands/repair';
import { clumpBattleDice, trainBattleDiceSkill } from '../commands/training';
import { entryFor } from '../rules/campaign/catalog';
import type { Item, Skill } from '../rules/character/sheet';
import { castingTier } from '../rules/skills/magic';
import { termsOfLesson } from '../rules/skills/training';
import type { BattleDice } from '../rules/types';
import { quoteCheck, skillsOf } from './checks';
import { askSpell, askSpellPoints, inPlay, ITEM_USES, itemChoices } from './questions';

type Acting = AsCharacter<BattleDice>;

const atLeisure = ({ character }: Acting) => character.encounter === null;

/** The others whose sheets the caller reads. */
const companionsOf = async (situation: Acting) =>
  (await inPlay(situation)).filter(
    ({ character }) => character !== situation.character && readsSheet(situation.scene.sight, character.id),
  );

export const HANDLINGS = ITEM_USES.map(({ key, how, among, ...words }) =>
  characterAction({
    ...words,
    key: `${key}-at-leisure`,
    group: 'Items',
    command: handleBattleDiceItem,
    offered: (situation) => atLeisure(situation) && among(situation.character.sheet).length > 0,
    input(situation, ask) {
      const items = itemChoices(situation, among(situation.character.sheet));
      return { characterId: situation.characterId, itemId: ask.oneOf('item', 'Item', items).value, how };
    },
  }),
);

export const give = characterAction({
  key: 'give',
  label: 'Give to another',
  group: 'Items',
  // From a game master, `give` can also be an award.
  verbs: ['hand', 'give'],
  command: giveBattleDiceItems,
  offered: (situation) => atLeisure(situation) && situation.character.sheet.items.length > 0,
  async input(situation, ask) {
    const { character, characterId, idOf } = situation;
    // What is loaded goes before what is spent.
    const fullestFirst = character.sheet.items.toSorted((a, b) => b.shots - a.shots);
    const stacks = Array.from(
      groupBy(fullestFirst, ({ gear }) => gear.name),
      ([label, items]) => ({ value: label, label, aliases: [`${label}s`], items }),
    );
    const count = ask.number('quantity', 'How many', { min: 1, max: fullestFirst.length, default: 1 });
    const { label, items } = ask.oneOf('item', 'Item', stacks);
    const others = (await inPlay(situation)).filter((each) => each.character !== character);
    const recipientId = ask.oneOf('recipient', 'To', others, {
      word: 'to',
      ifNone: 'There is nobody to give it to.',
    }).value;
    if (count > items.length)
      refuse('RULE_VIOLATION', null, `${situation.scene.nameOf(character)} has only ${counted(items.length, label)}.`);
    return { characterId, recipientId, itemIds: items.slice(0, count).map(({ id }) => idOf('item', id)) };
  },
});

const isWorn = ({ state, damageTaken, absorbed }: Item) =>
  state !== 'DESTROYED' && (state !== 'WORKING' || damageTaken > 0 || absorbed.some((points) => points > 0));

export const repair = characterAction({
  key: 'repair-at-leisure',
  label: 'Repair',
  group: 'Items',
  verbs: ['repair', 'fix', 'unjam', 'overhaul'],
  command: repairBattleDiceItem,
  offered: atLeisure,
  async input(situation, ask) {
    const { character, characterId } = situation;
    const own = itemChoices(situation, character.sheet.items.filter(isWorn)).map((each) => ({
      ...each,
      ownerId: null,
    }));
    const theirs = (await companionsOf(situation)).flatMap((owner) =>
      itemChoices(situation, owner.character.sheet.items.filter(isWorn)).map((each) => ({
        ...each,
        label: `${each.label} of ${owner.label}`,
        ownerId: owner.value,
      })),
    );
    const { value, ownerId } = ask.oneOf('item', 'Item', [...own, ...theirs], { ifNone: 'Nothing needs repair.' });
    return { characterId, itemId: value, ownerId };
  },
});

export const cast = characterAction({
  key: 'cast-at-leisure',
  label: 'Cast a spell',
  group: 'Magic',
  verbs: ['cast', 'use'],
  command: castBattleDiceSpell,
  offered: (situation) => atLeisure(situation) && situation.character.sheet.spells.length > 0,
  async input(situation, ask) {
    const { character, characterId } = situation;
    const spell = askSpell(ask, character.sheet.spells);
    const everyone = (await inPlay(situation)).map((each) =>
      each.character === character ? { ...each, aliases: ['me', 'myself'] } : each,
    );
    const others = everyone.filter((each) => each.character !== character);
    const target = spell.damageType
      ? ask.oneOf('target', 'Target', others, { word: 'at', ifNone: 'There is nobody to cast it at.' })
      : ask.oneOf('target', 'Target', everyone, { word: 'on', default: characterId });
    return { characterId, spell: spell.key, targetId: target.value, actionPoints: askSpellPoints(ask, spell) };
  },
  quote(situation, input, view) {
    const { spells, recentCasts } = situation.character.sheet;
    const spell = spells.find(({ key }) => key === input.spell);
    return spell ? quoteCheck(situation, { attribute: 'will', tier: castingTier(spell, recentCasts) }, view) : null;
  },
});

const improvable = ({ character }: Acting) => character.sheet.spells.filter(({ improvements }) => improvements > 0);

export const improve = characterAction({
  key: 'improve-spell',
  label: 'Improve a spell',
  group: 'Learning',
  verbs: ['improve'],
  command: improveBattleDiceSpell,
  offered: (situation) => improvable(situation).length > 0,
  input: (situation, ask) => ({
    characterId: situation.characterId,
    spell: askSpell(ask, improvable(situation)).key,
    how: ask.oneOf('how', 'Improvement', constants(['EASIER', 'QUICKER'] as const)).value,
  }),
});

const ALONE = { value: 'nobody', label: 'Nobody' };
const STRANGER = { value: 'stranger', label: 'A hired teacher' };

export const train = characterAction({
  key: 'train',
  label: 'Train a skill',
  group: 'Learning',
  verbs: ['train', 'learn', 'study', 'practice'],
  command: trainBattleDiceSkill,
  offered: atLeisure,
  async input(situation, ask) {
    const { scene, character, characterId } = situation;
    const { entry } = ask.oneOf('skill', 'Skill', skillsOf(situation));
    const teachers = [ALONE, ...(scene.sight.gameMaster ? [STRANGER] : []), ...(await companionsOf(situation))];
    const { value } = ask.oneOf('teacher', 'Teacher', teachers, { word: 'with', default: ALONE.value });
    const [alone, hired] = [value === ALONE.value, value === STRANGER.value];
    const teacherRank = hired
      ? ask.number('rank', 'The teacher’s rank', { word: 'rank', min: 1, max: 100, default: 5 })
      : null;
    const method = alone ? 'ALONE' : ask.flag('class', 'In a class', ['class']) ? 'CLASS' : 'TEACHER';
    const { left, wanting } = termsOfLesson(character.sheet, entry, method);
    const usual = Math.min(wanting, Math.max(1, left));
    const learningPoints = ask.number('points', 'Learning points', { min: 0, max: 1_000, default: usual });
    const teacherId = alone || hired ? null : value;
    return { characterId, skill: entry.key, learningPoints, method, teacherId, teacherRank } as const;
  },
  quote({ scene, character }, { skill: key, method, learningPoints }) {
    const { skill, left, wanting } = termsOfLesson(
      character.sheet,
      entryFor(scene, 'skills', key, 'skill'),
      method ?? 'ALONE',
    );
    return `${learningPoints} of ${counted(left, 'learning point')}; rank ${skill.rank + 1} takes ${wanting}`;
  },
});

/** The sizes of which a pool has more than one die. */
const pairsIn = ({ dice }: Skill) => [...new Set(dice.filter((sides, index) => dice.indexOf(sides) < index))];
const clumpable = ({ character }: Acting) => character.sheet.skills.filter((skill) => pairsIn(skill).length > 0);

export const clump = characterAction({
  key: 'clump',
  label: 'Clump dice',
  group: 'Learning',
  verbs: ['clump'],
  warning: 'The smaller dice are gone for good, and one die of the next size takes their place.',
  command: clumpBattleDice,
  offered: (situation) => atLeisure(situation) && clumpable(situation).length > 0,
  input(situation, ask) {
    const { entry } = ask.oneOf('skill', 'Skill', keyed(clumpable(situation)));
    const dice = pairsIn(entry).map((sides) => ({ value: String(sides), label: `d${sides}`, sides }));
    return { characterId: situation.characterId, skill: entry.key, sides: ask.oneOf('die', 'Dice', dice).sides };
  },
});
