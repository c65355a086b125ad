import { decodeId, newLocalId, notFound, sequenceOf } from '../identity/ids';
import { controls } from '../identity/permission';
import { commandingSeat } from '../identity/token-limits';
import { MemberSight, SPECTATOR } from '../reading/member-sight';
import { DiceCup } from '../rules/dice/rolls';
import {
  type CharacterRecord,
  type EncounterRecord,
  type GameRecord,
  isKind,
  type RecordKind,
  type RecordOf,
  type SystemTypes,
} from '../rules/records';
import { refuse } from '../rules/refusal';
import { newTranscript, type Posting, Scene } from '../rules/scene';
import { knowsOf } from '../rules/secrets/sight';
import { formatOf } from '../rules/stored/upgrades';
import type { RuleSystem } from '../rules/system';
import { catchUp } from '../rules/time/passing';
import { linksBeyond, type Loaded, loadWithLinks, type Seat } from '../store/commands/load';
import { writeCommand, type Written } from '../store/commands/write';
import type { Db } from '../store/connection/database';
import { listTimed } from '../store/queries/game-time';
import { listRecords } from '../store/queries/lists';
import type { RecordVersion } from '../store/queries/revisions';
import type { CurrentRecord, StoredRecord } from '../store/records/stored-record';
import type { CurrentEntry } from '../store/records/upgraded';
import type { EntryRow } from '../store/tables/journal';
import { countRoomForCharacters, RoomNotCounted } from './character-limit';
import { RunningOn } from './running-on';
import { type Aside, type Extras, WorkAside } from './second-tries';
import { SeededDice } from './seeded-dice';
import { type Spared, WorkingRecords } from './working-records';

/** A campaign, for the length of one command: who sits at it, what was loaded, and what will be written. */
export class CommandContext<T extends SystemTypes = SystemTypes> {
  readonly seat: Seat;
  readonly system: RuleSystem;
  readonly scene: Scene<T>;
  /** Of the entry that this command will write. */
  readonly sequence: number;
  /** Every loaded record; after `conclude`, as written. */
  readonly stored: ReadonlyMap<string, CurrentRecord>;
  /** The entries that this command strikes out, and those that it brings back. */
  reversal: Pick<EntryRow, 'undoes' | 'redoes'> = { undoes: [], redoes: [] };
  /** The command that was run in the place of the one that was sent. */
  forwardedTo: { name: string } | undefined;
  /** What `conclude` did to each record that changed. */
  readonly versions: readonly RecordVersion[];
  private readonly records: WorkingRecords<T>;
  /** Left out of a trial, which asks only whether the command would be refused. */
  private fights: RunningOn<T> | undefined;
  private readonly cup: DiceCup;
  private readonly transcript = newTranscript<T>();
  private nextUnloadedDue: number;
  private room: number | undefined;
  private doneAside: Aside | undefined;

  constructor(
    readonly db: Db,
    readonly campaignId: string,
    seat: Seat,
    private readonly loaded: Loaded & { spared?: Spared | undefined },
    readonly dice = new SeededDice(loaded.seeds),
  ) {
    this.seat = commandingSeat(seat);
    this.system = db.systems.get(loaded.system);
    this.sequence = loaded.sequence + 1;
    this.records = new WorkingRecords(this.system, this.sequence, loaded.epoch, loaded.spared);
    this.stored = this.records.stored;
    this.versions = this.records.versions;
    this.nextUnloadedDue = this.system.time ? (loaded.nextDue ?? Infinity) : Infinity;
    this.cup = new DiceCup(this.dice);
    const { current: records, absent } = this.records;
    this.scene = new Scene<T>({
      records,
      isAbsent: (id) => absent.has(id),
      nextUnloadedDue: () => this.nextUnloadedDue,
      room: () => {
        if (this.room === undefined) throw new RoomNotCounted();
        return this.room;
      },
      dice: this.cup,
      transcript: this.transcript,
      sight: new MemberSight(this.seat, this.system, records),
      publicSight: this.publicSight,
      sightOf: (id) => new MemberSight({ id, role: 'PLAYER' }, this.system, records),
      newId: newLocalId,
      now: Date.now(),
      time: loaded.time,
    });
    this.records.receive(this.scene, loaded);
    this.fights = new RunningOn(this.scene, this.system, this.records);
  }

  plays<Other extends SystemTypes>(system: RuleSystem<Other> | undefined): this is CommandContext<Other> {
    return system === undefined || system.key === this.system.key;
  }

  /** Only its refusal is wanted, and the campaign may not be locked, so a command leaves out its own writes where it can. */
  get isTrial(): boolean {
    return this.fights === undefined;
  }

  /** A context of the same moment and seat, with some loaded records and all that they link to: the `spared` frozen, and copies of the rest. */
  copy(ids: readonly string[], db: Db, dice: SeededDice, spared?: Spared): CommandContext {
    const copy = new CommandContext(
      db,
      this.campaignId,
      this.seat,
      { ...this.loaded, ...this.records.loadedWith(ids), spared },
      dice,
    );
    copy.fights = undefined;
    return copy;
  }

  /** For a command that learns only as it runs which records it needs. */
  async load(ids: readonly string[]): Promise<void> {
    const missing = ids.filter((id) => !this.records.current.has(id) && !this.records.absent.has(id));
    const loaded = missing.length > 0 && (await loadWithLinks(this.db, this.campaignId, missing));
    if (loaded) this.records.receive(this.scene, loaded);
  }

  /** Likewise, for records that it has fetched by SQL of its own. */
  async keep(records: readonly StoredRecord[]): Promise<void> {
    this.records.receive(this.scene, { records, absent: [] });
    await this.load(linksBeyond(this.db, this.system.key, records));
  }

  /** Lets the rules make characters. `withExtrasIfAsked` sees to it for any command that turns out to need it. */
  async countRoom(): Promise<void> {
    this.room = await countRoomForCharacters(this.db, this.campaignId);
  }

  async fetchExtras({ room, timers, aside }: Extras): Promise<void> {
    this.doneAside = aside;
    if (room) await this.countRoom();
    if (timers) await this.loadTimed();
  }

  /** Has long work done once, with no transaction open, and the command then played again. The work must write nothing. */
  aside<Done extends Aside>(work: (db: Db) => Promise<Done>): Done {
    if (!this.doneAside) throw new WorkAside(work);
    return this.doneAside as Done;
  }

  /** Adds ledger rows for balances that a record already has. */
  carryOver(postings: readonly Posting[]): void {
    for (const posting of postings) this.transcript.postings.push(posting);
  }

  /** What the table knows of the loaded records. */
  get publicSight(): MemberSight {
    return new MemberSight(SPECTATOR, this.system, this.records.current);
  }

  /** Puts an earlier state of a record back, as a new version of the earlier lineage. */
  restore(record: GameRecord<T>, lineage: number): void {
    this.records.restore(record, lineage);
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
    if (time !== this.scene.time) await this.loadTimed();
    this.scene.time = time;
    this.records.recount(this.scene);
  }

  /** Has a fight run on after the rule, with the dice that are left, even if it has no deadline and nobody on autopilot. */
  runOn(encounter: EncounterRecord, until?: number): void {
    this.fights?.ask(encounter, until);
  }

  /** Makes the decisions that are the server's, in each fight that the rule has moved. */
  settleFights(inSecret: boolean): void {
    this.fights?.finish(inSecret);
  }

  /** Catches up whoever is behind, and retimes the fights. It comes after the rule, since it may roll. */
  settleTime(): void {
    const { scene, system } = this;
    if (!system.time) return;
    catchUp(scene, system.time);
    for (const encounter of this.records.encountersInPlay())
      if (!encounter.ended) system.time.retime?.(scene, encounter);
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
    const records = this.records.revisions(scene);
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
}
