import { type Suggestion, suggestions } from '../../../kernel/graphql/declare/action';
import { chooseMove } from '../rules/tactics/choose';
import type { Assault } from '../rules/tactics/plans';
import type { ChaosEarth } from '../rules/types';
import { DEFENDING } from './defenses';
import { type Fighting, placeOf } from './fighting';
import { declareAttack, declareNothing, REPLANNING } from './plans';
import { attack, flee, move, pass, reload } from './turns';
import { UNARMED } from './weapons';

const aimOf = ({ idOf }: Fighting, target: string | null): Suggestion['values'] =>
  target === null ? {} : { target: idOf('combatant', target) };

function valuesOf(situation: Fighting, { attack }: Assault): Suggestion['values'] {
  const { idOf } = situation;
  return {
    ...aimOf(situation, attack.target),
    weapon: attack.weapon === null ? UNARMED.value : idOf('item', attack.weapon),
    ...(attack.kind === 'SHOOT' && { mode: attack.mode }),
    ...(attack.kind === 'SHOOT' && attack.offHand !== null && { 'off-hand': idOf('item', attack.offHand) }),
  };
}

const CARRYING_OUT = { SHOOT: attack, STRIKE: attack, RELOAD: reload, FLEE: flee, OTHER: move };

function suggestionOf(situation: Fighting): Suggestion {
  const { lineup, actor } = placeOf(situation);
  const chosen = chooseMove(lineup, actor, situation.scene.sight);
  switch (chosen.kind) {
    case 'DECLARE':
      return chosen.assault
        ? { action: declareAttack, values: valuesOf(situation, chosen.assault) }
        : { action: declareNothing };
    case 'ACT':
      return { action: CARRYING_OUT[chosen.action.kind], values: aimOf(situation, chosen.target) };
    case 'REPLAN':
      return { action: REPLANNING.attack, values: valuesOf(situation, chosen.assault) };
    case 'PASS':
      return { action: pass };
    case 'DEFEND':
      return { action: DEFENDING[chosen.defense] };
  }
}

export const suggest = suggestions<ChaosEarth>((situation) => [suggestionOf(situation), { action: pass }]);
