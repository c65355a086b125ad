import type { Action } from 'bamf-sdk';
import { useState } from 'react';
import { place } from '../data/address';
import { useQuery } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { type Fight, type Fighter, FightQueryDocument } from '../generated/documents';
import { fateOf } from './sides';

/** For whom the viewer acts, and what they can do. */
export interface Part {
  actor: Fighter | undefined;
  /** The viewer asked for this one, who is in the address as `for`. */
  chosen: boolean;
  /** All for whom the viewer may act. */
  controlled: Fighter[];
  /** The actor's and, unless the actor must decide, any step that the fight awaits of a game master. */
  actions: Action[];
}

/**
 * A fight and the viewer's part in it, in one request for each entry of the journal. Left to itself, the part goes only to the
 * viewer's own combatants: a game master's are those without a player.
 */
export function useFight(id: string) {
  const seat = useSeat();
  const { client, campaign, gameMaster, news } = seat;
  const chosenId = useStore(place)['for'];
  const [characterId, setCharacterId] = useState(chosenId);
  const reading = useQuery(
    async (options) => {
      const variables = { id, characterId: characterId ?? id, withCharacter: characterId !== undefined };
      const { encounter, character } = await client.request(FightQueryDocument, variables, options);
      return encounter && { fight: encounter, character };
    },
    [client, id, characterId],
    news,
  );
  if (!reading.value) return { reading };

  const { character } = reading.value;
  const fight = campaign.archived ? { ...reading.value.fight, actions: [] } : reading.value.fight;
  const controlled = fight.fighters.filter(
    (each) => !campaign.archived && each.character && controls(seat, each.character),
  );
  const chosen = controlled.find((each) => chosenId !== undefined && each.character?.id === chosenId);
  const standby = gameMaster ? undefined : (controlled.find((each) => fateOf(each) === null) ?? controlled[0]);
  const actor = chosen ?? firstAwaited(fight) ?? standby;
  const actorId = actor?.character?.id;
  // The fight lists only what the first who is awaited can do in it. The rest is the character's.
  const wanted = !fight.ended && (chosen || !gameMaster) ? actorId : undefined;
  if (wanted !== characterId) setCharacterId(wanted);

  const listed = fight.actions.filter((action) => actor && action.actor?.id === actorId);
  const own = character && character.id === actorId ? character.actions : listed;
  const steps = own.some(({ due }) => due) ? [] : fight.actions.filter((action) => action.due && !action.actor);
  const actions = [...steps, ...own];
  const part: Part = { actor, chosen: chosen !== undefined, controlled, actions };
  return { reading, fight, part };
}

function firstAwaited({ actions, fighters }: Fight): Fighter | undefined {
  const actorId = actions.find(({ due }) => due)?.actor?.id;
  return actorId === undefined ? undefined : fighters.find(({ character }) => character?.id === actorId);
}
