import { CAMPAIGN_RECORD, type RecordKind, WORLD_RECORD } from '../../kernel/rules/records';
import { veilOf } from '../../kernel/rules/secrets/veils';
import { referencesOf } from '../../kernel/rules/stored/links';
import type { RuleSystem } from '../../kernel/rules/system';
import { refuseContent } from './faults';
import type { PortableEntry, PortableRecord, PortableRevision, PortableSeat } from './formats';

/**
 * What must hold before a file's rows can be read at all, and what `verifyCampaign` does not look at: the references
 * of past revisions, any of which an undo can bring back.
 */
export class References {
  private readonly seats = new Set<string>();
  private readonly kinds = new Map<string, RecordKind>();
  /** The entry that made each post. */
  private readonly origins = new Map<string, number>();

  constructor(
    private readonly system: RuleSystem,
    private readonly exporter: string,
  ) {}

  addSeat({ id, role, active, scopes }: PortableSeat): void {
    if (id === this.exporter && (role !== 'GAME_MASTER' || !active || scopes !== null))
      refuseContent('the seat of its exporter is not that of a game master');
    this.seats.add(id);
  }

  addRecord({ id, created, document }: PortableRecord): void {
    const { kind } = document;
    // Later commands will claim the id of each later entry's veil.
    const fitting =
      kind === 'veil'
        ? id === veilOf(created)
        : !/^veil\d+$/.test(id) &&
          (kind === 'campaign') === (id === CAMPAIGN_RECORD) &&
          (kind === 'world') === (id === WORLD_RECORD);
    if (!fitting || document.id !== id) refuseContent(`the ${kind} ${document.id} cannot have the id ${id}`);
    this.kinds.set(id, kind);
    if (kind === 'post') this.origins.set(id, created);
  }

  requireExporterAndCampaign(): void {
    this.requireSeat(this.exporter, 'exportedBy');
    if (!this.kinds.has(CAMPAIGN_RECORD) || !this.kinds.has(WORLD_RECORD))
      refuseContent('it lacks the record of the campaign itself');
  }

  checkRevision({ id, version, document }: PortableRevision): void {
    const subject = `version ${version} of the ${document.kind} ${id}`;
    if (document.id !== id) refuseContent(`${subject} holds the record ${document.id}`);
    if ((document.kind === 'campaign' || document.kind === 'world') && document.removed)
      refuseContent(`${subject} removes the campaign`);
    this.requireRecord(document.kind, id, subject);
    if (document.kind === 'character' && document.player !== null) this.requireSeat(document.player, subject);
    for (const link of referencesOf(this.system, document)) this.requireRecord(link.kind, link.id, subject);
    if (document.kind === 'note')
      for (const seat of [document.author ?? [], document.revealedTo ?? []].flat()) this.requireSeat(seat, subject);
    if (document.kind === 'post') {
      for (const seat of [document.author, ...(document.whisperTo ?? [])]) this.requireSeat(seat, subject);
      if (document.sequence !== this.origins.get(id)) refuseContent(`${subject} names an entry that did not make it`);
    }
  }

  checkEntry({ sequence, events, rolls, permanent }: PortableEntry): void {
    if (sequence === 1 && !permanent) refuseContent('entry 1 makes the campaign, and so must be permanent');
    const isEarlier = (other: number) => Number.isInteger(other) && other >= 1 && other < sequence;
    // Reading follows these from entry to entry, and would never leave a circle.
    for (const secret of [...events, ...rolls].flatMap(({ secrets = [] }) => secrets)) {
      if (secret.kind === 'entry' && !isEarlier(secret.sequence))
        refuseContent(`entry ${sequence} speaks of entry ${secret.sequence}, which is not an earlier one`);
    }
  }

  private requireSeat(id: string, subject: string): void {
    if (!this.seats.has(id)) refuseContent(`${subject} names the seat ${id}, which the file lacks`);
  }

  private requireRecord(kind: RecordKind, id: string, subject: string): void {
    if (this.kinds.get(id) !== kind) refuseContent(`${subject} names the ${kind} ${id}, which the file lacks`);
  }
}
