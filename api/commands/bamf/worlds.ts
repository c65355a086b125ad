import { GAME_MASTERS } from '../../access/permission';
import { bamf } from '../../rules/bamf/system';
import { changeBody, type WantedBody } from '../../rules/bamf/worlds/bodies';
import { callSphere } from '../../rules/bamf/worlds/sphere';
import { type Journey, travel } from '../../rules/bamf/worlds/travel';
import { asItsPlayer, type OfCharacter } from '../characters';
import { atCharacter, atCharacters, type Target } from '../pipeline/aim';
import { command } from '../pipeline/command';

interface JourneyInput extends Omit<Journey, 'bodies'> {
  characterIds: string[];
  bodies?: (OfCharacter & WantedBody)[] | null;
}

/** Only those outside the group, which are loaded to be refused; the payload lists every target. */
const strangersOf = ({ characterIds, bodies }: JourneyInput): Target[] =>
  (bodies ?? []).flatMap(({ characterId: id }, index) =>
    characterIds.includes(id) ? [] : { kind: 'character', id, field: `bodies.${index}.characterId` },
  );

export const travelToBamfWorld = command<JourneyInput>()({
  name: 'travelToBamfWorld',
  system: bamf,
  allow: GAME_MASTERS,
  aim(input) {
    const aim = atCharacters(input);
    return { ...aim, targets: [...aim.targets, ...strangersOf(input)] };
  },
  run(table, input) {
    const bodies = (input.bodies ?? []).map((body, index) => ({
      ...body,
      character: table.find('character', body.characterId, `bodies.${index}.characterId`),
    }));
    travel(table.scene, table.characters(input.characterIds, 'characterIds'), { ...input, bodies });
  },
});

export const changeBamfBody = command<OfCharacter & WantedBody>()({
  name: 'changeBamfBody',
  system: bamf,
  allow: GAME_MASTERS,
  aim: atCharacter,
  run(table, input) {
    changeBody(table.scene, table.character(input), input);
  },
});

export const callBamfSphere = command<OfCharacter & { destination?: string | null }>()({
  name: 'callBamfSphere',
  system: bamf,
  ...asItsPlayer,
  run: (table, input) => callSphere(table.scene, table.character(input), input.destination ?? null),
});
