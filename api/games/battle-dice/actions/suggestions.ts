import { type Suggestion, suggestions } from '../../../kernel/graphql/declare/action';
import type { Offense } from '../rules/combat/fight';
import { type Decision, decide } from '../rules/tactics/decide';
import type { Move } from '../rules/tactics/estimates';
import type { BattleDice } from '../rules/types';
import { attack, setOff, UNARMED } from './attacks';
import { cast, HANDLINGS, repair } from './deeds';
import { bid, evade, followThrough, letPass, parry, take } from './exchange';
import { fighterIn, type Fighting } from './fighter';
import { approach, climb, dive, flee, pullOut } from './movement';
import { chooseSlot, declare, pass, surrender, takeHeldTurn } from './turns';

const valuesOf = (offense: Offense | null) => ({ aim: offense?.aim ?? 0, power: offense?.power ?? 0 });

function forMove({ idOf }: Fighting, { action: first, sequel, closing }: Move): Suggestion {
  // An attack closes in by itself.
  const action = sequel ?? first;
  const who = (id: string | null | undefined) => (id == null ? [] : idOf('combatant', id));
  const what = (id: string | null) => (id === null ? UNARMED.value : idOf('item', id));
  if (closing) return { action: approach.onTurn, values: { toward: who(closing.on), feet: closing.feet } };
  switch (action.kind) {
    case 'ATTACK':
      return {
        action: attack.onTurn,
        values: {
          target: who(action.target),
          weapon: what(action.weapon),
          style: action.style,
          ...valuesOf(action.bid),
        },
      };
    case 'SUSTAIN':
      return { action: attack.onTurn, values: { target: who(action.sweep[0]?.target), weapon: what(action.weapon) } };
    case 'CAST':
      return {
        action: cast.onTurn,
        values: { spell: action.spell, target: who(action.target), points: action.actionPoints ?? [] },
      };
    case 'AREA':
      return { action: setOff.onTurn, values: { weapon: what(action.weapon) } };
    case 'FLEE':
      return { action: flee.onTurn };
    case 'HANDLE':
      return { action: HANDLINGS.get(action.how)?.onTurn ?? pass, values: { item: what(action.item) } };
    case 'REPAIR':
      return { action: repair.onTurn, values: { item: what(action.item) } };
    case 'FLY':
      return { action: (action.levels > 0 ? climb : dive).onTurn, values: { levels: Math.abs(action.levels) } };
    case 'PULL_OUT':
      return { action: pullOut.onTurn };
    default:
      throw new Error(`No action stands for the suggestion ${action.kind}.`);
  }
}

function forDecision(situation: Fighting, decision: Decision): Suggestion {
  switch (decision.kind) {
    case 'DECLARE':
      return { action: declare, values: { intent: decision.intent, place: decision.slot.place } };
    case 'CHOOSE_SLOT':
      return { action: chooseSlot, values: { place: decision.slot.place } };
    case 'ACT':
      return forMove(situation, decision.move);
    case 'SURRENDER':
      return { action: surrender };
    case 'END_TURN':
      return { action: pass };
    case 'STEP_IN':
      return { action: takeHeldTurn };
    case 'LET_PASS':
      return { action: letPass };
    case 'ANSWER': {
      const { answer, weapon, evasion } = decision.reply;
      if (weapon !== null) return { action: parry, values: { weapon: situation.idOf('item', weapon) } };
      return answer === 'EVADE' ? { action: evade, values: { evasion } } : { action: take };
    }
    case 'BID':
      return { action: bid, values: valuesOf(decision.bid) };
    case 'FOLLOW_THROUGH':
      return { action: followThrough, values: { damage: decision.extraDamage } };
  }
}

export const suggest = suggestions<BattleDice>((situation) => {
  const { combat, actor } = fighterIn(situation);
  return [forDecision(situation, decide(combat, actor)), { action: pass }];
});
