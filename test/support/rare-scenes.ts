import { approveCharacter } from '../../api/kernel/rules/drafts';
import { bamf } from '../../api/games/bamf/rules/system';
import { createCharacter } from '../../api/games/bamf/rules/character/creation';
import { heal } from '../../api/games/bamf/rules/character/healing';
import { contest } from '../../api/games/bamf/rules/checks/contest';
import { closeLot, openAuction } from '../../api/games/bamf/rules/creation/auction';
import { keepAsCharacter } from '../../api/games/bamf/rules/creatures/keeping';
import { addEffect } from '../../api/games/bamf/rules/effects/by-hand';
import { beginEffect, endEffect } from '../../api/games/bamf/rules/effects/course';
import { senseDanger } from '../../api/games/bamf/rules/martial-arts/danger-sense';
import { callSphere } from '../../api/games/bamf/rules/worlds/sphere';
import { setSurroundings } from '../../api/games/battle-dice/rules/combat/refereeing';
import { awardGems, remindOfGifts } from '../../api/games/chaos-earth/rules/gems/gems';
import { rollPerception } from '../../api/games/chaos-earth/rules/skills/perception';
import { armed, fight as diceFight } from '../games/battle-dice/rules/support';
import { FLEE, newFight as newMelee, newSquad, RUN } from '../games/chaos-earth/rules/squad';
import { duel, knowing, onPath } from './rules/duel';
import { cast, stance } from './rules/fight';

/** For each game, scenes with the events that neither random fights nor specimens are sure to bring about. */
export const RARE_SCENES = {
  BAMF: [
    function disarming() {
      const { scene, fight, ana, bo } = duel(knowing(75, 'Disarm'), { weapons: { Longsword: 50 } });
      fight.attack(ana, bo, { technique: 'DISARM' }).advance({ ATTACK: 10, CHECK: 90 });
      fight.declare(bo, { stance: stance('FULL_DEFENSE') }, true);
      return scene;
    },
    function tyingAContest() {
      const { scene, ana, bo } = cast({}, {});
      const [challenger, defender] = [ana, bo].map((character) => ({ character, ability: 'strength' }));
      scene.willRoll({ CONTEST: [5, 5] }, { CONTEST: [5, 5] }, { CONTEST: [1, 1] }, { CONTEST: [9, 9] });
      contest(scene, challenger, defender, 'ROLL_AGAIN');
      return scene;
    },
    function steeringTheSphere() {
      const { scene, ana } = cast({});
      scene.campaign.settings.houseRules.sphereControl = true;
      ana.sheet.travels.trips = 20;
      callSphere(scene.willRoll({ CHECK: 1 }, { CHECK: 1 }), ana, 'Home');
      return scene;
    },
    function atLeisure() {
      const { scene, ana, bo, cy } = cast(
        onPath('Sense Path', 1),
        { monster: 'Hydra' },
        { deepHitPoints: 0, condition: { state: 'UNCONSCIOUS', seconds: 60 } },
      );
      senseDanger(scene.willRoll({ CHECK: 1 }), ana);
      keepAsCharacter(scene, bo, null);
      endEffect(
        scene,
        bo,
        beginEffect(scene, bo, { name: 'A summons', remaining: 60, does: { statuses: ['SUMMONED'] } }),
      );
      addEffect(scene, ana, { name: 'A mask', statuses: ['OWN_AIR'] });
      addEffect(scene, ana, { name: 'Choking', hazard: 'GAS' });
      heal(scene, cy, { deep: 5 });
      openAuction(scene, [ana], ['Telekinesis'], undefined);
      closeLot(scene);
      const identity = { name: 'Di', player: null, visibility: 'TABLE', alias: null, draft: true };
      const di = createCharacter(scene, identity, {});
      di.sheet.scores.push({ key: 'strength', score: 100 });
      scene.campaign.settings.scoreMethods = [];
      approveCharacter(scene, bamf, di, true);
      return scene;
    },
  ],
  BATTLE_DICE: [
    function diving() {
      const { scene, a, act, will } = diceFight(
        { gear: ['Jet Pack', 'Wings'], skills: { piloting: 2 }, level: 10 },
        {},
      );
      act(a, { fly: { levels: -4 } });
      will({ CHECK: [4, 4] }).act(a, { pullOut: true });
      return scene;
    },
    function glareAndAFoeWhoLeaves() {
      const { scene, a, b, act, run, roundEnds } = diceFight(armed('Pistol', 'Thermal Goggles'), {});
      act(a, { attack: { targetId: b, weaponId: 'Pistol' } });
      b.fighter.withdrawn = true;
      run(setSurroundings, { background: [{ channel: 'THERMAL', points: 30 }] });
      roundEnds();
      return scene;
    },
  ],
  CHAOS_EARTH: [
    function atLeisure() {
      const { scene, person } = newSquad();
      const everyone = [person('Ana'), person('Bo')];
      rollPerception(scene.willRoll({ PERCEPTION: 10 }), everyone[0], { difficulty: 'EASY' });
      awardGems(scene, [everyone[0]], ['PRESENT'], { session: 1, everyone });
      remindOfGifts(scene, 1, everyone);
      return scene;
    },
    function runningAway() {
      const { scene, plan, act } = newMelee();
      plan([{ ...RUN, zone: 'the gate' }, FLEE], []);
      for (let action = 0; action < 3; action++) act();
      return scene;
    },
  ],
};
