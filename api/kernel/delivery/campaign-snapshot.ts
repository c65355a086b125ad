import { playsForMembers, seatOnBehalf } from '../identity/acting';
import { seatWithin } from '../identity/token-limits';
import { CampaignView } from '../reading/campaign-view';
import { type Loaders, newLoaders } from '../reading/loaders';
import { Reader } from '../reading/reader';
import type { Seat } from '../store/commands/load';
import type { Db } from '../store/connection/database';
import { findWritten } from '../store/queries/changes';
import type { Head } from '../store/queries/heads';
import { findSomeEntries, listSomeEntries } from '../store/queries/entries';
import type { Bearer } from '../store/queries/tokens';
import type { EntryRow } from '../store/tables/journal';

const ENTRIES_A_PAGE = 50;

/** A campaign as one read of its head found it. All its listeners share what is loaded for it, and filter it each for themselves. */
export class CampaignSnapshot {
  readonly sequence: number;
  private readonly seats: Map<string | null, Seat>;
  private readonly loaders: Loaders;
  private readonly pages = new Map<number, Promise<EntryRow[]>>();
  private readonly writings = new Map<number, Promise<string[]>>();

  constructor(
    private readonly db: Db,
    private readonly head: Head,
  ) {
    this.sequence = head.sequence;
    this.seats = new Map(head.seats.map((seat) => [seat.principalId, seat]));
    this.loaders = newLoaders(db, { keepRevisions: true });
  }

  seatOf(bearer: Bearer): Seat | undefined {
    const { campaignId, seats } = this.head;
    const own = seatWithin(bearer, campaignId, this.seats.get(bearer.id));
    if (!own || !bearer.onBehalfOf) return own;
    const member = seats.find(({ id }) => id === bearer.links?.get(campaignId));
    return member && playsForMembers(own) ? seatOnBehalf(own, member, bearer.onBehalfOf) : undefined;
  }

  /** Null for one who is no member. One who is far behind reads alone, so that the snapshot keeps no more than its own share. */
  viewOf(bearer: Bearer, position = this.sequence): CampaignView | null {
    const seat = this.seatOf(bearer);
    const { campaignId, system, sequence, time, record } = this.head;
    const reader = new Reader(this.db, bearer, this.isNear(position) ? this.loaders : undefined);
    return seat ? new CampaignView(reader, { campaignId, system, sequence, time, record, seat }) : null;
  }

  /** The entry at a position, unless that is 0, and a page of those that follow it. */
  entriesFrom(position: number): Promise<EntryRow[]> {
    const rank = Math.max(0, position - 1);
    const limit = Math.min(position + ENTRIES_A_PAGE, this.sequence) - rank;
    return this.shared(this.pages, position, async () => {
      const slice = { beyond: { rank, tie: '' }, backward: false, limit };
      const { rows, rest } = await listSomeEntries(this.db, this.head.campaignId, slice);
      // A long entry at the position must not be the whole page.
      return rows.at(-1)?.sequence === position ? [...rows, ...(await findSomeEntries(this.db, rest)).rows] : rows;
    });
  }

  /** What `findWritten` gives since a position. */
  writtenAfter(position: number): Promise<string[]> {
    return this.shared(this.writings, position, () =>
      findWritten(this.db, this.head.campaignId, position, this.sequence),
    );
  }

  private shared<Found>(
    reads: Map<number, Promise<Found>>,
    position: number,
    read: () => Promise<Found>,
  ): Promise<Found> {
    const found = reads.get(position) ?? read();
    if (this.isNear(position)) reads.set(position, found);
    found.catch(() => reads.delete(position));
    return found;
  }

  private isNear(position: number): boolean {
    return this.sequence - position <= ENTRIES_A_PAGE;
  }
}
