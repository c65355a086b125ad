import type { People } from '../../../../features/attendance/people';
import { decodeId } from '../../../../kernel/identity/ids';
import type { CharacterRecord } from '../../../../kernel/rules/records';
import { knowsOf, type Sight } from '../../../../kernel/rules/secrets/sight';
import { nameIndex, suggestion } from '../../../../kernel/rules/text/names';
import { listed } from '../../../../kernel/rules/text/wording';

export interface Cast {
  campaignId: string;
  sight: Sight;
  /** All that are in use. */
  characters: readonly CharacterRecord[];
}

/** Suggesting is slow, and a file with many unknown names has some other fault. */
const MOST_SUGGESTED = 20;

/** Finds a character by its id, or by the name that the caller knows it by. */
export class Roster {
  private readonly names: Map<string, string>;
  private readonly byName: (wanted: string) => [id: string, name: string][];
  private readonly found = new Map<string, string[]>();
  private suggested = 0;

  constructor(private readonly cast: Cast) {
    const known = cast.characters.filter(({ id, extra }) => !extra && knowsOf(cast.sight, id));
    this.names = new Map(known.map(({ id }) => [id, cast.sight.nameOf(id)]));
    this.byName = nameIndex([...this.names], ([, name]) => name);
  }

  find(wanted: string): string | undefined {
    const ids = this.candidates(wanted);
    return ids.length === 1 ? ids[0] : undefined;
  }

  whyNot(wanted: string): string {
    const ids = this.candidates(wanted);
    const quoted = `"${wanted.slice(0, 200)}"`;
    const names = [...new Set(ids.slice(0, 5).map((id) => `"${this.cast.sight.nameOf(id)}"`))];
    if (names.length > 1) return `${quoted} could be ${listed(names, 'or')}; write the name exactly`;
    if (ids.length > 1) return `${ids.length} characters are called ${quoted}; give the id of the one that is meant`;
    const nearest =
      ++this.suggested > MOST_SUGGESTED
        ? ''
        : suggestion(
            [...this.names].map(([key, name]) => ({ key, name })),
            wanted,
          );
    return `no character in play is called ${quoted}${nearest && `.${nearest.slice(0, -1)}`}`;
  }

  private candidates(wanted: string): string[] {
    const ids = this.found.get(wanted) ?? this.search(wanted);
    this.found.set(wanted, ids);
    return ids;
  }

  private search(wanted: string): string[] {
    const address = decodeId('character', wanted);
    if (address?.owner !== this.cast.campaignId) return this.byName(wanted).map(([id]) => id);
    return this.names.has(address.local) ? [address.local] : [];
  }
}

/** Finds a member. Rows are matched with earlier awards by member, so a player who changes characters is not paid again. */
export class PlayerRoster {
  private readonly characters = new Map<string, string>();

  constructor(private readonly people: People) {}

  find(wanted: string): string | undefined {
    const found = this.people.find(wanted);
    if (found.is !== 'PLAYER') return undefined;
    this.characters.set(found.member, found.character);
    return found.member;
  }

  whyNot(wanted: string): string {
    const found = this.people.find(wanted);
    return found.is === 'PLAYER' ? '' : found.why;
  }

  /** Of a member that `find` has given. */
  characterOf(member: string): string {
    const character = this.characters.get(member);
    if (character === undefined) throw new Error(`The member ${member} was not looked up.`);
    return character;
  }
}
