import { decodeId, encodeId, notFound } from '../identity/ids';
import {
  CAMPAIGN_RECORD,
  type CampaignRecord,
  type GameRecord,
  isKind,
  type RecordKind,
  type RecordOf,
  type SystemTypes,
} from '../rules/records';
import { refuse } from '../rules/refusal';
import { knowsOf } from '../rules/secrets/sight';
import { judgedWith } from '../rules/stored/links';
import type { RuleSystem, Views } from '../rules/system';
import { characterAt } from '../rules/time/present';
import type { Seat } from '../store/commands/load';
import type { Membership } from '../store/queries/look-ups';
import type { StoredRecord } from '../store/records/stored-record';
import { upgraded } from '../store/records/upgraded';
import type { MemberRow } from '../store/tables/campaigns';
import { MemberSight, SPECTATOR } from './member-sight';
import { Reads } from './reads';

/** One campaign as one member may see it. Everything that a client reads of a campaign comes through a view. */
export class CampaignView {
  readonly id: string;
  readonly system: RuleSystem;
  /** Whose eyes it has: the caller's, unless the reply is for the whole table. */
  readonly seat: Seat;
  readonly ownSeatId: string;
  readonly asTable: boolean;
  readonly sight: MemberSight;

  constructor(
    readonly reader: Reads,
    private readonly membership: Membership,
    /** Sets the ids of this view apart from the live ones in a client's cache. */
    private readonly idSuffix: { member?: string; past?: string } = {},
    private readonly records = new Map<string, GameRecord>(),
    private readonly versions = new Map<string, number>(),
  ) {
    this.id = membership.campaignId;
    this.system = reader.db.systems.get(membership.system);
    this.ownSeatId = membership.seat.id;
    this.asTable = 'asTable' in reader.caller && reader.caller.asTable === true;
    this.seat = this.asTable ? { ...membership.seat, ...SPECTATOR } : membership.seat;
    this.sight = new MemberSight(this.seat, this.system, this.records);
    this.keep(membership.record);
  }

  /** Of the latest entry. A reply that reads it is kept only until the next. */
  get sequence(): number {
    return this.membership.sequence;
  }

  /** The game time of that entry, at which every character is read. */
  get time(): number {
    return this.membership.time;
  }

  get campaign(): CampaignRecord {
    return this.loaded('campaign', CAMPAIGN_RECORD);
  }

  /** False if the reply is for the whole table, or for a game master who views it as another member. */
  get isCallersOwn(): boolean {
    return !this.asTable && this.idSuffix.member === undefined;
  }

  /** What everyone at the table knows. */
  get tableSight(): MemberSight {
    return new MemberSight(SPECTATOR, this.system, this.records);
  }

  globalId(kind: string, local: string | number = ''): string {
    const { member = '', past = '' } = this.idSuffix;
    return encodeId(kind, this.id, local) + member + past;
  }

  async asMember(memberId: string): Promise<CampaignView> {
    if (!this.sight.gameMaster)
      refuse('FORBIDDEN', 'asMemberId', 'Only a game master may view the campaign as another member.');
    const address = decodeId('member', memberId);
    const seat = address?.owner === this.id ? await this.member(address.local) : undefined;
    if (!seat?.active) notFound('member', 'asMemberId');
    const own: Seat = seat;
    return new CampaignView(
      this.reader,
      { ...this.membership, seat: own.scopes?.includes('RUN_TABLE') ? { ...own, role: 'GAME_MASTER' } : own },
      { member: `~as${seat.id}` },
      this.records,
      this.versions,
    );
  }

  /** The same member's view, with the ids of an earlier time. What they may know is still judged as of now. */
  asOf(sequence: number): CampaignView {
    return new CampaignView(
      this.reader,
      this.membership,
      { ...this.idSuffix, past: `~at${sequence}` },
      this.records,
      this.versions,
    );
  }

  /** This view with today's ids. */
  get present(): CampaignView {
    const { past, ...suffix } = this.idSuffix;
    return past ? new CampaignView(this.reader, this.membership, suffix, this.records, this.versions) : this;
  }

  keep(stored: StoredRecord): void {
    if (this.records.has(stored.id)) return;
    const record = upgraded(this.system, stored);
    this.records.set(
      stored.id,
      record.kind === 'character' && record.lived
        ? characterAt(this.system.time, record, this.campaign, this.time)
        : record,
    );
    this.versions.set(stored.id, stored.version);
  }

  /** Fetches what the filter needs to judge these records: themselves, and the characters of an encounter, say. */
  async load(ids: Iterable<string>): Promise<void> {
    const wanted = [...new Set(ids)];
    await this.fetch(wanted);
    const characters = wanted.map((id) => this.records.get(id)).flatMap(judgedWith);
    if (characters.length > 0) await this.fetch(characters);
  }

  /** A loaded record, unfiltered: for this folder's own use, and for what only game masters reach. */
  loadedRecord(id: string): GameRecord {
    const record = this.records.get(id);
    if (!record) throw new Error(`The record ${id} has not been loaded.`);
    return record;
  }

  /** Likewise, of a known kind. */
  loaded<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> {
    const record = this.loadedRecord(id);
    if (!isKind(record, kind)) throw new Error(`The record ${id} is no ${kind}.`);
    return record;
  }

  /** A loaded record, if it stands and the member may know of it. */
  known<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> | null {
    const record = this.records.get(id);
    return isKind(record, kind) && !record.removed && knowsOf(this.sight, id) ? record : null;
  }

  versionOf(id: string): number {
    return this.versions.get(id) ?? 0;
  }

  member(id: string): Promise<MemberRow | undefined> {
    return this.reader.members.load({ campaignId: this.id, id });
  }

  /** Whether this is a campaign of that system, and so whether a value that the system made has the system's type. */
  plays<T extends SystemTypes, V extends Views, Part extends keyof (SystemTypes & Views)>(
    system: RuleSystem<T, V>,
    _part: Part,
    value: unknown,
  ): value is (Pick<T, keyof SystemTypes> & Pick<V, keyof Views>)[Part] {
    return value !== null && this.system.key === system.key;
  }

  private async fetch(ids: readonly string[]): Promise<void> {
    const missing = ids.filter((id) => !this.records.has(id));
    if (missing.length === 0) return;
    for (const stored of await Promise.all(
      missing.map((id) => this.reader.records.load({ campaignId: this.id, id })),
    )) {
      if (stored) this.keep(stored);
    }
  }
}
