// Puts the server's own decision as an action with its values.
import { type AsCombatant, type Suggestion, suggestions } from '../../../../kernel/graphql/declare/action';
import type { Action } from '../../rules/combat/action';
import type { StanceChoice } from '../../rules/combat/fight';
import type { Attack } from '../../rules/combat/step';
import type { ActivationRequest } from '../../rules/special-abilities/preparation';
import { type Decision, sensibleDecision } from '../../rules/tactics/sensible';
import type { Bamf } from '../../rules/types';
import { optionKey } from '../ability-use';
import { valuesOf } from '../choices';
import { attack, grenade, spray } from './attacking';
import { defend } from './defending';
import { BARE_HANDS, fieldOf } from './field';
import { abortAction, carryOn, directSwords, lightningAttack, turnOnAnother } from './reactions';
import { activate, pass, struggleFree, surrender } from './turn';

type Values = NonNullable<Suggestion['values']>;

const armOf = ({ idOf }: AsCombatant<Bamf>, weapon: string | null): string =>
  weapon === null ? BARE_HANDS.value : idOf('item', weapon);

const ofStance = (situation: AsCombatant<Bamf>, stance: StanceChoice | undefined): Values =>
  stance ? { stance: stance.kind, guard: armOf(situation, stance.weapon) } : {};

const ofBlow = (situation: AsCombatant<Bamf>, { target, weapon, technique, brace, burst, power }: Attack): Values => ({
  target: situation.idOf('combatant', target),
  weapon: armOf(situation, weapon),
  technique: technique ?? 'none',
  brace: String(brace ?? false),
  burst: String(burst ?? false),
  power: power ?? 0,
});

const ofUse = ({ combatants }: AsCombatant<Bamf>, use: ActivationRequest): Values => ({
  ability: use.specialAbility,
  targets: valuesOf(combatants.filter(({ character }) => use.targets?.some(({ id }) => id === character.id))),
  pushes: use.pushes ?? 0,
  ...Object.fromEntries((use.scaling ?? []).map(({ option, times }) => [optionKey(option), times ?? 1])),
});

function declaring(situation: AsCombatant<Bamf>, action: Action): Suggestion {
  const { idOf } = situation;
  const stance = ofStance(situation, action.stance);
  const [first, second, ...rest] = action.attacks ?? [];
  if (first) {
    const offHand = second?.weapon &&
      second.weapon !== first.weapon && { 'second-weapon': idOf('item', second.weapon) };
    const blows = second ? 2 + rest.length : 1;
    return { action: attack.turn, values: { ...ofBlow(situation, first), ...offHand, ...stance, blows } };
  }
  if (action.grenade) {
    const { weapon, at, target } = action.grenade;
    const aim: Values = at ? { 'at-point': 'true', ...at } : { target: idOf('combatant', target ?? '') };
    return { action: grenade.turn, values: { weapon: idOf('item', weapon), ...aim } };
  }
  if (action.spray) {
    const { weapon, degrees } = action.spray;
    const targets = action.spray.targets.map((id) => idOf('combatant', id));
    return { action: spray.turn, values: { weapon: idOf('item', weapon), degrees, targets } };
  }
  if (action.ability) return { action: activate.turn, values: ofUse(situation, action.ability) };
  if (action.stance) return { action: defend.turn, values: stance };
  return { action: (action.struggle ? struggleFree : action.surrender ? surrender : pass).turn };
}

function suggestionOf(situation: AsCombatant<Bamf>, decision: Decision): Suggestion {
  switch (decision.kind) {
    case 'DECLARE':
      return declaring(situation, decision.choice.action);
    case 'SNAP':
      return { action: defend.snap, values: ofStance(situation, decision.action.stance) };
    case 'SWITCH':
      return { action: turnOnAnother, values: { target: situation.idOf('combatant', decision.target.id) } };
    case 'DIRECT_SWORD':
      return { action: directSwords, values: { target: situation.idOf('combatant', decision.target.id) } };
    case 'LIGHTNING':
      return { action: lightningAttack, values: ofBlow(situation, decision.attack) };
    case 'ABORT':
      return { action: abortAction };
    case 'CARRY_ON':
      return { action: carryOn };
  }
}

export const suggest = suggestions<Bamf>((situation) => {
  const { combat, actor } = fieldOf(situation);
  return [suggestionOf(situation, sensibleDecision(combat, actor))];
});
