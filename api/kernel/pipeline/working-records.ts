import { nameDecisions } from '../rules/fights/decisions';
import { battlefieldOf } from '../rules/fights/encounters';
import { oncePer } from '../rules/once-per';
import {
  CAMPAIGN_RECORD,
  type CharacterRecord,
  type EncounterRecord,
  type GameRecord,
  type SystemTypes,
  WORLD_RECORD,
} from '../rules/records';
import type { Scene } from '../rules/scene';
import { copyAround, copyOf, frozen, isSameDocument } from '../rules/stored/documents';
import { brokenInvariants } from '../rules/stored/invariants';
import { bringsItsLinks, linksOf } from '../rules/stored/links';
import { formatOf } from '../rules/stored/upgrades';
import type { Battlefield, RuleSystem } from '../rules/system';
import { timeHeldBy } from '../rules/time/clock';
import { timeOfFight } from '../rules/time/fight-time';
import type { Loaded } from '../store/commands/load';
import { type EpochStart, nextVersion } from '../store/commands/versions';
import type { RecordVersion } from '../store/queries/revisions';
import { BULK } from '../store/records/chains';
import type { CurrentRecord, RevisedRecord, StoredRecord } from '../store/records/stored-record';
import { upgraded } from '../store/records/upgraded';
import { bringToPresent, toStore } from './time-stamps';

/** Whether a record, or just its large parts, is not expected to change, and so is frozen in place of being copied. */
export type Spared = (record: GameRecord) => boolean | 'BULK';

/** Whether `receive` leaves a record as it is. */
function isUpToDate(record: GameRecord): boolean {
  if (record.kind === 'character') return record.encounter !== null || record.lived === null;
  return record.kind !== 'encounter' || record.ended || record.time !== undefined;
}

function workingCopyOf(record: GameRecord, spared: ReturnType<Spared>): GameRecord {
  if (spared === 'BULK') return copyAround(frozen(record), BULK);
  return spared ? frozen(record) : copyOf(record);
}

/** One command's records: as they were stored, as its rule changes them, and as they are to be written. */
export class WorkingRecords<T extends SystemTypes> {
  /** What the scene works on. */
  readonly current = new Map<string, GameRecord<T>>();
  /** Every loaded record; after `revisions`, as written. */
  readonly stored = new Map<string, CurrentRecord>();
  /** The ids that were looked for, and do not exist. */
  readonly absent = new Set<string>();
  /** What `revisions` did to each record that changed. */
  readonly versions: RecordVersion[] = [];
  private readonly before = new Map<string, GameRecord>();
  private readonly restored = new Map<string, { record: GameRecord<T>; lineage: number }>();
  /** Set by an undo, which moves the clock without a deed of anyone's. */
  private clockWasSet = false;
  private readonly linksOf = oncePer(({ document }: CurrentRecord) => linksOf(this.system, document));

  constructor(
    private readonly system: RuleSystem,
    private readonly sequence: number,
    private readonly epoch: EpochStart,
    private readonly spared?: Spared,
  ) {}

  receive(scene: Scene<T>, { records, absent }: { records: readonly StoredRecord[]; absent: readonly string[] }): void {
    const { system } = this;
    for (const id of absent) this.absent.add(id);
    const received = records
      .filter(({ id }) => !this.stored.has(id))
      .map((stored) => {
        const before = upgraded(system, stored);
        const document: GameRecord<T> = workingCopyOf(before, isUpToDate(before) && (this.spared?.(before) ?? false));
        const format = formatOf(system);
        // A patch applies to what is stored, so the first revision in a new format is whole.
        this.stored.set(stored.id, {
          ...stored,
          ...(stored.format !== format && { format, room: 0 }),
          document: before,
        });
        this.before.set(stored.id, before);
        this.current.set(stored.id, document);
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

  /** What a load of these ids would have given. */
  loadedWith(ids: readonly string[]): Pick<Loaded, 'records' | 'absent'> {
    const reached = new Set([CAMPAIGN_RECORD, WORLD_RECORD, ...ids]);
    const records: StoredRecord[] = [];
    for (const id of reached) {
      const stored = this.stored.get(id);
      if (!stored) continue;
      records.push(stored);
      if (bringsItsLinks(stored.document)) for (const link of this.linksOf(stored)) reached.add(link.id);
    }
    return { records, absent: [...this.absent] };
  }

  restore(record: GameRecord<T>, lineage: number): void {
    this.current.set(record.id, copyOf(record));
    this.restored.set(record.id, { record, lineage });
  }

  /** Counts every character on afresh, to the scene's time. */
  recount(scene: Scene<T>): void {
    this.clockWasSet = true;
    for (const { id } of scene.bystanders()) {
      const character: GameRecord<T> | undefined = copyOf(this.origin(id));
      if (character?.kind !== 'character') continue;
      this.current.set(id, character);
      bringToPresent(scene, this.system.time, character);
    }
  }

  /** Those that an undo has not put back. */
  encountersInPlay(): EncounterRecord<T>[] {
    const found: EncounterRecord<T>[] = [];
    for (const record of this.current.values())
      if (record.kind === 'encounter' && !record.removed && !this.restored.has(record.id)) found.push(record);
    return found;
  }

  get hasRestored(): boolean {
    return this.restored.size > 0;
  }

  /** Whether a fight has changed, or anything of its combatants' that bears on it. */
  hasMoved(encounter: EncounterRecord): boolean {
    const inPlay = (record: GameRecord | undefined) =>
      record?.kind === 'character' && [record.sheet, record.archived, record.autopilot ?? false];
    return (
      !isSameDocument(encounter, this.before.get(encounter.id)) ||
      encounter.combatants.some(
        ({ character }) => !isSameDocument(inPlay(this.current.get(character)), inPlay(this.before.get(character))),
      )
    );
  }

  /** The next version of each record that has changed. */
  revisions(scene: Scene<T>): RevisedRecord[] {
    // An undo that wrote a record of its own accord would stand in the way of the next undo.
    if (!this.hasRestored) this.nameDecisions(scene);
    return [...this.current.values()]
      .map((record) => (record.kind === 'character' ? this.stamped(scene, record) : record))
      .filter((record) => this.restored.has(record.id) || !isSameDocument(record, this.before.get(record.id)))
      .map((record) => this.revise(record, scene.now));
  }

  private nameDecisions(scene: Scene<T>): void {
    for (const encounter of this.encountersInPlay())
      if (!encounter.ended || encounter.decisions)
        nameDecisions(this.system, battlefieldOf(scene, encounter), this.fieldBefore(scene, encounter), scene.newId);
  }

  private fieldBefore(scene: Scene<T>, { id }: EncounterRecord): Battlefield | undefined {
    const encounter = this.before.get(id);
    if (encounter?.kind !== 'encounter') return undefined;
    const character = (own: string) => {
      const before = this.before.get(own);
      return before?.kind === 'character' ? before : scene.get('character', own);
    };
    return { campaign: scene.campaign, encounter, character };
  }

  /** A record as it was stored, or as an undo has put it back. */
  private origin(id: string): GameRecord<T> | undefined {
    return this.restored.get(id)?.record ?? this.before.get(id);
  }

  private stamped(scene: Scene<T>, character: CharacterRecord<T>): CharacterRecord {
    const origin = this.origin(character.id);
    // Time that a game master lets pass is in each character's history, and an undo of it takes them all back.
    const world = this.before.get(WORLD_RECORD);
    const passed = !this.clockWasSet && world?.kind === 'world' && world.time !== scene.worldRecord.time;
    return toStore(scene, this.system.time, character, origin?.kind === 'character' ? origin : undefined, passed);
  }

  /** A character that has only been brought in line with the clock keeps its lineage, and so blocks no undo. */
  private isOnlyRetimed(record: GameRecord): boolean {
    if (record.kind !== 'character') return false;
    return (
      this.clockWasSet || isSameDocument({ ...record, lived: null }, { ...this.before.get(record.id), lived: null })
    );
  }

  private revise(document: GameRecord, now: number): RevisedRecord {
    const { id, kind } = document;
    const broken = brokenInvariants(this.system, document);
    if (broken.length > 0) throw new Error(`The ${kind} ${id} would break its invariants: ${broken.join('; ')}.`);
    const previous = this.stored.get(id);
    const version = nextVersion(previous, this.epoch, now);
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
    return { record: revised, previous };
  }
}
