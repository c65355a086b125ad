import { updateSheet } from '../../../../api/games/chaos-earth/rules/character/creation';
import { awardGems, giveGems, spendGems } from '../../../../api/games/chaos-earth/rules/gems/gems';
import { declare, waiveLateness } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { defend } from '../../../../api/games/chaos-earth/rules/melee/defense';
import { advance, deciding, resumeAround } from '../../../../api/games/chaos-earth/rules/melee/flow';
import { joinEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { replan, takeAction } from '../../../../api/games/chaos-earth/rules/melee/turns';
import { reloadAtLeisure } from '../../../../api/games/chaos-earth/rules/shots/reloading';
import { checkSkill, rollLuck } from '../../../../api/games/chaos-earth/rules/skills/check';
import { rollPerception, setWatch } from '../../../../api/games/chaos-earth/rules/skills/perception';
import { newFight, RUN, shot, times } from './squad';

// With PE 10, a character is down from 0 hit points and dead below -10.
const STATES = {
  fit: () => {},
  down: ({ sheet }) => (sheet.hitPoints.current = -10),
  dead: ({ sheet }) => (sheet.hitPoints.current = -11),
  archived: (character) => (character.archived = true),
  'a draft': (character) => (character.draft = { ready: false, note: null }),
};

const THREE = { Cy: {} };

/** Ana, Bo and Cy fight, and Di stands by with a gem. */
function newScene() {
  const fight = newFight(THREE, { configuration: { gemSpends: [{ name: 'Fire' }] } });
  const di = fight.person('Di');
  di.balances.GEMS = 1;
  fight.scene.dice.nextScripted = (count) => times(count, 2);
  return { ...fight, di };
}

const anaIsUp = ({ plan }) => plan([RUN], [RUN], [RUN]);
function anaIsHit({ plan, melee, bo, ana }) {
  plan([], [shot(bo, ana)], [RUN]);
  melee.scene.dice.enter([{ purpose: 'ATTACK', faces: [15] }]);
  takeAction(melee, bo, {});
}
const session = ({ di }) => ({ session: 1, everyone: [di] });

const [STANDING, LIVING, IN_PLAY] = [['fit'], ['fit', 'down'], ['fit', 'down', 'dead']];

// prettier-ignore
const DEEDS = [
  ['rolls a skill',            'Di',  STANDING, ({ scene, di }) => checkSkill(scene, di, { skill: 'Driving' })],
  ['rolls perception',         'Di',  STANDING, ({ scene, di }) => rollPerception(scene, di, { difficulty: 'EASY' })],
  ['keeps watch',              'Di',  STANDING, ({ scene, di }) => setWatch(scene, di, { paranoia: 1 })],
  ['reloads at leisure',       'Di',  STANDING, ({ scene, di }) => reloadAtLeisure(scene, di, di.sheet.weapons[0].id)],
  ['meets with luck',          'Di',  LIVING,   ({ scene, di }) => rollLuck(scene, di, 10, null)],
  ['is brought into a fight',  'Di',  LIVING,   ({ melee, di }) => joinEncounter(melee, [{ character: di, side: 'Di', zone: null }])],
  ['takes up the token',       'Di',  IN_PLAY,  ({ scene, di }) => setWatch(scene, di, { remove: true })],
  ['is awarded a gem',         'Di',  IN_PLAY,  (at) => awardGems(at.scene, [at.di], ['PRESENT'], session(at))],
  ['gives a gem',              'Di',  IN_PLAY,  ({ scene, di, bo }) => giveGems(scene, di, bo.character, { amount: 1, reason: null, session: 1 })],
  ['spends a gem',             'Di',  IN_PLAY,  ({ scene, di }) => spendGems(scene, di, 'Fire')],
  ['rolls a skill in a fight', 'Ana', STANDING, ({ scene, ana }) => checkSkill(scene, ana.character, { skill: 'Driving' })],
  ['declares',                 'Ana', STANDING, ({ melee, ana }) => declare(melee, ana, [RUN])],
  ['is excused for lateness',  'Ana', STANDING, ({ melee, ana }) => waiveLateness(melee, ana)],
  ['is made a target',         'Ana', LIVING,   ({ melee, ana, bo }) => declare(melee, bo, [shot(bo, ana)])],
  ['takes a turn',             'Ana', STANDING, ({ melee, ana }) => takeAction(melee, ana, {}), anaIsUp],
  ['replans',                  'Ana', STANDING, ({ melee, ana }) => replan(melee, ana, []), anaIsUp],
  ['dodges',                   'Ana', STANDING, ({ melee, ana }) => defend(melee, ana, 'DODGE'), anaIsHit],
];

test.each(DEEDS)('who %s', (_, name, allowed, deed, prepare = () => {}) => {
  const outcomes = Object.entries(STATES).map(([state, put]) => {
    const scene = newScene();
    prepare(scene);
    put(name === 'Di' ? scene.di : scene.ana.character);
    try {
      deed(scene);
      return 'allowed';
    } catch ({ message }) {
      return message.includes(` is ${state}`) ? 'told why not' : message;
    }
  });
  expect(outcomes).toEqual(Object.keys(STATES).map((state) => (allowed.includes(state) ? 'allowed' : 'told why not')));
});

describe.each(Object.keys(STATES).slice(1))('one who is %s', (state) => {
  const awaited = ({ melee }) => deciding(melee).map(({ character }) => character.name);

  test('is not awaited for a plan or a turn, and the plan is not carried out', () => {
    const declaring = newScene();
    STATES[state](declaring.ana.character);
    expect(awaited(declaring)).toEqual(['Bo', 'Cy']);

    const fight = newScene();
    anaIsUp(fight);
    STATES[state](fight.ana.character);
    advance(fight.melee);
    expect([fight.scene.last('ACTION_TAKEN').actor, ...awaited(fight)]).toEqual([fight.bo.character.id, 'Cy']);
  });

  test('is not awaited for a defense, and the hit lands', () => {
    const fight = newScene();
    anaIsHit(fight);
    STATES[state](fight.ana.character);
    expect(awaited(fight)).toEqual([]);
    advance(fight.melee);
    expect([fight.ana.character.sheet.sdc.current, ...awaited(fight)]).toEqual([20 - 6, 'Cy']);
  });
});

test('one who is down is hit only by an attack that is meant for the fallen, and has no defense', () => {
  const { scene, melee, plan, act, ana, bo, cy } = newFight(THREE);
  updateSheet(scene, cy.character, { hitPoints: 0, sdc: 0 });
  plan([shot(ana, cy), RUN], [shot(bo, ana)]);
  scene.willRoll({ ATTACK: 15, DAMAGE: [1, 1, 1] });
  advance(melee);
  expect(cy.character.sheet.hitPoints.current).toBe(-3);

  cy.character.sheet.hitPoints.current = 5;
  ana.character.sheet.hitPoints.current = 0;
  expect(() => act()).toThrow('no standing target');
  act({ ATTACK: 15, DAMAGE: [2, 2, 2] }, { target: ana.id });
  expect(ana.character.sheet.sdc.current).toBe(14);
});

test('a game master who fells the last foe from outside the turns ends the fight', () => {
  const { scene, melee, plan, bo } = newFight();
  plan([RUN], [RUN]);
  updateSheet(scene, bo.character, { hitPoints: 0 });
  resumeAround(scene, bo.character);
  expect(melee.encounter).toMatchObject({ ended: true, winner: 'Ana' });
});
