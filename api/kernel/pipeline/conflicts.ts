import { CAMPAIGN_RECORD, type GameRecord, type SystemTypes } from '../rules/records';
import { refuse } from '../rules/refusal';
import { changedParts, overlap, type Path } from '../rules/stored/changed-parts';
import { findRevisions } from '../store/queries/revisions';
import type { CurrentRecord } from '../store/records/stored-record';
import { upgraded } from '../store/records/upgraded';
import type { CommandContext } from './command-context';
import { localTargets } from './load-plan';
import type { Command, CommandInput, Merge } from './play';
import { rehearse } from './trial';

/** A balance is a sum, so an award and a purchase come to the same in either order. */
const ADDS_UP = 'balances';

/** Holds a command to its `expectedVersion`. It asks the database only if that is stale and the input has `merge`. */
export async function requireNoConflict<Input, Result, T extends SystemTypes>(
  context: CommandContext,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
): Promise<void> {
  const { expectedVersion: expected, merge } = input;
  if (expected == null) return;
  const stored = context.stored.get(localTargets(command.loads(input))[0] ?? CAMPAIGN_RECORD);
  if (!stored || stored.version === expected) return;
  const { kind, id } = stored.document;
  const conflict = (message: string) => refuse('VERSION_CONFLICT', 'expectedVersion', `${message} Read it again.`);

  // Whatever has happened in a fight bears on the next move.
  const isOnePart = kind === 'encounter' || command.neverMerges;
  const theirs = merge && !isOnePart ? await changesByOthers(context, stored, expected, merge) : null;
  if (!theirs) return conflict(`The ${kind} is at version ${stored.version}, not ${expected}.`);

  // It is played on copies and only up to its first roll, since a refusal must not depend on the dice.
  const { refusal, scene } = await rehearse(context, command, input);
  const ours = refusal ? [] : changedParts(context.scene.lookUp(id), scene.lookUp(id));
  if (ours.some((path) => path[0] !== ADDS_UP && theirs.some((other) => overlap(path, other))))
    conflict(`The same part of the ${kind} has been changed since version ${expected}.`);
}

/** What has changed since a version, but for the sender's own changes. Null if the record never had a version that is named. */
async function changesByOthers(
  { db, campaignId, system }: CommandContext,
  stored: CurrentRecord,
  since: number,
  { ownChanges }: Merge,
): Promise<Path[] | null> {
  const own = (ownChanges ?? []).filter(({ previousVersion }) => previousVersion >= since);
  own.sort((one, other) => one.version - other.version);
  const starts = [since, ...own.map(({ version }) => version)];
  const ends = [...own.map(({ previousVersion }) => previousVersion), stored.version];
  const revisions = await findRevisions(db, { campaignId, id: stored.id }, [...starts, ...ends]);
  const states = new Map<number | undefined, GameRecord>(
    revisions.map((each) => [each.version, upgraded(system, each)]),
  );
  if (![...starts, ...ends].every((version) => states.has(version))) return null;
  return starts.flatMap((start, index) => changedParts(states.get(start), states.get(ends[index])));
}
