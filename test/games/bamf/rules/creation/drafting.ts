import { createCharacter } from '../../../../../api/games/bamf/rules/character/creation';
import { configureCampaign } from '../../../../../api/games/bamf/rules/creation/configure';
import { GAME_MASTER, newScene, PLAYER } from '../../../../support/rules/scene';

export const ABILITIES = ['strength', 'agility', 'endurance', 'comeliness', 'intelligence', 'wisdom'].concat([
  'willpower',
  'charisma',
  'power',
  'control',
  'resistance',
  'purity',
]);
export const scores = (values) => Object.entries(values).map(([ability, score]) => ({ ability, score }));
export const skills = (values) => Object.entries(values).map(([skill, rating]) => ({ skill, rating }));
export const best = (...names) => names.map((skill) => ({ skill }));
export const abilities = (...names) => names.map((specialAbility) => ({ specialAbility }));
export const scoresOf = ({ sheet }) => Object.fromEntries(sheet.scores.map(({ key, score }) => [key, score]));
export const skillsOf = ({ sheet }) => Object.fromEntries(sheet.skills.map(({ name, rating }) => [name, rating]));
export const namesOf = (list) => list.map(({ name }) => name);

/** A new one for each test, as its player sees it. */
export let scene;
beforeEach(() => {
  scene = newScene().as(PLAYER);
});
export const draft = (choices = {}) =>
  createCharacter(scene, { name: 'Adequis', player: PLAYER.id, visibility: 'TABLE', alias: null }, choices);
export const report = (character, viewer = PLAYER) => scene.sheet(character, viewer).draft;
export const faults = (character, viewer = PLAYER) => report(character, viewer).faults.map(({ message }) => message);
export const allow = (creation) => configureCampaign(scene, { creation });
export function asGameMaster(deed) {
  scene.as(GAME_MASTER);
  deed();
  scene.as(PLAYER);
}
