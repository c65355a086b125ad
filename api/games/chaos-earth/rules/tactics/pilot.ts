import type { Tactics } from '../../../../kernel/rules/tactics/tactics';
import { declare } from '../melee/declarations';
import { defend } from '../melee/defense';
import { advance, awaitsGameMaster, deciding } from '../melee/flow';
import { Melee, type Participant } from '../melee/melee';
import { replan, takeAction } from '../melee/turns';
import type { ChaosEarth } from '../types';
import { chooseMove } from './choose';
import { oddsOfAttack } from './odds';
import { faultsOfOrder, following } from './orders';

function decide(melee: Melee, actor: Participant): void {
  const move = chooseMove(melee, actor, melee.scene.sight);
  switch (move.kind) {
    case 'DECLARE':
      return declare(melee, actor, move.assault?.plan ?? []);
    case 'ACT':
      return takeAction(melee, actor, { target: move.target });
    case 'REPLAN':
      return replan(melee, actor, move.assault.plan);
    case 'PASS':
      return replan(melee, actor, move.plan);
    case 'DEFEND':
      return defend(melee, actor, move.defense);
  }
}

export const CHAOS_EARTH_TACTICS: Tactics<ChaosEarth> = {
  pilot(scene, encounter) {
    const melee = new Melee(scene, encounter);
    return {
      awaiting: () => deciding(melee).map(({ id }) => id),
      awaitsGameMaster: () => awaitsGameMaster(melee),
      decide: (combatant) => decide(melee, melee.get(combatant)),
      plan: (combatant, order) => following(melee, melee.get(combatant), order),
      faultsOf: (combatant, order) => faultsOfOrder(melee, melee.get(combatant), order),
      advance: () => advance(melee),
    };
  },
  withdrawalOf({ fight }, combatant) {
    const fighter = fight.fighters.find((each) => each.combatant === combatant);
    if (!fighter?.withdrawn) return null;
    return fighter.surrendered ? 'SURRENDERED' : 'FLED';
  },
  isPaused: ({ fight }) => fight.timer?.runningSince === null,
  oddsOfAttack: (scene, encounter, asked) => oddsOfAttack(new Melee(scene, encounter), asked),
};
