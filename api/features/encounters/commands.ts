import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional } from '../../kernel/graphql/declare/input';
import { amount, name } from '../../kernel/graphql/declare/kinds';
import { EncounterInput, type EnteredRollInput, EnteredRolls } from '../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../kernel/graphql/types/payloads';
import { controls, GAME_MASTERS, PLAYERS } from '../../kernel/identity/permission';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { bindEnteredRolls, tidyIfEnded } from '../../kernel/pipeline/encounters';
import { theEncounter } from '../../kernel/pipeline/load-plan';
import { endEncounter as end, requireRunning, requireSide } from '../../kernel/rules/fights/encounters';
import type { EncounterRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { RuleSystem } from '../../kernel/rules/system';

@Input('An encounter to move on.')
class AdvanceInput extends EncounterInput {
  /** See `declareClocks`. */
  [until: `until${string}`]: number | null | undefined;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

/** Gives `advanceEncounter` a field for each game whose fights can be stopped at a given time. */
export function declareClocks(systems: readonly RuleSystem[]): void {
  for (const { name: game, clock } of systems) {
    const description = `In ${game}: stops the clock here at the latest, so that someone can react.`;
    if (clock) Optional(amount(0), description)(AdvanceInput.prototype, clock.field);
  }
}

function requireTakingPart({ scene, seat }: CommandContext, encounter: EncounterRecord): void {
  if (
    seat.role !== 'GAME_MASTER' &&
    !encounter.combatants.some(({ character }) => controls(seat, scene.get('character', character)))
  ) {
    refuse('FORBIDDEN', 'encounterId', 'You play no character in this encounter.');
  }
}

export const advanceEncounter = command({
  name: 'advanceEncounter',
  description:
    'Runs the encounter on, resolving what falls due, until someone must decide. If that changes nothing, nothing is written: `replayed` is true, and `entry` is the newest that the caller can see.',
  input: AdvanceInput,
  payload: EncounterPayload,
  allow: PLAYERS,
  writesOnlyChanges: true,
  loads: theEncounter,
  authorize(context, { encounterId }) {
    requireTakingPart(context, context.find('encounter', encounterId, 'encounterId'));
  },
  run(context, input) {
    const { db, system, scene } = context;
    const encounter = context.find('encounter', input.encounterId, 'encounterId');
    bindEnteredRolls(context);
    for (const { clock } of db.systems.all)
      if (clock && clock.field !== system.clock?.field && input[clock.field] != null)
        refuse('BAD_USER_INPUT', clock.field, `${system.name} has no ${clock.units}.`);
    const until = system.clock && input[system.clock.field];
    if (until == null) system.advance(scene, encounter);
    else system.clock?.advanceTo(scene, encounter, until);
    tidyIfEnded(context, encounter);
    context.runOn(encounter, until ?? undefined);
  },
});

@Input('How an encounter ends.')
class EndingInput extends EncounterInput {
  @Optional(name, 'The side that wins, if one does.') winningSide?: string | null;
}

export const endEncounter = command({
  name: 'endEncounter',
  description: 'Ends an encounter, and settles what its game has under way.',
  input: EndingInput,
  payload: EncounterPayload,
  allow: GAME_MASTERS,
  loads: theEncounter,
  run(context, { encounterId, winningSide = null }) {
    const encounter = context.find('encounter', encounterId, 'encounterId');
    requireRunning(encounter);
    const winner = winningSide === null ? null : requireSide(encounter, winningSide, 'winningSide');
    context.system.beforeEnd?.(context.scene, encounter);
    end(context.scene, encounter, winner);
    tidyIfEnded(context, encounter);
  },
});
