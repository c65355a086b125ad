import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { listOf, name, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { enumOf } from '../../../../kernel/graphql/declare/output';
import { CharacterInput, EncounterInput, InCampaignInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload, EncounterPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { theCampaign, theEncounter } from '../../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../../kernel/rules/limits';
import { admit, startEncounter } from '../../rules/combat/joining';
import { removeFighter } from '../../rules/combat/refereeing';
import { keepAsCharacter, keepAsTemplate } from '../../rules/creatures/keeping';
import { bamf } from '../../rules/system';
import { CombatantInput } from '../../types/combat/inputs';
import { asGameMaster } from '../characters';
import { arenaOf, asReferee } from './combatants';
import { BamfCombatantInput, charactersAmong, entrantsOf } from './entrants';

const Combatants = () =>
  Required(listOf(nested(BamfCombatantInput), { least: 1, most: LIMITS.combatants }), 'At least one.');

@Input('A new fight.')
class NewEncounterInput extends InCampaignInput {
  @Required(name, 'What it is called.') name!: string;
  @Combatants() combatants!: BamfCombatantInput[];
}

export const startBamfEncounter = command({
  name: 'startBamfEncounter',
  description: 'Begins a fight at segment 0, and rolls initiative.',
  input: NewEncounterInput,
  payload: EncounterPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: (input) => ({ ...theCampaign(input), targets: charactersAmong(input.combatants) }),
  run: (context, { name, combatants }) => ({
    made: startEncounter(context.scene, name, entrantsOf(context, combatants, [])).id,
  }),
});

@Input('Latecomers.')
class JoiningInput extends EncounterInput {
  @Combatants() combatants!: BamfCombatantInput[];
}

export const addBamfCombatants = command({
  name: 'addBamfCombatants',
  description: 'Brings more into a fight; they roll initiative from the present segment.',
  input: JoiningInput,
  payload: EncounterPayload,
  ...asReferee,
  loads(input) {
    const plan = theEncounter(input);
    return { ...plan, targets: [...plan.targets, ...charactersAmong(input.combatants)] };
  },
  run(context, input) {
    const { combat } = arenaOf(context, input);
    const present = combat.participants.map(({ character }) => character);
    admit(combat, entrantsOf(context, input.combatants, present));
  },
});

export const removeBamfCombatant = command({
  name: 'removeBamfCombatant',
  description: 'Takes a combatant out of an encounter altogether. Everyone else keeps their place on the clock.',
  input: CombatantInput,
  payload: EncounterPayload,
  ...asReferee,
  run(context, input) {
    const arena = arenaOf(context, input);
    removeFighter(arena.combat, arena.combatant(input.combatantId, 'combatantId'));
  },
});

const BamfKeeping = enumOf('BamfKeeping', 'What to keep an opponent as.', {
  CHARACTER: 'A character of the campaign, as it is now.',
  TEMPLATE: 'A homebrew monster: its stat block at full health, without moves or special abilities.',
});

@Input('An opponent worth keeping.')
class KeepingInput extends CharacterInput {
  @Required(plain(BamfKeeping), 'What as.') as!: 'CHARACTER' | 'TEMPLATE';
  @Optional(name, 'What to call it from now on. A template replaces a monster only if given its name.') name?:
    string | null;
}

export const keepBamfOpponent = command({
  name: 'keepBamfOpponent',
  description: 'Keeps a monster, a copy or an improvised opponent beyond its fight.',
  input: KeepingInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    const keep = input.as === 'CHARACTER' ? keepAsCharacter : keepAsTemplate;
    keep(context.scene, context.character(input), input.name ?? null);
  },
});
