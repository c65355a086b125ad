import type { Pilot, Tactics } from '../../../../kernel/rules/tactics/tactics';
import { fullHitPoints } from '../character/sheet';
import { act, preempt } from '../combat/acting';
import { CombatContext, distanceBetween, nearestTo, type Participant } from '../combat/context';
import { answerAttack, followThrough, sealOffense } from '../combat/exchange';
import { awaited, play } from '../combat/flow';
import { surrender } from '../combat/leaving';
import { oddsOfAttack } from '../combat/odds';
import { chooseSlot, declareIntent, endTurn, stepIn } from '../combat/turns';
import type { BattleDice, DiceEncounter, DiceScene } from '../types';
import { decide, type Decision } from './decide';
import { faultsOfOrder, obey } from './orders';

function carryOut(combat: CombatContext, actor: Participant, decision: Decision): void {
  switch (decision.kind) {
    case 'DECLARE':
      return declareIntent(combat, actor, { intent: decision.intent, slot: decision.slot, watch: false });
    case 'CHOOSE_SLOT':
      return chooseSlot(combat, actor, decision.slot);
    case 'ACT':
      return act(combat, actor, decision.move.action, decision.move.sequel);
    case 'END_TURN':
      return endTurn(combat, actor, false);
    case 'SURRENDER':
      return surrender(combat, actor);
    case 'STEP_IN':
      return stepIn(combat, actor);
    case 'LET_PASS':
      return preempt(combat, actor, null);
    case 'ANSWER':
      return answerAttack(combat, actor, decision.reply);
    case 'BID':
      return sealOffense(combat, actor, decision.bid);
    case 'FOLLOW_THROUGH':
      return followThrough(combat, actor, 0, decision.extraDamage);
  }
}

function pilot(scene: DiceScene, encounter: DiceEncounter): Pilot {
  const combat = new CombatContext(scene, encounter);
  const make = (actor: Participant, decision: Decision) => play(combat, () => carryOut(combat, actor, decision));
  return {
    awaiting: () => awaited(combat).map(({ id }) => id),
    advance: () => play(combat),
    decide(combatant) {
      const actor = combat.get(combatant);
      make(actor, decide(combat, actor));
    },
    plan(combatant, order) {
      const actor = combat.get(combatant);
      const decision = obey(combat, actor, order);
      return decision && (() => make(actor, decision));
    },
    feetToFoe(combatant) {
      const actor = combat.get(combatant);
      const foe = nearestTo(actor, combat.foesOf(actor));
      return foe ? distanceBetween(actor, foe) : Infinity;
    },
    faultsOf: (combatant, order) => faultsOfOrder(combat, combat.get(combatant), order),
  };
}

export const tactics: Tactics<BattleDice> = {
  pilot,
  withdrawalOf({ combatants, fight }, combatant) {
    const fighter = fight.fighters[combatants.findIndex(({ id }) => id === combatant)];
    return fighter?.exit === 'SURRENDERED' ? 'SURRENDERED' : fighter?.withdrawn ? 'FLED' : null;
  },
  oddsOfAttack: (scene, encounter, asked) => oddsOfAttack(new CombatContext(scene, encounter), asked),
  secondsToDecide({ fight: { answerSeconds, frames } }) {
    const top = frames.at(-1);
    return answerSeconds > 0 && top && top.kind !== 'TURN' ? answerSeconds : undefined;
  },
  gauge: ({ sheet }, { settings }, key) =>
    key === 'hit-points' ? fullHitPoints(sheet, settings.figures) - sheet.hitPointsLost : undefined,
};
