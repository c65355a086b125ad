import type { Caller } from '../identity/caller';
import type { Db } from '../store/connection/database';
import { type Loaders, newLoaders } from './loaders';

/** One caller's batched and cached look-ups, unfiltered. A query has one set; each mutation's payload gets a fresh one. */
export class Reads {
  readonly records = this.loaders.records;
  readonly members = this.loaders.members;
  readonly entries = this.loaders.entries;
  readonly ledgers = this.loaders.ledgers;
  readonly revisions = this.loaders.revisions;
  readonly runningEncounters = this.loaders.runningEncounters;

  constructor(
    readonly db: Db,
    readonly caller: Caller,
    private readonly loaders: Loaders = newLoaders(db),
  ) {}
}
