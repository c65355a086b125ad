import { decodeId, newLocalId, notFound, sequenceOf } from '../identity/ids';
import { controls } from '../identity/permission';
import { MemberSight, SPECTATOR } from '../reading/member-sight';
import { DiceCup } from '../rules/dice/rolls';
import {
  CAMPAIGN_RECORD,
  type CharacterRecord,
  type GameRecord,
  isKind,
  type RecordKind,
  type RecordOf,
  type SystemTypes,
  WORLD_RECORD,
} from '../rules/records';
import { refuse } from '../rules/refusal';
import { newTranscript, type Posting, Scene } from '../rules/scene';
import { knowsOf } from '../rules/secrets/sight';
import { copyOf, isSameDocument } from '../rules/stored/documents';
import { brokenInvariants } from '../rules/stored/invariants';
import { bringsItsLinks, linksOf } from '../rules/stored/links';
import { formatOf } from '../rules/stored/upgrades';
import type { RuleSystem } from '../rules/system';
import { timeHeldBy } from '../rules/time/clock';
import { timeOfFight } from '../rules/time/fight-time';
import { catchUp } from '../rules/time/passing';
import { linksBeyond, type Loaded, loadWithLinks, type Seat } from '../store/commands/load';
import { type EpochStart, nextVersion } from '../store/commands/versions';
import { writeCommand, type Written } from '../store/commands/write';
import type { Db } from '../store/connection/database';
import { listTimed } from '../store/queries/game-time';
import { listRecords } from '../store/queries/lists';
import type { RecordVersion } from '../store/queries/revisions';
import type { CurrentRecord, StoredRecord } from '../store/records/stored-record';
import { type CurrentEntry, upgraded } from '../store/records/upgraded';
import type { EntryRow } from '../store/tables/journal';
import { countRoomForCharacters, RoomNotCounted } from './character-limit';
import type { Extras } from './second-tries';
import { SeededDice } from './seeded-dice';
import { bringToPresent, toStore } from './time-stamps';

/** A campaign, for the length of one command: who sits at it, what was loaded, and what will be written. */
export class CommandContext<T extends SystemTypes = SystemTypes> {
  readonly system: RuleSystem;
  readonly scene: Scene<T>;
  /** Of the entry that this command will write. */
  readonly sequence: number;
  /** Every loaded record; after `conclude`, as written. */
  readonly stored = new Map<string, CurrentRecord>();
  /** The entries that this command strikes out, and those that it brings back. */
  reversal: Pick<EntryRow, 'undoes' | 'redoes'> = { undoes: [], redoes: [] };
  /** The command that was run in the place of the one that was sent. */
  forwardedTo: { name: string } | undefined;
  /** What `conclude` did to each record that changed. */
  readonly versions: RecordVersion[] = [];
  private readonly epoch: EpochStart;
  /** What the scene works on. */
  private readonly records = new Map<string, GameRecord<T>>();
  private readonly absent = new Set<string>();
  private readonly cup: DiceCup;
  private readonly transcript = newTranscript<T>();
  private nextUnloadedDue: number;
  /** Set by an undo, which moves the clock without a deed of anyone's. */
  private clockWasSet = false;
  private room: number | undefined;
  private readonly before = new Map<string, GameRecord>();
  private readonly restored = new Map<string, { record: GameRecord<T>; lineage: number }>();

  constructor(
    readonly db: Db,
    readonly campaignId: string,
    readonly seat: Seat,
    private readonly loaded: Loaded,
    readonly dice = new SeededDice(loaded.seeds),
  ) {
    this.system = db.systems.get(loaded.system);
    this.sequence = loaded.sequence + 1;
    this.epoch = loaded.epoch;
    this.nextUnloadedDue = this.system.time ? (loaded.nextDue ?? Infinity) : Infinity;
    this.cup = new DiceCup(this.dice);
    const { records } = this;
    this.scene = new Scene<T>({
      records,
      isAbsent: (id) => this.absent.has(id),
      nextUnloadedDue: () => this.nextUnloadedDue,
      room: () => {
        if (this.room === undefined) throw new RoomNotCounted();
        return this.room;
      },
      dice: this.cup,
      transcript: this.transcript,
      sight: new MemberSight(seat, this.system, records),
      publicSight: this.publicSight,
      newId: newLocalId,
      now: Date.now(),
      time: loaded.time,
    });
    this.receive(loaded);
  }

  plays<Other extends SystemTypes>(system: RuleSystem<Other> | undefined): this is CommandContext<Other> {
    return system === undefined || system.key === this.system.key;
  }

  /** A context of the same moment and seat, with its own copies of some loaded records and of all that they link to. */
  copy(ids: readonly string[], db: Db, dice: SeededDice): CommandContext {
    const reached = new Set([CAMPAIGN_RECORD, WORLD_RECORD, ...ids]);
    const records: StoredRecord[] = [];
    for (const id of reached) {
      const stored = this.stored.get(id);
      if (!stored) continue;
      records.push(stored);
      if (bringsItsLinks(stored.document))
        for (const link of linksOf(this.system, stored.document)) reached.add(link.id);
    }
    return new CommandContext(
      db,
      this.campaignId,
      this.seat,
      { ...this.loaded, records, absent: [...this.absent] },
      dice,
    );
  }

  /** For a command that learns only as it runs which records it needs. */
  async load(ids: readonly string[]): Promise<void> {
    const missing = ids.filter((id) => !this.records.has(id) && !this.absent.has(id));
    const loaded = missing.length > 0 && (await loadWithLinks(this.db, this.campaignId, missing));
    if (loaded) this.receive(loaded);
  }

  /** Likewise, for records that it has fetched by SQL of its own. */
  async keep(records: readonly StoredRecord[]): Promise<void> {
    this.receive({ records, absent: [] });
    await this.load(linksBeyond(this.db, this.system.key, records));
  }

  /** Lets the rules make characters. `withExtrasIfAsked` sees to it for any command that turns out to need it. */
  async countRoom(): Promise<void> {
    this.room = await countRoomForCharacters(this.db, this.campaignId);
  }

  async fetchExtras({ room, timers }: Extras): Promise<void> {
    if (room) await this.countRoom();
    if (timers) await this.loadTimed();
  }

  /** Adds ledger rows for balances that a record already has. */
  carryOver(postings: readonly Posting[]): void {
    for (const posting of postings) this.transcript.postings.push(posting);
  }

  /** What the table knows of the loaded records. */
  get publicSight(): MemberSight {
    return new MemberSight(SPECTATOR, this.system, this.records);
  }

  /** Puts an earlier state of a record back, as a new version of the earlier lineage. */
  restore(record: GameRecord<T>, lineage: number): void {
    this.records.set(record.id, copyOf(record));
    this.restored.set(record.id, { record, lineage });
  }

  /** The sequence of an entry of this campaign. Only for game masters' commands, since they may know of every entry. */
  entrySequence(entryId: string): number {
    const sequence = sequenceOf(this.localId('entry', entryId, 'entryId'));
    return sequence >= 1 && sequence < this.sequence ? sequence : notFound('entry', 'entryId');
  }

  /** The local part of an id of this campaign. */
  localId(kind: string, id: string, field: string): string {
    const address = decodeId(kind, id);
    return address?.owner === this.campaignId ? address.local : notFound(kind, field);
  }

  /** A record that the load plan names, if the caller may know of it. */
  find<Kind extends RecordKind>(kind: Kind, id: string, field: string): RecordOf<Kind, T> {
    const record = this.scene.lookUp(this.localId(kind, id, field));
    return isKind(record, kind) && !record.removed && knowsOf(this.scene.sight, record.id)
      ? record
      : notFound(kind, field);
  }

  /** The character that the input's `characterId` names. */
  character({ characterId }: { characterId: string }): CharacterRecord<T> {
    return this.find('character', characterId, 'characterId');
  }

  /** The characters of a list of ids, each at most once. */
  characters(ids: readonly string[], field: string): CharacterRecord<T>[] {
    const characters = ids.map((id, index) => this.find('character', id, `${field}.${index}`));
    if (new Set(characters).size < characters.length) refuse('BAD_USER_INPUT', field, 'A character is listed twice.');
    return characters;
  }

  /** Loads them all, oldest first. It takes no heed of who may know of them. */
  async everyRecord<Kind extends RecordKind>(kind: Kind, { archivedToo = false } = {}): Promise<RecordOf<Kind, T>[]> {
    const all = { beyond: null, backward: false, limit: 2 ** 31 - 1 };
    const rows = await listRecords(this.db, this.campaignId, kind, { archived: archivedToo ? null : false }, all);
    await this.keep(rows);
    return rows.map(({ id }) => this.scene.get(kind, id));
  }

  everyCharacter(which?: { archivedToo: boolean }): Promise<CharacterRecord<T>[]> {
    return this.everyRecord('character', which);
  }

  /** For an undo, once it has put its records back: every character is counted on afresh, to this time. */
  async setClock(time: number): Promise<void> {
    const { scene, system } = this;
    if (time !== scene.time) await this.loadTimed();
    [scene.time, this.clockWasSet] = [time, true];
    for (const { id } of scene.bystanders()) {
      const character: GameRecord<T> | undefined = copyOf(this.origin(id));
      if (character?.kind !== 'character') continue;
      this.records.set(id, character);
      bringToPresent(scene, system.time, character);
    }
  }

  /** Catches up whoever is behind, and retimes the fights. It comes after the rule, since it may roll. */
  settleTime(): void {
    const { scene, system } = this;
    if (!system.time) return;
    catchUp(scene, system.time);
    for (const record of this.records.values())
      if (record.kind === 'encounter' && !record.ended && !record.removed && !this.restored.has(record.id))
        system.time.retime?.(scene, record);
  }

  requireControl(character: CharacterRecord, field: string): void {
    if (!controls(this.seat, character)) refuse('FORBIDDEN', field, `You do not play ${this.scene.nameOf(character)}.`);
  }

  requireGameMaster(field: string, deed: string): void {
    if (this.seat.role !== 'GAME_MASTER') refuse('FORBIDDEN', field, `Only a game master may ${deed}.`);
  }

  /** For a transaction that holds the lock. */
  async write(command: { name: string; permanent?: boolean }): Promise<void> {
    await writeCommand(this.db, this.conclude(command, null));
  }

  /** What is to be written: the journal entry, with a revision of each record that the rule changed. It refuses nothing. */
  conclude({ name, permanent = false }: { name: string; permanent?: boolean }, receipt: Written['receipt']): Written {
    const { scene, system } = this;
    const records = [...this.records.values()]
      .map((record) => (record.kind === 'character' ? this.stamped(record) : record))
      .filter((record) => this.restored.has(record.id) || !isSameDocument(record, this.before.get(record.id)))
      .map((record) => this.revise(record));
    const { events, postings } = this.transcript;
    const entry: CurrentEntry = {
      campaignId: this.campaignId,
      sequence: this.sequence,
      at: new Date(scene.now),
      gameTime: scene.time,
      command: name,
      author: this.seat.id,
      via: this.seat.via?.id ?? null,
      format: formatOf(system),
      events,
      rolls: this.cup.rolls,
      permanent,
      ...this.reversal,
      undoneBy: null,
    };
    return { entry, records, postings, seeds: this.dice.drawn ? this.dice.seeds : null, receipt };
  }

  private async loadTimed(): Promise<void> {
    await this.keep(await listTimed(this.db, this.campaignId));
    this.nextUnloadedDue = Infinity;
  }

  private receive({ records, absent }: { records: readonly StoredRecord[]; absent: readonly string[] }): void {
    const { scene, system } = this;
    for (const id of absent) this.absent.add(id);
    const received = records
      .filter(({ id }) => !this.stored.has(id))
      .map((stored) => {
        const before = upgraded(system, stored);
        const document: GameRecord<T> = copyOf(before);
        this.stored.set(stored.id, { ...stored, format: formatOf(system), document: before });
        this.before.set(stored.id, before);
        this.records.set(stored.id, document);
        if (before.kind === 'world') scene.time = Math.max(scene.time, timeHeldBy(before));
        return document;
      });
    for (const record of received) {
      if (record.kind === 'character') bringToPresent(scene, system.time, record);
      // A fight of 0.1.0 gets its time as it would from an upgrade, if that could see the world.
      if (record.kind === 'encounter' && !record.ended && record.time === undefined) {
        record.time = timeOfFight(scene, record);
        this.before.set(record.id, copyOf(record));
      }
    }
  }

  /** A record as it was stored, or as an undo has put it back. */
  private origin(id: string): GameRecord<T> | undefined {
    return this.restored.get(id)?.record ?? this.before.get(id);
  }

  private stamped(character: CharacterRecord<T>): CharacterRecord {
    const origin = this.origin(character.id);
    // Time that a game master lets pass is in each character's history, and an undo of it takes them all back.
    const world = this.before.get(WORLD_RECORD);
    const passed = !this.clockWasSet && world?.kind === 'world' && world.time !== this.scene.worldRecord.time;
    return toStore(this.scene, this.system.time, character, origin?.kind === 'character' ? origin : undefined, passed);
  }

  /** A character that has only been brought in line with the clock keeps its lineage, and so blocks no undo. */
  private isOnlyRetimed(record: GameRecord): boolean {
    if (record.kind !== 'character') return false;
    return (
      this.clockWasSet || isSameDocument({ ...record, lived: null }, { ...this.before.get(record.id), lived: null })
    );
  }

  private revise(document: GameRecord): CurrentRecord {
    const { id, kind } = document;
    const broken = brokenInvariants(this.system, document);
    if (broken.length > 0) throw new Error(`The ${kind} ${id} would break its invariants: ${broken.join('; ')}.`);
    const previous = this.stored.get(id);
    const version = nextVersion(previous, this.epoch, this.scene.now);
    this.versions.push({ id, version, previousVersion: previous?.version ?? null });
    const revised = {
      id,
      version,
      lineage:
        this.restored.get(id)?.lineage ?? (previous && this.isOnlyRetimed(document) ? previous.lineage : version),
      created: previous?.created ?? this.sequence,
      format: formatOf(this.system),
      document,
    };
    this.stored.set(id, revised);
    return revised;
  }
}
