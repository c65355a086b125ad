import { actingSeat, requirePrivateReply } from '../../access/acting';
import { type Caller, requireBearer } from '../../access/caller';
import { CampaignView } from '../../access/campaign-view';
import { decodeId, notFound } from '../../access/ids';
import { admitToCommand, type Permission } from '../../access/permission';
import { Reader } from '../../access/reader';
import { CAMPAIGN_RECORD, type SystemTypes, WORLD_RECORD } from '../../rules/core/records';
import { Refusal, refuse } from '../../rules/core/refusal';
import { drawVeil } from '../../rules/core/secrecy';
import type { RuleSystem } from '../../rules/core/system';
import { lockAndLoad } from '../../store/command-load';
import type { Session } from '../../store/database';
import type { EntryRow } from '../../store/entities/journal';
import type { RecordVersion } from '../../store/revisions';
import type { Aim } from './aim';
import { forTheTable } from './discretion';
import { acceptRolls, type EnteredRollInput } from './entered-rolls';
import { fingerprint, type Keyed, refuseKeyRace, storedResult } from './idempotency';
import type { Referee } from './referee';
import { Table } from './table';

/** The fields that the pipeline handles for any command whose input has them. */
export interface CommandInput extends Keyed {
  expectedVersion?: number | null;
  rolls?: readonly EnteredRollInput[] | null;
  secret?: boolean | null;
}

/** One thing that a member does to a campaign. */
export interface Command<Input, Result, T extends SystemTypes = SystemTypes> {
  /** The mutation's name. */
  name: string;
  allow: Permission;
  /** The rule system that it belongs to, if any. */
  system?: RuleSystem<T>;
  /** It is never undone, and a rewind passes over it. */
  permanent?: boolean;
  evenIfArchived?: boolean;
  aim(input: Input): Aim;
  /** Permission that depends on the records, such as playing the character. */
  authorize?(table: Table, input: Input): void;
  /** What it returns is stored for replays, so it holds ids and never a secret. */
  run(table: Table<T>, input: Input): Result | Promise<Result>;
  /** Makes the token or code that the result stands for: after `run`, and afresh on a replay. */
  issue?(session: Session, result: NoInfer<Result>): Promise<string>;
}

/** Lets the result's and the system's types be inferred while the input's is given. */
export const command =
  <Input>() =>
  <Result, T extends SystemTypes = SystemTypes>(definition: Command<Input, Result, T>): Command<Input, Result, T> =>
    definition;

export interface Outcome<Result = unknown> {
  /** The campaign as the command left it. */
  view: CampaignView;
  sequence: number;
  replayed: boolean;
  result: Result;
  /** The local ids of the records that it was aimed at. */
  targets: string[];
  /** Null on a replay, for which the entry's revisions tell. */
  written: readonly RecordVersion[] | null;
  secret: string | null;
}

/** Runs a command in one transaction: lock, load, check, rule, write. docs/architecture.md gives the reasons. */
export async function runCommand<Input, Result, T extends SystemTypes>(
  referee: Referee,
  caller: Caller,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
): Promise<Outcome<Result>> {
  const bearer = requireBearer(caller);
  if (command.issue) requirePrivateReply(bearer, command.name);
  const aim = command.aim(input);
  const key = input.idempotencyKey ?? null;
  const targets = aim.targets.flatMap(({ kind, id }) => decodeId(kind, id)?.local ?? []);

  async function transact(session: Session): Promise<Outcome<Result>> {
    const loaded = await lockAndLoad(session, aim.campaignId, {
      records: [CAMPAIGN_RECORD, WORLD_RECORD, ...targets],
      principalId: bearer.id,
      key,
    });
    if (!loaded?.seat) notFound(aim.via.kind, aim.via.field);
    const seat = await actingSeat(session, aim.campaignId, bearer, loaded.seat);
    const table = admit(new Table(session, aim.campaignId, seat, loaded), command, aim, input);
    const finish = async (result: Result, sequence: number, entry?: EntryRow): Promise<Outcome<Result>> => ({
      view: viewAfter(new Reader(referee.database, caller), table, entry),
      sequence,
      replayed: !entry,
      result,
      targets,
      written: entry ? table.written : null,
      secret: (await command.issue?.(session, result)) ?? null,
    });

    const hash = key === null ? '' : fingerprint(command.name, input);
    if (loaded.receipt) return finish(storedResult<Result>(loaded.receipt, hash), loaded.receipt.sequence ?? 0);
    checkVersion(table, targets[0] ?? CAMPAIGN_RECORD, input.expectedVersion);
    const result = await play(table, command, input, targets[0]).catch((error: unknown) => {
      throw bearer.asTable && error instanceof Refusal ? forTheTable(table, error) : error;
    });
    const entry = await table.write(command, key === null ? null : { owner: bearer.id, key, hash, result });
    return finish(result, entry.sequence, entry);
  }
  const outcome = await referee.queue
    .run(aim.campaignId, () => referee.database.transaction(transact))
    .catch(refuseKeyRace);
  if (!outcome.replayed) referee.committed(aim.campaignId);
  return outcome;
}

/** What the caller may not know of is NOT_FOUND before anything is FORBIDDEN. */
function admit<Input, T extends SystemTypes>(
  table: Table,
  command: Command<Input, unknown, T>,
  aim: Aim,
  input: Input,
): Table<T> {
  for (const { kind, id, field } of aim.targets) table.find(kind, id, field);
  admitToCommand(table.seat, command);
  const game = table.system.name;
  if (!table.plays(command.system))
    refuse('RULE_VIOLATION', aim.via.field, `${command.name} is not part of ${game}, which this campaign plays.`);
  command.authorize?.(table, input);
  return table;
}

function checkVersion(table: Table, id: string, expected: number | null | undefined): void {
  const stored = table.stored.get(id);
  if (expected == null || !stored || stored.version === expected) return;
  refuse(
    'VERSION_CONFLICT',
    'expectedVersion',
    `The ${stored.document.kind} is at version ${stored.version}, not ${expected}. Read it again.`,
  );
}

async function play<Input, Result, T extends SystemTypes>(
  table: Table<T>,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
  subject: string | undefined,
): Promise<Result> {
  const { scene } = table;
  if (scene.campaign.archived && !command.evenIfArchived)
    refuse('RULE_VIOLATION', null, 'The campaign is archived; restore it first.');
  scene.dice.enter(acceptRolls(table, input.rolls, 'rolls', subject));
  if (input.secret) drawVeil(scene, table.sequence);
  try {
    const result = await command.run(table, input);
    scene.reportUnused(scene.dice.takeUnused());
    return result;
  } catch (error) {
    // A refusal that depends on a server roll would let its caller probe the next dice.
    if (error instanceof Refusal && table.dice.drawn)
      throw new Error(`${command.name} refused after rolling.`, { cause: error });
    throw error;
  }
}

/** Starts the payload's view from what the transaction holds, so that it shows this command's state and costs no query. */
function viewAfter(
  reader: Reader,
  { campaignId, system, seat, sequence, stored }: Table,
  entry: EntryRow | undefined,
): CampaignView {
  const record = stored.get(CAMPAIGN_RECORD);
  if (!record) throw new Error(`The campaign ${campaignId} has no record.`);
  const view = new CampaignView(reader, {
    campaignId,
    system: system.key,
    sequence: entry ? sequence : sequence - 1,
    seat,
    record,
  });
  for (const each of stored.values()) view.keep(each);
  if (entry) reader.entries.prime({ campaignId, id: entry.sequence }, entry);
  return view;
}
