import type { Connection } from '../connection.ts';
import { BadUserInputError, BamfError, ConnectionError, VersionConflictError, type Violation } from '../errors.ts';
import * as operations from '../generated/operations.ts';
import type { ErrorCode, RecordVersion } from '../generated/types.ts';
import { newKey } from '../idempotency.ts';
import type { Operation } from '../operation.ts';
import { backoffMs } from '../retry.ts';
import { type EditInput, type OwnChanges, rebased, withWritten } from './own-changes.ts';
import type { KeyValueStorage } from './storage.ts';
import { inTurn, inTurnAt } from './turns.ts';

type Operations = typeof operations;
export type MutationName = {
  [Name in keyof Operations]: Operations[Name]['kind'] extends 'mutation' ? Name : never;
}[keyof Operations];
export type InputOf<Name extends MutationName> = Parameters<NonNullable<Operations[Name]['types']>>[0];
export type PayloadOf<Name extends MutationName> = ReturnType<NonNullable<Operations[Name]['types']>>;

/** A mutation that waits to be sent. Its `id` is its idempotency key. */
export type Edit = { [Name in MutationName]: { id: string; mutation: Name; input: InputOf<Name> } }[MutationName];

export interface AppliedEdit {
  edit: Edit;
  payload: PayloadOf<MutationName>;
}

/** An edit that the server refused. The code is `VERSION_CONFLICT` where someone else changed the same part of the record first. */
export interface RejectedEdit {
  edit: Edit;
  code: ErrorCode;
  message: string;
  violations: readonly Violation[];
}

export interface FlushReport {
  applied: AppliedEdit[];
  /** Those that were made too, but whose reply was cut (`REPLY_TOO_LARGE`). */
  appliedWithoutPayload: Edit[];
  rejected: RejectedEdit[];
  /** Why edits are still pending: the server is out of reach or busy, or refuses the token. */
  stoppedBy: BamfError | ConnectionError | null;
}

export interface QueueOptions {
  storage: KeyValueStorage;
  /** Its name in the storage: by default, one for each user, which their tabs share. */
  key?: string | undefined;
  /** Sends only on `flush()`. Otherwise the queue sends whenever it has edits, and keeps trying until it is closed. */
  manual?: boolean | undefined;
  onFlush?: ((report: FlushReport) => void) | undefined;
  /** Told when the storage or `onFlush` fails in a flush that the queue began by itself. */
  onError?: ((error: unknown) => void) | undefined;
}

interface State {
  format: 1;
  pending: Edit[];
  rejected: RejectedEdit[];
  own: OwnChanges;
  /** Under the default key: the `tokenHolder` who first opened it. */
  holder?: string;
}

const DEFAULT_KEY = 'bamf-queue';
const NOT_THE_EDITS_FAULT: readonly ErrorCode[] = ['RATE_LIMITED', 'UNAVAILABLE', 'UNAUTHENTICATED'];
const EMPTY: State = { format: 1, pending: [], rejected: [], own: [] };

function operationOf(name: string): Operation<'mutation', object, AppliedEdit['payload']> | undefined {
  const operation = (operations as Partial<Record<string, { kind: string }>>)[name];
  return operation?.kind === 'mutation' ? (operation as ReturnType<typeof operationOf>) : undefined;
}

function parseState(text: string, key: string): State {
  try {
    const state = JSON.parse(text) as Partial<State>;
    if (state.format === 1) return state as State;
  } catch {
    // Reported below, like any other text that is not a queue.
  }
  throw new Error(`What is stored under "${key}" is not a queue that this version of bamf-sdk can read.`);
}

async function stored({ storage, key = DEFAULT_KEY }: QueueOptions): Promise<State> {
  const text = await storage.getItem(key);
  return text == null ? EMPTY : parseState(text, key);
}

/** Edits must not be sent with another user's token, so the default key is its first user's, and others get their own. */
function keyFor(holder: string | undefined, options: QueueOptions): Promise<string> | string {
  if (options.key !== undefined || holder === undefined) return options.key ?? DEFAULT_KEY;
  return inTurnAt(options.storage)(async () => {
    const state = await stored(options);
    if (state.holder === undefined) await options.storage.setItem(DEFAULT_KEY, JSON.stringify({ ...state, holder }));
    return (state.holder ?? holder) === holder ? DEFAULT_KEY : `${DEFAULT_KEY}-${holder}`;
  });
}

/** Keeps mutations in storage until the server has answered them, and has each take effect once, in order. */
export class OfflineQueue {
  private readonly flushing = inTurn();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private closed = false;

  private constructor(
    private readonly connection: Connection,
    private readonly options: QueueOptions,
    private state: State,
  ) {}

  /** Takes up whatever an earlier run left in the storage. */
  static async open(connection: Connection, given: QueueOptions): Promise<OfflineQueue> {
    const options = { ...given, key: await keyFor(connection.tokenHolder, given) };
    const queue = new OfflineQueue(connection, options, await stored(options));
    queue.schedule(0);
    return queue;
  }

  /** Oldest first. */
  get pending(): readonly Edit[] {
    return this.state.pending;
  }

  /** Each stays, across restarts, until it is resent or dismissed. */
  get rejected(): readonly RejectedEdit[] {
    return this.state.rejected;
  }

  /** Resolves once the edit is stored. Give as `expectedVersion` the version that the user saw, however many edits wait. */
  async add<Name extends MutationName>(mutation: Name, input: InputOf<Name>): Promise<Edit> {
    if (!operationOf(mutation)) throw new TypeError(`There is no mutation named "${mutation}".`);
    const { idempotencyKey, ...rest } = input;
    const edit = JSON.parse(JSON.stringify({ id: idempotencyKey ?? newKey(), mutation, input: rest })) as Edit;
    await this.save(({ pending }) => ({ pending: [...pending, edit] }));
    this.schedule(0);
    return edit;
  }

  /**
   * Queues a rejected edit again, with `changes` to its input: `{ expectedVersion: null }` overrules a conflict. One whose
   * key had been used for something else gets a new `id`.
   */
  async resend(id: string, changes: object = {}): Promise<void> {
    await this.save(({ pending, rejected }) => {
      const found = rejected.find(({ edit }) => edit.id === id);
      if (!found) throw new RangeError(`No rejected edit has the id "${id}".`);
      const key = found.code === 'IDEMPOTENCY_KEY_REUSED' ? newKey() : id;
      const edit = { ...found.edit, id: key, input: { ...found.edit.input, ...changes } } as Edit;
      return { pending: [...pending, edit], rejected: rejected.filter((each) => each !== found) };
    });
    this.schedule(0);
  }

  /** Forgets a rejected edit. */
  dismiss(id: string): Promise<void> {
    return this.save(({ rejected }) => ({ rejected: rejected.filter(({ edit }) => edit.id !== id) }));
  }

  /** Sends what is pending now, as when the network comes back. Being offline is not an error: see `stoppedBy`. */
  flush(): Promise<FlushReport> {
    return this.flushing(async () => {
      const report: FlushReport = { applied: [], appliedWithoutPayload: [], rejected: [], stoppedBy: null };
      try {
        await this.saving(async () => (this.state = await stored(this.options)));
        while (!this.closed && this.state.pending[0]) await this.send(this.state.pending[0], report);
      } catch (error) {
        if (!(error instanceof BamfError || error instanceof ConnectionError)) throw error;
        report.stoppedBy = error;
      } finally {
        this.failures = this.state.pending.length === 0 ? 0 : this.failures + 1;
        this.schedule(1000 * (report.stoppedBy?.retryAfterSeconds ?? 0) + backoffMs(this.failures));
      }
      this.options.onFlush?.(report);
      return report;
    });
  }

  /** Stops sending, once the edit that is on its way has been answered. The rest stay in the storage. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.flushing(() => this.saving(() => Promise.resolve()));
  }

  /** Takes the first edit a step further: it is applied, rejected, or rebased for another try. */
  private async send(edit: Edit, report: FlushReport): Promise<void> {
    const input = edit.input as EditInput;
    try {
      const operation = operationOf(edit.mutation);
      if (!operation) throw new BadUserInputError(`There is no longer a mutation named "${edit.mutation}".`);
      const payload = await this.connection.call(operation, { ...input, idempotencyKey: edit.id }, { maxRetries: 0 });
      await this.advance(edit, 'written' in payload ? payload.written : []);
      report.applied.push({ edit, payload });
    } catch (error) {
      if (!(error instanceof BamfError) || NOT_THE_EDITS_FAULT.includes(error.code)) throw error;
      if (error.code === 'REPLY_TOO_LARGE') {
        await this.advance(edit, []);
        report.appliedWithoutPayload.push(edit);
        return;
      }
      if (error instanceof VersionConflictError && (await this.rebase(input))) return;
      const rejection = { edit, code: error.code, message: error.message, violations: error.violations };
      await this.advance(edit, [], rejection);
      if (this.state.rejected.some((each) => each.edit.id === edit.id)) report.rejected.push(rejection);
    }
  }

  /** The refusal has shown that the edit never ran, so its input is free to change. */
  private async rebase(input: EditInput): Promise<boolean> {
    const { own } = this.state;
    if (JSON.stringify(rebased(own, input)) === JSON.stringify(input)) return false;
    await this.save(({ pending }) => ({ pending: withFirstRebased(own, pending) }));
    return true;
  }

  /** The next edit is rebased in the write that makes it the first: once it may have been sent, its key is tied to its input. */
  private advance(sent: Edit, written: readonly RecordVersion[], ...rejections: RejectedEdit[]): Promise<void> {
    return this.save(({ own: earlier, pending: [first, ...rest], rejected }) => {
      // Another tab has sent it too, and has gone on.
      if (JSON.stringify(first) !== JSON.stringify(sent)) return {};
      const own = withWritten(earlier, written);
      return { own, pending: withFirstRebased(own, rest), rejected: [...rejected, ...rejections] };
    });
  }

  /** Memory follows the storage, so a write that fails changes nothing, and none undoes another tab's. */
  private save(change: (state: State) => Partial<State>): Promise<void> {
    return this.saving(async () => {
      const before = await stored(this.options);
      const state = { ...before, ...change(before) };
      await this.options.storage.setItem(this.options.key ?? DEFAULT_KEY, JSON.stringify(state));
      this.state = state;
    });
  }

  private saving<Result>(task: () => Promise<Result>): Promise<Result> {
    return inTurnAt(this.options.storage)(task);
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    if (this.options.manual || this.closed || this.state.pending.length === 0) return;
    this.timer = setTimeout(() => void this.flush().catch(this.options.onError ?? console.error), delayMs);
  }
}

function withFirstRebased(own: OwnChanges, [first, ...rest]: Edit[]): Edit[] {
  if (!first) return [];
  return [{ ...first, input: rebased(own, first.input as EditInput) } as Edit, ...rest];
}
