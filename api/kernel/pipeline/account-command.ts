import { requirePrivateReply } from '../identity/acting';
import type { Caller } from '../identity/caller';
import { Reader } from '../reading/reader';
import { refuse } from '../rules/refusal';
import type { Db } from '../store/connection/database';
import { PrincipalRow, ReceiptRow, TokenRow } from '../store/tables/accounts';
import { fingerprint, type Keyed, refuseKeyRace, storedResult } from './idempotency';
import type { Runtime } from './runtime';

export interface AccountContext {
  db: Db;
  caller: Caller;
  runtime: Runtime;
  /** Takes work that follows the commit, and that the reply waits for. */
  afterCommit: (work: () => Promise<void>) => void;
}

type Run<Result> = (context: AccountContext) => Promise<Result>;

interface StagingContext extends Pick<AccountContext, 'caller' | 'runtime'> {
  /** Whether its idempotency key has been used, so that nothing will be run. */
  isRepeat: () => Promise<boolean>;
}

/** A command whose caller is not, or not yet, a member of the campaign that it touches, if it touches one at all. */
export interface AccountCommand<Input, Result> {
  name: string;
  /** Refuses a caller who may not run it, and returns the owner of its idempotency key. */
  authorize(caller: Caller, input: Input): string;
  /** The campaign that it will lock. */
  campaignOf?(input: Input): string | undefined;
  /** For work that is too long for a transaction. It ends in `commit`, which it may give what to run in place of `run`. */
  stage?<Outcome>(
    context: StagingContext,
    input: Input,
    commit: (run?: Run<NoInfer<Result>>) => Promise<Outcome>,
  ): Promise<Outcome>;
  run(context: AccountContext, input: Input): Promise<Result>;
  /** For one that deletes its caller, of whom nothing may stay. */
  leavesNoReceipt?(caller: Caller): boolean;
  /** Who reads its payload, where that is not the caller. */
  readsAs?(result: Result): Caller;
  /** As for a campaign's command. */
  issue?(db: Db, result: NoInfer<Result>, caller: Caller): Promise<string | null>;
}

export interface AccountOutcome<Result> {
  reader: Reader;
  result: Result;
  replayed: boolean;
  secret: string | null;
}

/** One owner's commands run one at a time, which makes both a key and a quota hold under races. */
export async function lockOwner({ manager }: Db, owner: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [owner]);
}

/** A request that waited for the lock while its caller was deleted or its device revoked must leave nothing behind. */
async function requireStillValid({ manager }: Db, caller: Caller): Promise<void> {
  if (!('id' in caller) || caller.kind === 'OPERATOR') return;
  if (!(await manager.existsBy(PrincipalRow, { id: caller.id })))
    refuse('UNAUTHENTICATED', null, `The ${caller.kind.toLowerCase()} has been deleted.`);
  if (caller.tokenId && !(await manager.existsBy(TokenRow, { id: caller.tokenId })))
    refuse('UNAUTHENTICATED', null, 'The token has been revoked.');
}

export async function runAccountCommand<Input, Result>(
  runtime: Runtime,
  caller: Caller,
  command: AccountCommand<Input, Result>,
  input: Input & Keyed,
): Promise<AccountOutcome<Result>> {
  const owner = command.authorize(caller, input);
  if (command.issue) requirePrivateReply(caller, command.name);
  const key = input.idempotencyKey ?? null;
  const hash = fingerprint(command.name, input);
  const campaignId = command.campaignOf?.(input) ?? null;

  const following: (() => Promise<void>)[] = [];
  const afterCommit = (work: () => Promise<void>) => void following.push(work);

  async function transact(db: Db, run: Run<Result>): Promise<AccountOutcome<Result>> {
    const { manager } = db;
    await lockOwner(db, owner);
    await requireStillValid(db, caller);
    const receipt = key === null ? null : await manager.findOneBy(ReceiptRow, { owner, key });
    const result = receipt ? storedResult<Result>(receipt, hash) : await run({ db, caller, runtime, afterCommit });
    if (key !== null && !receipt && !command.leavesNoReceipt?.(caller)) {
      await manager.query('INSERT INTO receipts (owner, key, hash, result, campaign_id) VALUES ($1, $2, $3, $4, $5)', [
        owner,
        key,
        hash,
        JSON.stringify(result ?? null),
        campaignId,
      ]);
    }
    const secret = (await command.issue?.(db, result, caller)) ?? null;
    return {
      reader: new Reader(runtime.database, command.readsAs?.(result) ?? caller),
      result,
      replayed: receipt !== null,
      secret,
    };
  }
  const { queue, database } = runtime;
  const commit = (run: Run<Result> = (context) => command.run(context, input)) =>
    queue.run(campaignId ?? owner, () => database.transaction((db) => transact(db, run))).catch(refuseKeyRace);
  const isRepeat = async () => key !== null && (await database.manager.existsBy(ReceiptRow, { owner, key }));
  const outcome = await (command.stage?.({ caller, runtime, isRepeat }, input, commit) ?? commit());
  runtime.committed(...(campaignId === null ? [] : [campaignId]), ...('id' in caller ? [caller.id] : []));
  for (const work of following) await work();
  return outcome;
}
