import { command } from '../../api/kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../api/kernel/graphql/declare/input';
import { id, line, listOf, whole } from '../../api/kernel/graphql/declare/kinds';
import {
  CharacterRollInput,
  EncounterInput,
  type EnteredRollInput,
  EnteredRolls,
  InCampaignInput,
  InSecret,
  NewCharacterInput,
} from '../../api/kernel/graphql/types/inputs';
import { CharacterPayload, EncounterPayload } from '../../api/kernel/graphql/types/payloads';
import { GAME_MASTERS, PLAYERS } from '../../api/kernel/identity/permission';
import { asItsPlayer, identityOf } from '../../api/kernel/pipeline/characters';
import { findCombatant, requireControlOfCombatant } from '../../api/kernel/pipeline/encounters';
import { characterTargets, theCampaign, theEncounter } from '../../api/kernel/pipeline/load-plan';
import { addCharacter } from '../../api/kernel/rules/characters';
import { joining, takeTurn } from './rules/feud';
import { heist } from './rules/heist';
import { MOST_FINESSE, pickLock } from './rules/thieves';

@Input('A new thief.')
class ThiefInput extends NewCharacterInput {
  @Required(whole(0, MOST_FINESSE), 'Added to every roll.') finesse!: number;
  @Required(line, 'What the thief is really after.') motive!: string;
}

export const createHeistCharacter = command({
  name: 'createHeistCharacter',
  description: 'Makes a thief.',
  input: ThiefInput,
  payload: CharacterPayload,
  system: heist,
  allow: PLAYERS,
  loads: theCampaign,
  async run(context, input) {
    const sheet = { finesse: input.finesse, motive: input.motive, loot: 0, heat: 0 };
    return { made: addCharacter(context.scene, await identityOf(context, input), sheet).id };
  },
});

@Input('A try at a lock.')
class LockInput extends CharacterRollInput {
  @InSecret() secret?: boolean | null;
}

export const pickHeistLock = command({
  name: 'pickHeistLock',
  description: 'Rolls 2d6 and finesse. 8 or more wins loot, and less draws heat.',
  input: LockInput,
  payload: CharacterPayload,
  system: heist,
  ...asItsPlayer,
  run: (context, input) => pickLock(context.scene, context.character(input)),
});

@Input('Two crews.')
class FeudInput extends InCampaignInput {
  @Required(listOf(id), 'Those who go first.') crew!: string[];
  @Required(listOf(id), 'The others.') rivals!: string[];
}

export const startHeistEncounter = command({
  name: 'startHeistEncounter',
  description: 'Starts a feud.',
  input: FeudInput,
  payload: EncounterPayload,
  system: heist,
  allow: GAME_MASTERS,
  loads: (input) => ({
    ...theCampaign(input),
    targets: [...characterTargets(input.crew, 'crew'), ...characterTargets(input.rivals, 'rivals')],
  }),
  run(context, input) {
    const entrants = (['crew', 'rivals'] as const).flatMap((side) =>
      context.characters(input[side], side).map((character) => ({ character, side, position: null, zone: null })),
    );
    return { made: joining.start(context.scene, 'Feud', entrants).id };
  },
});

@Input('A turn in a feud.')
class TurnInput extends EncounterInput {
  @Required(id, 'Whose it is.') combatantId!: string;
  @Optional(id, 'The rival to frame. Without one, the thief lies low.') targetId?: string | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const takeHeistTurn = command({
  name: 'takeHeistTurn',
  description: 'Rolls 2d6 and finesse. 8 or more draws heat on a rival.',
  input: TurnInput,
  payload: EncounterPayload,
  system: heist,
  allow: PLAYERS,
  loads: theEncounter,
  authorize: requireControlOfCombatant,
  run(context, { encounterId, combatantId, targetId }) {
    const feud = context.find('encounter', encounterId, 'encounterId');
    const target = targetId == null ? undefined : findCombatant(context, feud, targetId, 'targetId').id;
    takeTurn(context.scene, feud, findCombatant(context, feud, combatantId, 'combatantId').id, target);
  },
});
