import type { CampaignView } from '../../kernel/reading/campaign-view';
import { Objections } from '../../kernel/rules/refusal';
import type { Found, People } from './people';

export const PERSON = 'A member’s name or id, or an e-mail address that a game master has mapped.';
export const SKIP_GUESTS = 'Passes over people who are no members, or who play no character, in place of refusing.';
export const GUESTS = 'The people who were passed over, as they were named. A reply for the table shows no address.';

export const guestsFor = ({ asTable }: CampaignView, guests: readonly string[]): string[] =>
  guests.map((guest) => (asTable && guest.includes('@') ? 'someone' : guest));

type Player = Extract<Found, { is: 'PLAYER' }>;

/** Sorts a list into players and guests, or refuses it with all its faults. A player who is named twice is there twice. */
export function sortOut<Named extends { person: string; field: string }>(
  people: People,
  list: readonly Named[],
  skipGuests: boolean | null | undefined,
): { players: (Named & Player)[]; guests: string[] } {
  const players: (Named & Player)[] = [];
  const guests = new Set<string>();
  const objections = new Objections();
  for (const named of list) {
    const found = people.find(named.person);
    if (found.is === 'PLAYER') players.push({ ...named, ...found });
    else if (found.is === 'GUEST' && skipGuests) guests.add(named.person);
    else objections.add('BAD_USER_INPUT', named.field, `Nothing was awarded: ${found.why}.`);
  }
  objections.throwIfAny();
  return { players, guests: [...guests] };
}
