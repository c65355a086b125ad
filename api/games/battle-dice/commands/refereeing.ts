import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, whole } from '../../../kernel/graphql/declare/kinds';
import {
  EncounterInput,
  type EnteredRollInput,
  EnteredRolls,
  InCampaignInput,
} from '../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { type Target, theCampaign, theEncounter } from '../../../kernel/pipeline/load-plan';
import type { Medium, Point } from '../rules/combat/fight';
import { moveOn, play } from '../rules/combat/flow';
import { adjustFighter, admit, crash, type Entrant, setSurroundings, startEncounter } from '../rules/combat/refereeing';
import type { Radiation } from '../rules/scales';
import { battleDice } from '../rules/system';
import type { BattleDice } from '../rules/types';
import { point, points } from '../types/action-input';
import { ANSWER_SECONDS, answerSeconds } from '../types/campaign';
import { radiation } from '../types/catalog';
import * as kinds from '../types/enums';
import { FighterInput, FightInput } from '../types/inputs';
import { combatantCommand, combatOf } from './combatant-command';

const level = whole(0, 10_000);
const GROUP = 'Those of one side and group share an initiative roll.';
const BACKGROUND = 'The natural radiation, for the channels that are to change.';

const asGameMaster = { system: battleDice, allow: GAME_MASTERS, loads: theEncounter };

@Input('A character who joins a fight.')
class BattleDiceCombatantInput {
  @Required(id, 'The character.') characterId!: string;
  @Required(name, 'Those of one side win together.') side!: string;
  @Optional(point, 'Where; (0, 0) unless given.') position?: Point | null;
  @Optional(level, 'Its height, in levels of 10 feet.') level?: number | null;
  @Optional(name, GROUP) group?: string | null;
  @Optional(flag, 'It cannot answer attacks until a game master says so.') unaware?: boolean | null;
}
const entrants = listOf(nested(BattleDiceCombatantInput), { least: 1 });

const targetsAmong = (entrants: readonly BattleDiceCombatantInput[]): Target[] =>
  entrants.map(({ characterId }, index) => ({
    kind: 'character',
    id: characterId,
    field: `combatants.${index}.characterId`,
  }));

const entrantsOf = (context: CommandContext<BattleDice>, entrants: readonly BattleDiceCombatantInput[]): Entrant[] =>
  entrants.map(({ characterId, ...rest }, index) => ({
    ...rest,
    character: context.find('character', characterId, `combatants.${index}.characterId`),
  }));

@Input('A new fight.')
class StartInput extends InCampaignInput {
  @Required(name, 'What it is called.') name!: string;
  @Required(entrants, 'Of two sides at least.') combatants!: BattleDiceCombatantInput[];
  @Optional(radiation, BACKGROUND) background?: Radiation[] | null;
  @Optional(kinds.medium, 'Air unless given.') medium?: Medium | null;
  @Optional(answerSeconds, `${ANSWER_SECONDS} The campaign’s unless given.`) answerSeconds?: number | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const startBattleDiceEncounter = command({
  name: 'startBattleDiceEncounter',
  description: 'Starts a fight. Everyone rolls an opening pool of action points, and then declares.',
  input: StartInput,
  payload: EncounterPayload,
  ...asGameMaster,
  loads: (input) => ({ ...theCampaign(input), targets: targetsAmong(input.combatants) }),
  run: (context, input) => ({
    made: startEncounter(context.scene, input.name, entrantsOf(context, input.combatants), input).id,
  }),
});

@Input('Latecomers.')
class JoiningInput extends FightInput {
  @Required(entrants, 'Who.') combatants!: BattleDiceCombatantInput[];
}

export const addBattleDiceCombatants = command({
  name: 'addBattleDiceCombatants',
  description: 'Brings more into a fight. After initiative, their first turn is in the next round.',
  input: JoiningInput,
  payload: EncounterPayload,
  ...asGameMaster,
  loads(input) {
    const plan = theEncounter(input);
    return { ...plan, targets: [...plan.targets, ...targetsAmong(input.combatants)] };
  },
  run: (context, input) =>
    admit(context.scene, combatOf(context, input).encounter, entrantsOf(context, input.combatants)),
});

@Input('Changes to where a fight takes place.')
class SurroundingsInput extends EncounterInput {
  @Optional(radiation, BACKGROUND) background?: Radiation[] | null;
  @Optional(kinds.medium, 'What sound travels through.') medium?: Medium | null;
  @Optional(answerSeconds, ANSWER_SECONDS) answerSeconds?: number | null;
}

export const setBattleDiceSurroundings = command({
  name: 'setBattleDiceSurroundings',
  description: 'Changes a fight’s background radiation, its medium or its deadline.',
  input: SurroundingsInput,
  payload: EncounterPayload,
  ...asGameMaster,
  run(context, input) {
    const combat = combatOf(context, input);
    play(combat, () => setSurroundings(combat, input));
  },
});

export const skipBattleDiceDecisions = command({
  name: 'skipBattleDiceDecisions',
  description: 'Decides for everyone who is awaited, in the way that spends nothing.',
  input: FightInput,
  payload: EncounterPayload,
  ...asGameMaster,
  run(context, input) {
    const combat = combatOf(context, input);
    play(combat, () => moveOn(combat));
  },
});

@Input('Changes to a combatant. What is left out stays.')
class AdjustmentInput extends FighterInput {
  @Optional(point, 'Where it is.') position?: Point | null;
  @Optional(level, 'Its height. Setting it ends a fall.') level?: number | null;
  @Optional(name, `${GROUP} Null clears it.`) group?: string | null;
  @Optional(flag, 'Whether it cannot answer attacks.') unaware?: boolean | null;
  @Optional(points, 'What it has in hand.') actionPoints?: number | null;
  @Optional(flag, 'Whether it has left the fight. False also takes back a surrender.') withdrawn?: boolean | null;
  @Optional(flag, 'Whether it forfeits this round.') stressed?: boolean | null;
}

export const updateBattleDiceCombatant = combatantCommand({
  name: 'updateBattleDiceCombatant',
  description: 'Sets anything about a combatant, and says so in the journal.',
  input: AdjustmentInput,
  allow: GAME_MASTERS,
  run: ({ combat, actor }, input) => adjustFighter(combat, actor, input),
});

export const collideBattleDiceCombatant = combatantCommand({
  name: 'collideBattleDiceCombatant',
  description: 'Has a combatant run into something: 1d6 for each 10 feet that it has moved this round.',
  input: FighterInput,
  allow: GAME_MASTERS,
  run: ({ combat, actor }) => crash(combat, actor),
});
