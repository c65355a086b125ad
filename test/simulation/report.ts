const GENERATED = /\b[a-z]+_[0-9a-z]{16,}|\d+/g;

/** What a run has sent, done and found. */
export class Report {
  /** By game: how many commands were sent, and how many of them accepted. A retry is not another command. */
  readonly games = {};
  /** The same by mutation. */
  readonly mutations = {};
  /** How often each kind of fault was brought about, and each check made. */
  readonly counts = {};
  /** By what went wrong, with ids and numbers left out: the first such fault, and how many there were. */
  readonly faults = new Map();
  sent = 0;
  accepted = 0;

  constructor(private readonly onNewFault = undefined) {}

  command(game, mutation, accepted) {
    const zero = () => ({ sent: 0, accepted: 0 });
    for (const tally of [this, (this.games[game] ??= zero()), (this.mutations[mutation] ??= zero())]) {
      tally.sent++;
      if (accepted) tally.accepted++;
    }
  }

  count(what, more = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + more;
  }

  fault(what, details) {
    const kind = what.replace(GENERATED, '#');
    if (!this.faults.has(kind)) {
      this.faults.set(kind, { what, details, times: 0 });
      this.onNewFault?.(what, details);
    }
    this.faults.get(kind).times++;
  }
}
