import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { id, line, listOf, name, nested, plain } from '../../../kernel/graphql/declare/kinds';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { findCombatant } from '../../../kernel/pipeline/encounters';
import { refuse } from '../../../kernel/rules/refusal';
import { declare } from '../rules/melee/declarations';
import type { Action } from '../rules/melee/fight';
import { Melee } from '../rules/melee/melee';
import { replan } from '../rules/melee/turns';
import type { Mode } from '../rules/shots/table';
import type { ChaosEncounter } from '../rules/types';
import { ChaosEarthActionKind, ChaosEarthShotMode } from '../types/enums';
import { MOST_ACTIONS, OfCombatantInput } from '../types/inputs';
import { combatantCommand } from './melee-command';

@Input('One step of a plan. It takes as many actions as its kind and mode do.')
class ChaosEarthActionInput {
  @Required(plain(ChaosEarthActionKind), 'What it is.') kind!: Action['kind'];
  @Optional(id, 'Needed to SHOOT or RELOAD. A STRIKE without one is unarmed.') weaponId?: string | null;
  @Optional(id, 'The second gun, for TWO_WEAPONS.') offHandWeaponId?: string | null;
  @Optional(plain(ChaosEarthShotMode), 'Of a shot; SINGLE unless given.') mode?: Mode | null;
  @Optional(id, 'The combatant to attack. It can be left until the action comes up.') targetId?: string | null;
  @Optional(name, 'Of a called shot; likewise.') location?: string | null;
  @Optional(line, 'What an action of the kind OTHER is.') description?: string | null;
  @Optional(name, 'Where such an action takes the combatant.') zone?: string | null;
}

type Particular = Exclude<keyof ChaosEarthActionInput, 'kind'>;

/** Each field of an action, with the kinds of action that take it. */
const KINDS_WITH: [Particular, Action['kind'][]][] = [
  ['weaponId', ['SHOOT', 'STRIKE', 'RELOAD']],
  ['offHandWeaponId', ['SHOOT']],
  ['mode', ['SHOOT']],
  ['targetId', ['SHOOT', 'STRIKE']],
  ['location', ['SHOOT']],
  ['description', ['OTHER']],
  ['zone', ['OTHER']],
];

function actionOf(
  context: CommandContext,
  encounter: ChaosEncounter,
  input: ChaosEarthActionInput,
  path: string,
): Action {
  const { kind } = input;
  const fault = (field: Particular, message: string) => refuse('BAD_USER_INPUT', `${path}.${field}`, message);
  const missing = (field: Particular) => fault(field, `A ${kind} action needs ${field}.`);
  for (const [field, kinds] of KINDS_WITH)
    if (input[field] != null && !kinds.includes(kind)) fault(field, `A ${kind} action takes no ${field}.`);
  const [weapon = null, offHand = null] = (['weaponId', 'offHandWeaponId'] as const).map((field) =>
    input[field] == null ? null : context.localId('item', input[field], `${path}.${field}`),
  );
  const target =
    input.targetId == null ? null : findCombatant(context, encounter, input.targetId, `${path}.targetId`).id;

  if (kind === 'FLEE') return { kind };
  if (kind === 'OTHER')
    return { kind, description: input.description ?? missing('description'), ...(input.zone && { zone: input.zone }) };
  if (kind === 'RELOAD') return { kind, weapon: weapon ?? missing('weaponId') };
  if (kind === 'STRIKE') return { kind, weapon, target };
  const mode = input.mode ?? 'SINGLE';
  if ((mode === 'TWO_WEAPONS') !== (offHand !== null) || (offHand !== null && offHand === weapon))
    fault('offHandWeaponId', 'The mode TWO_WEAPONS, and no other, takes a second weapon.');
  return { kind, weapon: weapon ?? missing('weaponId'), offHand, mode, target, location: input.location ?? null };
}

@Input('A plan.')
class PlanInput extends OfCombatantInput {
  @Required(
    listOf(nested(ChaosEarthActionInput), { most: MOST_ACTIONS }),
    'In order. Actions that it leaves over can pay for defenses.',
  )
  actions!: ChaosEarthActionInput[];
}

const planOf = (context: CommandContext, { encounter }: Melee, { actions }: PlanInput): Action[] =>
  actions.map((action, index) => actionOf(context, encounter, action, `actions.${index}`));

export const declareChaosEarthActions = combatantCommand({
  name: 'declareChaosEarthActions',
  description:
    'Seals a plan for the whole melee, in place of any earlier one. The last is timed: early earns initiative, and late costs an action.',
  input: PlanInput,
  run: (melee, actor, input, context) => declare(melee, actor, planOf(context, melee, input)),
});

export const replanChaosEarthActions = combatantCommand({
  name: 'replanChaosEarthActions',
  description: 'Gives up the combatant’s next action, and any extra attack, to rewrite the rest of its plan.',
  input: PlanInput,
  run: (melee, actor, input, context) => replan(melee, actor, planOf(context, melee, input)),
});
