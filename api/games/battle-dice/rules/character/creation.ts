import { addCharacter, type Identity } from '../../../../kernel/rules/characters';
import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { objectToNewFaults, refuseSecondRoll, requireDraft } from '../../../../kernel/rules/drafts';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import type { Named } from '../../../../kernel/rules/text/names';
import { listed } from '../../../../kernel/rules/text/wording';
import { BATTLE_DICE, entryFor, figuresOf, shelfOf } from '../campaign/catalog';
import type { Entries, Shelf, Spell } from '../campaign/entries';
import { newSkill } from '../skills/training';
import type { DiceCharacter, DiceScene, Given } from '../types';
import { faultsOf, missingAttributes } from './guidance';
import { giveItem } from './items';
import { type KnownSpell, scoreOf, setScore, type Sheet } from './sheet';

export interface Score {
  attribute: string;
  score: number;
}

export type Making = Given<{
  attributes: Score[];
  skills: { skill: string; rank: number }[];
  spells: string[];
  gear: string[];
}>;

export const blankSheet = (): Sheet => ({
  attributes: [],
  size: 'MEDIUM',
  living: true,
  trainedSenses: [],
  skills: [],
  spells: [],
  items: [],
  hitPointsLost: 0,
  bodyLost: 0,
  bodyRemainder: 0,
  fatigue: 0,
  fatigueTier: 'VERY_EASY',
  restedSeconds: 0,
  recentCasts: 0,
  learningSpent: 0,
  fire: null,
  cold: null,
  water: 0,
  wetSeconds: 0,
  glue: 0,
});

export const learned = (spell: Spell): KnownSpell => ({ ...spell, ease: 0, improvements: 0 });

/** Puts each list that is given in the place of the sheet's own. */
function choose(scene: DiceScene, sheet: Sheet, making: Making, objections: Objections): void {
  function chosen<Name extends Shelf, Choice>(
    shelf: Name,
    choices: Choice[] | null | undefined,
    nameOf: (choice: Choice) => string,
    path = '',
  ): [Entries[Name], Choice][] {
    const found: [Entries[Name], Choice][] = [];
    choices?.forEach((choice, index) => {
      const field = `${shelf}.${index}${path}`;
      const entry = objections.attempt(() => entryFor(scene, shelf, nameOf(choice), field));
      if (entry && shelf !== 'gear' && found.some(([{ key }]) => key === entry.key))
        objections.add('BAD_USER_INPUT', field, `${entry.name} is listed twice.`);
      else if (entry) found.push([entry, choice]);
    });
    return found;
  }

  for (const [{ key }, { score }] of chosen('attributes', making.attributes, (each) => each.attribute, '.attribute'))
    setScore(sheet, key, score);
  if (making.skills) {
    const skills = chosen('skills', making.skills, (each) => each.skill, '.skill');
    if (!scene.sight.gameMaster && skills.some(([{ key }]) => key === BATTLE_DICE))
      objections.add('RULE_VIOLATION', 'skills', 'Battle Dice start from Wit, Luck and Dexterity, and are not bought.');
    sheet.skills = skills.map(([skill, { rank }]) => newSkill(skill, rank));
  }
  if (making.spells) sheet.spells = chosen('spells', making.spells, (name) => name).map(([spell]) => learned(spell));
  if (making.gear) sheet.items = [];
  for (const [gear] of chosen('gear', making.gear, (name) => name)) giveItem(scene, sheet, gear);
}

export function giveBattleDice(scene: DiceScene, sheet: Sheet): void {
  if (sheet.skills.some(({ key }) => key === BATTLE_DICE)) return;
  const mean = Math.floor(sum(['wit', 'luck', 'dexterity'].map((key) => scoreOf(sheet, key))) / 3);
  const count = Math.max(1, Math.round(mean / figuresOf(scene).pointsPerBattleDie));
  sheet.skills.unshift(newSkill(entryFor(scene, 'skills', BATTLE_DICE, 'skills'), count));
}

const THEY_STAND = 'The attributes have been rolled, and they stand.';
const wasRolled = ({ draft }: DiceCharacter) => draft?.rolled;

function rollScores(scene: DiceScene, character: DiceCharacter, attributes: readonly Named[]): void {
  const secrets = [{ kind: 'sheet', id: character.id } as const];
  const rolls = attributes.map(({ key, name }) => {
    const thrown = scene.roll('ABILITY_SCORE', 3, 6, { by: character.id, secrets });
    setScore(character.sheet, key, sum(thrown.faces));
    return explain(thrown, name);
  });
  scene.emit({ type: 'ATTRIBUTES_ROLLED', actor: character.id, rolls, secrets });
  if (character.draft) character.draft.rolled = true;
}

/**
 * A player keeps to the campaign's budgets, and a game master need not. Attributes that are not given are rolled.
 * `siblings` are all the drafts of the same player.
 */
export function createCharacter(
  scene: DiceScene,
  identity: Identity,
  making: Making,
  siblings: readonly DiceCharacter[] = [],
): DiceCharacter {
  const objections = new Objections();
  const sheet = blankSheet();
  choose(scene, sheet, making, objections);
  const missing = missingAttributes(scene.campaign, sheet);
  if (!scene.sight.gameMaster) {
    if (sheet.attributes.length > 0 && missing.length > 0) {
      const lacking = listed(missing.map(({ name }) => name));
      objections.add(
        'RULE_VIOLATION',
        'attributes',
        `Give every attribute, or none to have them rolled; ${lacking} lacking.`,
      );
    }
    objectToNewFaults(objections, [], faultsOf({ sheet }, scene.campaign));
  }
  objections.throwIfAny();
  if (missing.length > 0) refuseSecondRoll(scene, siblings.find(wasRolled), 'attributes');

  const character = addCharacter(scene, identity, sheet);
  if (missing.length > 0) rollScores(scene, character, missing);
  giveBattleDice(scene, sheet);
  return character;
}

/** In the place of those that were chosen. A player rolls once. */
export function rollDraftAttributes(
  scene: DiceScene,
  character: DiceCharacter,
  siblings: readonly DiceCharacter[],
): void {
  const { sheet } = character;
  if (requireDraft(scene, character).rolled && !scene.sight.gameMaster)
    refuse('RULE_VIOLATION', 'characterId', THEY_STAND);
  refuseSecondRoll(scene, siblings.find(wasRolled), 'characterId');
  rollScores(scene, character, shelfOf(scene.campaign.settings, 'attributes'));
  sheet.skills = sheet.skills.filter(({ key }) => key !== BATTLE_DICE);
  giveBattleDice(scene, sheet);
}

export function updateDraft(scene: DiceScene, character: DiceCharacter, changes: Making): void {
  const { rolled } = requireDraft(scene, character);
  const { sheet, id } = character;
  const objections = new Objections();
  const before = faultsOf(character, scene.campaign);
  if (rolled && changes.attributes && !scene.sight.gameMaster)
    objections.add('RULE_VIOLATION', 'attributes', THEY_STAND);
  if (changes.attributes) sheet.skills = sheet.skills.filter(({ key }) => key !== BATTLE_DICE);
  choose(scene, sheet, changes, objections);
  if (!scene.sight.gameMaster) objectToNewFaults(objections, before, faultsOf(character, scene.campaign));
  objections.throwIfAny();
  giveBattleDice(scene, sheet);
  scene.emit({ type: 'DRAFT_CHANGED', actor: id, secrets: [{ kind: 'sheet', id }] });
}
