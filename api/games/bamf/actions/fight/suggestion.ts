import { type AsCombatant, type Suggestion, suggestions } from '../../../../kernel/graphql/declare/action';
import type { Action } from '../../rules/combat/action';
import { sensibleChoices } from '../../rules/tactics/sensible';
import type { Bamf } from '../../rules/types';
import { optionKey } from '../ability-use';
import { valuesOf } from '../choices';
import { attack } from './attacking';
import { BARE_HANDS, knownField } from './field';
import { activate, pass, struggleFree } from './turn';

function suggestionOf({ idOf, combatants }: AsCombatant<Bamf>, { attacks, ability, struggle }: Action): Suggestion {
  const [blow] = attacks ?? [];
  if (blow) {
    const weapon = blow.weapon === null ? BARE_HANDS.value : idOf('item', blow.weapon);
    return { action: attack.turn, values: { target: idOf('combatant', blow.target), weapon } };
  }
  if (!ability) return { action: struggle ? struggleFree.turn : pass.turn };
  const targets = valuesOf(
    combatants.filter(({ character }) => ability.targets?.some(({ id }) => id === character.id)),
  );
  const options = (ability.scaling ?? []).map(({ option, times }) => [optionKey(option), times ?? 1] as const);
  return {
    action: activate.turn,
    values: { ability: ability.specialAbility, targets, ...Object.fromEntries(options) },
  };
}

export const suggest = suggestions<Bamf>(function* (situation) {
  const { combat, actor } = knownField(situation);
  for (const { action } of sensibleChoices(combat, actor)) yield suggestionOf(situation, action);
});
