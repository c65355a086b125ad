import { createCharacter } from '../../../../api/games/chaos-earth/rules/character/creation';
import { configureCampaign } from '../../../../api/games/chaos-earth/rules/configure';
import { beginMelee, closeDeclarations, declare } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { defend } from '../../../../api/games/chaos-earth/rules/melee/defense';
import { startEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { Melee } from '../../../../api/games/chaos-earth/rules/melee/melee';
import { takeAction } from '../../../../api/games/chaos-earth/rules/melee/turns';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { newScene } from '../../../support/rules/scene';

const ATTRIBUTES = { iq: 10, me: 10, ma: 10, ps: 10, pp: 10, pe: 10, pb: 10, spd: 10 };

export const affinity = (grade, tag = 'guns') => ({ affinities: [{ tag, grade }] });
/** WP bonus +2. */
export const SKILLED = { level: 6, proficiencies: ['Handguns', 'Rifles'] };

/** A Chaos Earth scene. A `person` is level 1 with 10 in every attribute, 20 SDC, 30 hit points, 4 actions and a pistol. */
export function newSquad(configuration = undefined) {
  const scene = newScene({ system: chaosEarth });
  if (configuration) configureCampaign(scene, configuration);
  function person(name, { player = name, visibility = 'TABLE', attributes = {}, ...making } = {}) {
    return createCharacter(
      scene,
      { name, player, visibility, alias: null },
      { maxHitPoints: 30, weapons: ['Pistol'], ...making, attributes: { ...ATTRIBUTES, ...attributes } },
    );
  }
  return { scene, person };
}

/** Ana and Bo, and any others, each a side of its own, with declarations open. They roll 20, 13 and 6 for initiative. */
export function newFight(makings = {}, { configuration = undefined, initiative = [20, 13, 6] } = {}) {
  const { scene, person } = newSquad(configuration);
  const characters = Object.entries({ Ana: {}, Bo: {}, ...makings }).map(([name, making]) => person(name, making));
  const entrants = characters.map((character) => ({ character, side: character.name, zone: null }));
  const melee = new Melee(scene, startEncounter(scene, 'Checkpoint', entrants));
  scene.willRoll(...characters.map((_, index) => ({ INITIATIVE: initiative[index] })));
  beginMelee(melee);
  const [ana, bo, cy] = melee.participants;
  return {
    scene,
    person,
    melee,
    ana,
    bo,
    cy,
    /** Declares a plan for each in turn, and closes declarations. */
    plan(...plans) {
      plans.forEach((actions, index) => declare(melee, melee.participants[index], actions));
      closeDeclarations(melee);
    },
    /** Whoever is up acts, with these dice. Returns their name. */
    act(dice = {}, detail = {}) {
      const actor = melee.nextUp;
      scene.willRoll(dice);
      takeAction(melee, actor, detail);
      return actor.character.name;
    },
    answer(defense, dice = {}, rerollWithGem = false) {
      scene.willRoll(dice);
      defend(melee, melee.get(melee.fight.hits[0].defender), defense, rerollWithGem);
    },
  };
}

const weaponOf = ({ character }, index) => character.sheet.weapons[index]?.id ?? null;

export const shot = (shooter, target, mode = 'SINGLE', more = {}) => ({
  kind: 'SHOOT',
  weapon: weaponOf(shooter, 0),
  offHand: mode === 'TWO_WEAPONS' ? weaponOf(shooter, 1) : null,
  mode,
  target: target?.fighter.combatant ?? null,
  location: null,
  ...more,
});
export const punch = (target) => ({ kind: 'STRIKE', weapon: null, target: target.fighter.combatant });
export const reload = (shooter) => ({ kind: 'RELOAD', weapon: weaponOf(shooter, 0) });
export const RUN = { kind: 'OTHER', description: 'Runs for cover.' };
export const FLEE = { kind: 'FLEE' };
export const MISS = { ATTACK: 1 };
export const times = (count, action) => Array(count).fill(action);
