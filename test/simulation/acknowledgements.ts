import { ENTERED_AS } from './overrides';

/** The server gives these before it looks for a receipt, so they may follow a success. */
const NO_ACCESS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND'];

/** What the servers have said that they did in one campaign, to hold against each other and against its journal. */
export class Acknowledgements {
  /** By idempotency key: the id of the entry that it made, or null if its payload names none. */
  private readonly done = new Map();
  /** By sequence. */
  private readonly entries = new Map();
  /** Those that were acknowledged only as a replay, after an outage took the first reply. */
  private readonly replayed = new Map();
  /** By mutation: how many entries there may be that no reply has named. */
  private readonly unnamed = new Map();
  /** Each version of a record that a command has built on. */
  private readonly builtOn = new Set();
  /** How many commands lost a reply in an outage, and were then refused in a way that may follow a success. */
  private doubts = 0;

  constructor(private readonly fault) {}

  note({ mutation, input, issuesSecret, replies, inOrder }) {
    const command = () => JSON.stringify({ mutation, input, replies });
    const key = input.idempotencyKey;
    const isFirst = ({ payload }) => Number(payload?.replayed === false);
    for (const { payload, error, inDoubt } of inOrder ? replies : replies.toSorted((a, b) => isFirst(b) - isFirst(a))) {
      if (error) {
        const code = error.extensions?.code;
        const excused = NO_ACCESS.includes(code) || (issuesSecret && code === 'IDEMPOTENCY_KEY_REUSED');
        if (excused && inDoubt) this.doubts++;
        if (!excused && inOrder && this.done.has(key)) this.fault(`A retry of ${mutation} got ${code}`, command());
      } else if (this.done.has(key)) {
        if (!payload.replayed || (payload.entry?.id ?? null) !== this.done.get(key))
          this.fault(`${mutation} happened twice`, command());
      } else if (!payload.replayed) {
        this.done.set(key, payload.entry?.id ?? null);
        if (payload.entry) this.noteEntry(mutation, payload, command);
        else this.expectUnnamed(ENTERED_AS[mutation] ?? mutation);
      } else if (replies.some((reply) => reply.inDoubt)) {
        if (payload.entry) this.replayed.set(payload.entry.sequence, { mutation, at: payload.entry.at });
        else this.expectUnnamed(ENTERED_AS[mutation] ?? mutation);
      }
    }
  }

  /** The journal holds all that was acknowledged, as it was told, and nothing else that a member sent. */
  compareWith(journal) {
    const gap = journal.findIndex(({ sequence }, place) => sequence !== place + 1);
    if (gap >= 0) return this.fault('The journal has a gap', `It lacks entry ${gap + 1}.`);
    for (const [sequence, { mutation, at }] of [...this.entries, ...this.replayed])
      if (journal[sequence - 1]?.at !== at)
        this.fault('An acknowledged command is lost', `Entry ${sequence} was ${mutation}, at ${at}.`);
    for (const { sequence, command, author } of journal) {
      if (!author || this.entries.has(sequence) || this.replayed.has(sequence)) continue;
      if (this.unnamed.get(command) > 0) this.expectUnnamed(command, -1);
      else if (this.doubts > 0) this.doubts--;
      else this.fault(`The journal has a ${command} that was never acknowledged`, `Entry ${sequence}.`);
    }
  }

  private noteEntry(mutation, { entry: { sequence, at }, written }, command) {
    if (this.entries.has(sequence)) this.fault('Two commands were given one place in the journal', command());
    this.entries.set(sequence, { mutation, at });
    for (const { recordId, previousVersion } of written) {
      const base = `${recordId} ${previousVersion}`;
      if (this.builtOn.has(base)) this.fault('Two commands built on one version of a record', command());
      this.builtOn.add(base);
    }
  }

  private expectUnnamed(mutation, more = 1) {
    this.unnamed.set(mutation, (this.unnamed.get(mutation) ?? 0) + more);
  }
}
