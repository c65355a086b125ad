import { beginMelee, closeDeclarations, declare } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { defend } from '../../../../api/games/chaos-earth/rules/melee/defense';
import { deciding } from '../../../../api/games/chaos-earth/rules/melee/flow';
import { startEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { Melee } from '../../../../api/games/chaos-earth/rules/melee/melee';
import { replan, takeAction } from '../../../../api/games/chaos-earth/rules/melee/turns';
import { createCharacter } from '../../../../api/games/chaos-earth/rules/character/creation';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { chooseMove } from '../../../../api/games/chaos-earth/rules/tactics/choose';
import { newLuck, newStage } from '../../../support/arena';
import { newFight, shot, SKILLED, times } from './squad';

test('one whose gun was emptied under them reloads by a replan', () => {
  const { melee, scene, ana, bo, plan } = newFight({ Ana: SKILLED });
  plan(times(4, shot(ana, bo)), []);
  ana.character.sheet.weapons[0].loaded = 0;
  expect(chooseMove(melee, ana, scene.sight)).toMatchObject({
    kind: 'REPLAN',
    assault: { plan: [{ kind: 'RELOAD' }, { mode: 'BURST' }, { mode: 'BURST' }] },
  });
});

test.each([
  [20, 10, 'NONE'],
  [0, 10, 'DODGE'],
  [0, 19, 'NONE'],
])('with %i SDC and every action planned, a shot that rolled %i is answered with %s', (sdc, ATTACK, defense) => {
  const { melee, scene, ana, bo, plan, act } = newFight({ Bo: { sdc } });
  plan([shot(ana, bo)], times(4, shot(bo, ana)));
  act({ ATTACK });
  expect(chooseMove(melee, bo, scene.sight)).toEqual({ kind: 'DEFEND', defense });
});

test('sides that always do as suggested finish the fight', () => {
  for (let seed = 0; seed < 100; seed++) {
    const luck = newLuck(seed);
    const scene = newStage(chaosEarth, seed).scene();
    const entrants = ['Red', 'Red', 'Blue', 'Blue'].map((side, index) => {
      const weapons = luck.pick([[], ['Knife'], ['Pistol', 'Pistol'], ['Rifle', 'Club']]);
      const identity = { name: `${side} ${index}`, player: null, visibility: 'TABLE', alias: null };
      return { side, zone: null, character: createCharacter(scene, identity, { weapons, armor: 'Body Armor' }) };
    });
    const melee = new Melee(scene, startEncounter(scene, 'Skirmish', entrants));
    while (!melee.encounter.ended && melee.fight.melee < 100) {
      const [actor] = deciding(melee);
      const move = actor && chooseMove(melee, actor, scene.sight);
      if (!move) (melee.fight.phase === 'POSITIONING' ? beginMelee : closeDeclarations)(melee);
      else if (move.kind === 'DECLARE') declare(melee, actor, move.assault.plan);
      else if (move.kind === 'ACT') takeAction(melee, actor, { target: move.target });
      else if (move.kind === 'DEFEND') defend(melee, actor, move.defense);
      else replan(melee, actor, move.plan ?? move.assault.plan);
    }
    expect([seed, melee.encounter.ended]).toEqual([seed, true]);
  }
});
