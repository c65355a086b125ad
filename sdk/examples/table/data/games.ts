import type { RuleSystem } from 'bamf-sdk';
import { anonymous } from './accounts';
import { useQuery } from './reading';

interface GameList {
  __type: { enumValues: { name: RuleSystem; description: string }[] };
}

const GAMES = 'query Games { __type(name: "RuleSystem") { enumValues { name description } } }';

/** The games of this server, with their names. The description of each value of the enum is the name, with a full stop. */
export function useGames(): Map<RuleSystem, string> {
  const { value } = useQuery((options) => anonymous.request<GameList>(GAMES, {}, options), []);
  return new Map(value?.__type.enumValues.map(({ name, description }) => [name, description.slice(0, -1)]));
}
