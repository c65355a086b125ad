import { actingSeat, requirePrivateReply } from '../identity/acting';
import { type Caller, confirmPresumed, requireBearer, requireBearerOrLimited } from '../identity/caller';
import { notFound } from '../identity/ids';
import { seatWithin } from '../identity/token-limits';
import { CampaignView } from '../reading/campaign-view';
import { Reader } from '../reading/reader';
import { CAMPAIGN_RECORD, type SystemTypes, WORLD_RECORD } from '../rules/records';
import { Refusal } from '../rules/refusal';
import { hasStaleSeeds, type Loaded, loadUnlocked, lockAndLoad, type Seat } from '../store/commands/load';
import { writeCommand, writeIfNext, type Written } from '../store/commands/write';
import type { Db } from '../store/connection/database';
import type { RecordVersion } from '../store/queries/revisions';
import type { EntryRow } from '../store/tables/journal';
import { CommandContext } from './command-context';
import { requireNoConflict } from './conflicts';
import { fingerprint, refuseKeyRace, storedResult } from './idempotency';
import { localTargets } from './load-plan';
import { admit, type Command, type CommandInput, play } from './play';
import { withoutPrivateReasons } from './public-refusal';
import type { Runtime } from './runtime';
import { type Extras, withExtrasIfAsked } from './second-tries';
import { sparingCopies } from './sparing';
import { withoutSql } from './unlocked';
import type { Spared } from './working-records';

export interface Outcome<Result = unknown> {
  /** The campaign as the command left it. */
  view: CampaignView;
  /** Null for a command that left nothing to write. */
  sequence: number | null;
  replayed: boolean;
  result: Result;
  /** The local ids of the records that its load plan names. */
  targets: string[];
  /** Null on a replay, for which the entry's revisions tell. */
  written: readonly RecordVersion[] | null;
  secret: string | null;
}

/** A command that has been checked and ruled on. For a replay, there is nothing to write. */
interface Ruling<Result> {
  context: CommandContext;
  /** From which the payload is read. A limited token may read more than it commands. */
  seat: Seat;
  result: Result;
  sequence: number;
  written: Written | null;
  /** It was played, and left nothing to write. */
  idle?: boolean;
}

/** Runs a command: load, check, rule, write. docs/architecture.md says when that takes the campaign's lock, and why. */
export async function runCommand<Input, Result, T extends SystemTypes>(
  runtime: Runtime,
  caller: Caller,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
): Promise<Outcome<Result>> {
  const bearer = command.issue ? requireBearer(caller) : requireBearerOrLimited(caller);
  if (command.issue) requirePrivateReply(bearer, command.name);
  const plan = command.loads(input);
  const key = input.idempotencyKey ?? null;
  const targets = localTargets(plan);

  const { database, recent } = runtime;
  const wanted = {
    records: [CAMPAIGN_RECORD, WORLD_RECORD, ...targets, ...(plan.alongside ?? [])],
    principalId: bearer.id,
    key,
  };
  const hash = key === null ? '' : fingerprint(command.name, input, bearer.limits?.scopes);

  async function rule(
    db: Db,
    loaded: (Loaded & { spared?: Spared | undefined }) | null,
    given: typeof input,
    extras: Extras = {},
  ): Promise<Ruling<Result>> {
    const own = seatWithin(bearer, plan.campaignId, loaded?.seat);
    if (!loaded || !own) notFound(plan.via.kind, plan.via.field);
    const seat = await actingSeat(db, plan.campaignId, bearer, own);
    const context = admit(new CommandContext(db, plan.campaignId, seat, loaded), command, plan, given);
    const { receipt } = loaded;
    if (receipt)
      return {
        context,
        seat,
        result: storedResult<Result>(receipt, hash),
        sequence: receipt.sequence ?? 0,
        written: null,
      };
    await requireNoConflict(context, command, given);
    await context.fetchExtras(extras);
    const playing = command.forwards ? command.run(context, given) : play(context, command, given, plan);
    const result = await Promise.resolve(playing).catch((error: unknown) => {
      throw bearer.asTable && error instanceof Refusal ? withoutPrivateReasons(context, error) : error;
    });
    const written = context.conclude(
      context.forwardedTo ?? command,
      key === null ? null : { owner: bearer.id, key, hash, result },
    );
    const idle = command.writesOnlyChanges && written.records.length === 0 && !written.seeds && !given.rolls?.length;
    return { context, seat, result, sequence: context.sequence, written: idle ? null : written, idle };
  }

  const outcomeOf = (
    { context, seat, result, sequence, written, idle }: Ruling<Result>,
    secret: string | null,
  ): Outcome<Result> => ({
    view: viewAfter(new Reader(database, caller), seat, context, written?.entry),
    sequence: idle ? null : sequence,
    replayed: !written,
    result,
    targets,
    written: written && context.versions,
    secret,
  });

  /** Null if it has SQL of its own. A rule may keep and change parts of its input, and counts on its seeds, so each try has copies. */
  const ruleUnlocked = (loaded: Loaded | null) =>
    sparingCopies(command, (spared) =>
      withoutSql(database, (db) =>
        rule(db, loaded && { ...loaded, seeds: { ...loaded.seeds }, spared }, structuredClone(input)),
      ),
    );

  async function commit(loaded: Loaded, written: Written): Promise<boolean> {
    const { presumption } = bearer;
    const mark = await writeIfNext(database, written, { marks: loaded.marks, principalId: bearer.id, presumption });
    if (mark === undefined) return false;
    if (presumption) presumption.confirmed = true;
    recent.keep(plan.campaignId, wanted, loaded, written, mark);
    return true;
  }

  /** Null if it must be played again under the lock. */
  async function unlocked(): Promise<Outcome<Result> | null> {
    if (command.alwaysLocks || command.permanent || command.issue || bearer.onBehalfOf) return null;
    const recalled = recent.recall(plan.campaignId, wanted);
    if (recalled) {
      // Only a write proves the guess right, so a refusal is asked for again.
      const guess = await ruleUnlocked(recalled).catch(() => undefined);
      if (guess === null) return null;
      if (guess?.written && (await commit(recalled, guess.written))) return outcomeOf(guess, null);
    }
    const loaded = await loadUnlocked(database, plan.campaignId, wanted);
    if (loaded && hasStaleSeeds(loaded)) return null;
    const ruling = await ruleUnlocked(loaded);
    if (!loaded || !ruling) return null;
    return !ruling.written || (await commit(loaded, ruling.written)) ? outcomeOf(ruling, null) : null;
  }

  async function locked(db: Db, extras: Extras): Promise<Outcome<Result>> {
    const given = command.alwaysLocks ? input : structuredClone(input);
    const ruling = await rule(db, await lockAndLoad(db, plan.campaignId, wanted), given, extras);
    if (ruling.written) await writeCommand(db, ruling.written);
    return outcomeOf(ruling, (await command.issue?.(db, ruling.result, caller)) ?? null);
  }

  async function attempt(extras: Extras): Promise<Outcome<Result>> {
    const outcome = Object.keys(extras).length > 0 ? null : await unlocked();
    if (outcome) return outcome;
    recent.forget(plan.campaignId);
    await confirmPresumed(database, bearer);
    return database.transaction((db) => locked(db, extras));
  }

  const outcome = await runtime.queue
    .run(plan.campaignId, () => withExtrasIfAsked(database, attempt))
    .catch(refuseKeyRace);
  // A replay has had no write to confirm its bearer.
  await confirmPresumed(database, bearer);
  if (!outcome.replayed) runtime.committed(plan.campaignId);
  return outcome;
}

/** Starts the payload's view from the records in the context, so that it shows this command's state and costs no query. */
function viewAfter(
  reader: Reader,
  seat: Seat,
  { campaignId, system, sequence, stored, scene }: CommandContext,
  entry: EntryRow | undefined,
): CampaignView {
  const record = stored.get(CAMPAIGN_RECORD);
  if (!record) throw new Error(`The campaign ${campaignId} has no record.`);
  const view = new CampaignView(reader, {
    campaignId,
    system: system.key,
    sequence: entry ? sequence : sequence - 1,
    time: scene.time,
    seat,
    record,
  });
  for (const each of stored.values()) view.keep(each);
  if (entry) reader.entries.prime({ campaignId, id: entry.sequence }, entry);
  return view;
}
