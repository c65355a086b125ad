import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, listOf, name } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { ExpectedVersion, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { controls, PLAYERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCharacters, theEncounter } from '../../kernel/pipeline/load-plan';
import { findCharacter } from '../../kernel/reading/records/characters';
import { findEncounter } from '../../kernel/reading/records/encounters';
import { requireUnarchived } from '../../kernel/rules/characters';
import { requireRunning } from '../../kernel/rules/fights/encounters';
import type { CharacterRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { knowsOf } from '../../kernel/rules/secrets/sight';
import { tacticsOf } from '../../kernel/rules/tactics/giving-orders';
import { sameName } from '../../kernel/rules/text/names';

@Input('Who is left to the server, or taken back: some characters, or one side of an encounter.')
class AutopilotInput extends KeyedInput {
  @Required(flag, 'True leaves them to the server, and false takes them back.') on!: boolean;
  @Optional(listOf(id, { least: 1 }), 'In a fight or not.') characterIds?: string[] | null;
  @Optional(id, 'With `side`, in place of `characterIds`.') encounterId?: string | null;
  @Optional(name, 'Everyone on it whom the caller plays; for a game master, everyone on it.') side?: string | null;
  @ExpectedVersion('encounter, or else the first character,') expectedVersion?: number | null;
}

type Selection = { characterIds: string[] } | { encounterId: string; side: string };

const refuseSelection = (): never =>
  refuse('BAD_USER_INPUT', 'characterIds', 'Name either some characters, or an encounter and a side.');

function selectionOf({ characterIds, encounterId, side }: AutopilotInput): Selection {
  if (characterIds != null && encounterId == null && side == null) return { characterIds };
  if (characterIds == null && encounterId != null && side != null) return { encounterId, side };
  return refuseSelection();
}

function charactersOf(context: CommandContext, input: AutopilotInput): CharacterRecord[] {
  const { scene, seat } = context;
  const selection = selectionOf(input);
  if ('characterIds' in selection) {
    const characters = context.characters(selection.characterIds, 'characterIds');
    characters.forEach((character, index) => context.requireControl(character, `characterIds.${index}`));
    return characters;
  }
  const encounter = context.find('encounter', selection.encounterId, 'encounterId');
  requireRunning(encounter);
  const side = encounter.combatants
    .filter((each) => sameName(each.side, selection.side) && knowsOf(scene.sight, each.character))
    .map(({ character }) => scene.get('character', character));
  if (side.length === 0) refuse('BAD_USER_INPUT', 'side', `There is no side "${selection.side}" in this fight.`);
  const own = side.filter((character) => controls(seat, character));
  if (own.length === 0) refuse('FORBIDDEN', 'side', 'You play nobody on that side.');
  return own.filter(({ archived }) => !archived);
}

interface Left {
  characters: string[];
  encounter: string | null;
}

@Output('With the characters, and their fight.')
class AutopilotPayload extends EntryPayload<Left> {
  @Field([Character], 'As they now are.')
  async characters(): Promise<Character[]> {
    const { view, result } = this.outcome;
    const found = await Promise.all(result.characters.map((local) => findCharacter(view, local)));
    return found.flatMap((seen) => (seen ? new Character(seen) : []));
  }

  @Maybe(Encounter, 'The fight that the first of them to be in one was in, as it now is.')
  encounter(): Promise<Encounter | null> {
    const { view, result } = this.outcome;
    return oneOf(Encounter, result.encounter === null ? null : findEncounter(view, result.encounter));
  }
}

export const setAutopilot = command({
  name: 'setAutopilot',
  description:
    'Leaves characters to the server, or takes them back. In any fight it then makes their decisions at once: by their standing orders, or else as suggested.',
  input: AutopilotInput,
  payload: AutopilotPayload,
  allow: PLAYERS,
  loads({ characterIds, encounterId }) {
    if (characterIds != null) return theCharacters({ characterIds });
    return encounterId == null ? refuseSelection() : theEncounter({ encounterId });
  },
  authorize: (context, input) => void charactersOf(context, input),
  run(context, input): Left {
    const { scene, system } = context;
    tacticsOf(system);
    const characters = charactersOf(context, input);
    characters.forEach((character, index) => requireUnarchived(scene, character, `characterIds.${index}`));
    for (const character of characters) {
      if (input.on) character.autopilot = true;
      else delete character.autopilot;
      const actor = character.id;
      scene.emit({ type: 'AUTOPILOT_SET', actor, on: input.on, secrets: [{ kind: 'intent', id: actor }] });
    }
    return {
      characters: characters.map((character) => character.id),
      encounter: characters.find(({ encounter }) => encounter !== null)?.encounter ?? null,
    };
  },
});
