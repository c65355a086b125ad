import { command } from '../../../kernel/graphql/declare/command';
import { EncounterInput } from '../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS, PLAYERS } from '../../../kernel/identity/permission';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { bindEnteredRolls, findCombatant, requireControlOfCombatant } from '../../../kernel/pipeline/encounters';
import { theEncounter } from '../../../kernel/pipeline/load-plan';
import { type Melee, type Participant, runningMelee } from '../rules/melee/melee';
import { chaosEarth } from '../rules/system';
import type { ChaosEarth } from '../rules/types';
import { OfCombatantInput } from '../types/inputs';

export const meleeOf = (context: CommandContext<ChaosEarth>, { encounterId }: EncounterInput): Melee =>
  runningMelee(context.scene, context.find('encounter', encounterId, 'encounterId'));

export const participantOf = (context: CommandContext, melee: Melee, { combatantId }: OfCombatantInput): Participant =>
  melee.get(findCombatant(context, melee.encounter, combatantId, 'combatantId').id);

interface Definition<Given, Run> {
  name: string;
  description: string;
  input: new () => Given;
  run: Run;
}

const inMelee = { system: chaosEarth, payload: EncounterPayload, loads: theEncounter };

export const gameMasterCommand = <Given extends EncounterInput>({
  run: act,
  ...definition
}: Definition<Given, (melee: Melee, input: Given, context: CommandContext) => void>) =>
  command({
    ...definition,
    ...inMelee,
    allow: GAME_MASTERS,
    run: (context, input) => act(meleeOf(context, input), input, context),
  });

/** For the combatant's player, as well as a game master. */
export const combatantCommand = <Given extends OfCombatantInput>({
  run: act,
  ...definition
}: Definition<Given, (melee: Melee, actor: Participant, input: Given, context: CommandContext) => void>) =>
  command({
    ...definition,
    ...inMelee,
    allow: PLAYERS,
    authorize: requireControlOfCombatant,
    run(context, input) {
      const melee = meleeOf(context, input);
      const actor = participantOf(context, melee, input);
      bindEnteredRolls(context, actor.character.id);
      act(melee, actor, input, context);
    },
  });
