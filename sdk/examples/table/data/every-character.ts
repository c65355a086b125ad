import type { Character } from 'bamf-sdk';
import { useQuery } from './reading';
import { useSeat } from './seat';

/** For a list to choose from. It is read once, as the list opens. */
export function useEveryCharacter(): Character[] {
  const { client, campaignId } = useSeat();
  const every = useQuery(
    async (options) => {
      const all: Character[] = [];
      for await (const character of client.characters({ campaignId }, options)) all.push(character);
      return all;
    },
    [client, campaignId],
  );
  return every.value ?? [];
}
