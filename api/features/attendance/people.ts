import { IsNull } from 'typeorm';
import { decodeId } from '../../kernel/identity/ids';
import { groupBy } from '../../kernel/rules/grouping';
import type { CharacterRecord } from '../../kernel/rules/records';
import { knowsOf, type Sight } from '../../kernel/rules/secrets/sight';
import { nameIndex } from '../../kernel/rules/text/names';
import type { Db } from '../../kernel/store/connection/database';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { MemberAddressRow } from './tables';

const LONGEST = 200;
const ADDRESS = /^(?:mailto:)?([^\s@<>,;]+@[^\s@<>,;]+)$/;

/** In lower case. A calendar may write one as `Pat <pat@example.org>`. */
export function addressIn(text: string): string | undefined {
  const bare = /<([^<>]*)>$/.exec(text.trim())?.[1] ?? text;
  return ADDRESS.exec(bare.trim().normalize('NFC').toLowerCase())?.[1];
}

/** A guest has nothing to be paid to. Someone who is unclear may have, and so is never passed over. */
export type Found = { is: 'PLAYER'; member: string; character: string } | { is: 'GUEST' | 'UNCLEAR'; why: string };

interface Table {
  db: Db;
  campaignId: string;
  sight: Sight;
  /** Those that can earn. */
  characters: readonly CharacterRecord[];
}

/** Finds a person by their member's id, a mapped address or their name, and then the character that they play. */
export class People {
  private readonly byName: (wanted: string) => MemberRow[];
  private readonly played: Map<string | null, CharacterRecord[]>;
  private readonly found = new Map<string, Found>();

  private constructor(
    private readonly table: Table,
    private readonly members: readonly MemberRow[],
    private readonly addresses: ReadonlyMap<string, string>,
  ) {
    this.byName = nameIndex(members, ({ name }) => name);
    const earners = table.characters.filter(({ id, extra, draft }) => !extra && !draft && knowsOf(table.sight, id));
    this.played = groupBy(earners, ({ player }) => player);
  }

  static async of(table: Table): Promise<People> {
    const { db, campaignId } = table;
    const members = await db.manager.findBy(MemberRow, { campaignId, active: true, scopes: IsNull() });
    const mapped = await db.manager.findBy(MemberAddressRow, { campaignId });
    return new People(table, members, new Map(mapped.map(({ address, memberId }) => [address, memberId])));
  }

  knows(wanted: string): boolean {
    return this.find(wanted).is === 'PLAYER';
  }

  find(wanted: string): Found {
    const found = this.found.get(wanted) ?? this.search(wanted.slice(0, LONGEST));
    this.found.set(wanted, found);
    return found;
  }

  private search(wanted: string): Found {
    const [member, ...namesakes] = this.membersFor(wanted);
    if (!member) {
      const why = addressIn(wanted)
        ? `no game master has mapped "${wanted}" to a member`
        : `no member is called "${wanted}"`;
      return { is: 'GUEST', why };
    }
    if (namesakes.length > 0)
      return { is: 'UNCLEAR', why: `several members are called "${wanted}"; give an e-mail address or a member’s id` };
    const played = this.played.get(member.id) ?? [];
    const character = played.length === 1 ? played[0] : played.find(({ id }) => id === member.active_character);
    if (character) return { is: 'PLAYER', member: member.id, character: character.id };
    return played.length === 0
      ? { is: 'GUEST', why: `"${wanted}" has no character in play` }
      : { is: 'UNCLEAR', why: `"${wanted}" plays several characters, and must choose an active one` };
  }

  private membersFor(wanted: string): MemberRow[] {
    const given = decodeId('member', wanted);
    const id = given?.owner === this.table.campaignId ? given.local : this.addresses.get(addressIn(wanted) ?? '');
    if (id !== undefined) return this.members.filter((member) => member.id === id);
    // Anyone can call themselves by another's address, so only a game master's mapping counts.
    return addressIn(wanted) ? [] : this.byName(wanted);
  }
}
