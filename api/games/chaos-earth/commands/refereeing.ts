import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import {
  EncounterInput,
  type EnteredRollInput,
  EnteredRolls,
  InCampaignInput,
} from '../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { type LoadPlan, type Target, theCampaign, theEncounter } from '../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../kernel/rules/limits';
import { beginMelee, closeDeclarations, waiveLateness } from '../rules/melee/declarations';
import { resume } from '../rules/melee/flow';
import type { TimerState } from '../rules/melee/flow-events';
import { type Entrant, joinEncounter, placeFighter, startEncounter } from '../rules/melee/joining';
import { setTimer } from '../rules/melee/timer';
import { chaosEarth } from '../rules/system';
import type { ChaosEarth } from '../rules/types';
import { ChaosEarthTimerState } from '../types/enums';
import { bonus, MOST_ACTIONS, OfCombatantInput } from '../types/inputs';
import { gameMasterCommand, meleeOf, participantOf } from './melee-command';

@Input('A character who enters a fight.')
class ChaosEarthCombatantInput {
  @Required(id, 'The character.') characterId!: string;
  @Required(name, 'Those of one side win together.') side!: string;
  @Optional(name, 'Where it is.') zone?: string | null;
}

const entrants = listOf(nested(ChaosEarthCombatantInput), { least: 1, most: LIMITS.combatants });

const fieldOf = (index: number): string => `combatants.${index}.characterId`;

function withEntrants(plan: LoadPlan, combatants: ChaosEarthCombatantInput[]): LoadPlan {
  const entrants = combatants.map(({ characterId: id }, index): Target => ({
    kind: 'character',
    id,
    field: fieldOf(index),
  }));
  return { ...plan, targets: [...plan.targets, ...entrants] };
}

const entrantsOf = (context: CommandContext<ChaosEarth>, combatants: ChaosEarthCombatantInput[]): Entrant[] =>
  combatants.map(({ characterId, side, zone }, index) => ({
    character: context.find('character', characterId, fieldOf(index)),
    side,
    zone: zone ?? null,
  }));

@Input('A new fight.')
class StartInput extends InCampaignInput {
  @Required(name, 'What it is called.') name!: string;
  @Required(entrants, 'Of at least two sides.') combatants!: ChaosEarthCombatantInput[];
}

export const startChaosEarthEncounter = command({
  name: 'startChaosEarthEncounter',
  description: 'Starts a fight, at the stage of establishing positions.',
  input: StartInput,
  payload: EncounterPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: (input) => withEntrants(theCampaign(input), input.combatants),
  run: (context, input) => ({
    made: startEncounter(context.scene, input.name, entrantsOf(context, input.combatants)).id,
  }),
});

@Input('A command on an encounter that may roll dice.')
class RollingInput extends EncounterInput {
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

@Input('Newcomers.')
class JoinInput extends RollingInput {
  @Required(entrants, 'Who joins.') combatants!: ChaosEarthCombatantInput[];
}

export const addChaosEarthCombatants = command({
  name: 'addChaosEarthCombatants',
  description: 'Adds combatants: to this melee while declarations are open, and otherwise to the next.',
  input: JoinInput,
  payload: EncounterPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: (input) => withEntrants(theEncounter(input), input.combatants),
  run: (context, input) => joinEncounter(meleeOf(context, input), entrantsOf(context, input.combatants)),
});

@Input('A position; what is left out stays.')
class PlacementInput extends OfCombatantInput {
  @Optional(name, 'Where it is; null clears it.') zone?: string | null;
  @Optional(bonus, 'Added to its attacks.') strikeModifier?: number | null;
  @Optional(flag, 'Its shots count as wild, whatever it declared.') firesWild?: boolean | null;
  @Optional(flag, 'Attacks on it can be neither dodged nor parried.') exposed?: boolean | null;
  @Optional(flag, 'It has fled or given up.') withdrawn?: boolean | null;
  @Optional(whole(0, MOST_ACTIONS), 'Corrects them, during a melee.') actionsLeft?: number | null;
  @Optional(bonus, 'Corrects it, while declarations are open.') initiative?: number | null;
}

export const updateChaosEarthCombatant = gameMasterCommand({
  name: 'updateChaosEarthCombatant',
  description: 'Sets a combatant’s position and what follows from it, or corrects its part in the melee.',
  input: PlacementInput,
  run(melee, input, context) {
    placeFighter(melee, participantOf(context, melee, input), input);
    resume(melee);
  },
});

export const beginChaosEarthMelee = gameMasterCommand({
  name: 'beginChaosEarthMelee',
  description: 'Starts the timer, rolls initiative and opens declarations.',
  input: RollingInput,
  run: beginMelee,
});

@Input('An order to the timer.')
class TimerInput extends EncounterInput {
  @Required(plain(ChaosEarthTimerState), 'What it does from now on.') state!: TimerState;
}

export const setChaosEarthTimer = gameMasterCommand({
  name: 'setChaosEarthTimer',
  description: 'Pauses the timer, runs it, or turns it off for this melee.',
  input: TimerInput,
  run: (melee, { state }) => setTimer(melee, state),
});

export const waiveChaosEarthLateness = gameMasterCommand({
  name: 'waiveChaosEarthLateness',
  description: 'Spares a combatant the action that being late costs, for time spent on staying in character.',
  input: OfCombatantInput,
  run: (melee, input, context) => waiveLateness(melee, participantOf(context, melee, input)),
});

export const closeChaosEarthDeclarations = gameMasterCommand({
  name: 'closeChaosEarthDeclarations',
  description:
    'Fixes the order of initiative, and starts resolving. Whoever has not declared can only defend or replan.',
  input: RollingInput,
  run: closeDeclarations,
});
