import type { Caller } from '../identity/caller';
import { admitToCommand, type Permission, requireMayWrite } from '../identity/permission';
import type { SystemTypes } from '../rules/records';
import { Refusal, refuse } from '../rules/refusal';
import { drawVeil } from '../rules/secrets/veils';
import type { RuleSystem } from '../rules/system';
import type { Db } from '../store/connection/database';
import { CommandContext } from './command-context';
import { guardingDrafts } from './drafts';
import { acceptRolls, type EnteredRollInput } from './entered-rolls';
import type { Keyed } from './idempotency';
import { type LoadPlan, localTargets } from './load-plan';

export interface Merge {
  ownChanges?: readonly { previousVersion: number; version: number }[] | null;
}

/** The fields that the pipeline handles for any command whose input has them. */
export interface CommandInput extends Keyed {
  expectedVersion?: number | null;
  merge?: Merge | null;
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
  /** Of a game's command: a player may send it for a draft. */
  evenIfDraft?: boolean;
  /** It passes its whole target as the sender saw it, so any change since `expectedVersion` is a conflict. */
  neverMerges?: boolean;
  /** It is not first tried without the lock: it always has SQL of its own, or an input that can be read only once. */
  alwaysLocks?: boolean;
  /** If it changes no record and takes no dice, it writes no entry, and is answered as a replay of the caller's newest. */
  writesOnlyChanges?: boolean;
  /** Its `run` only picks another command and hands it to `forward`. That one's permission applies, and the journal names it. */
  forwards?: boolean;
  loads(input: Input): LoadPlan;
  /** Permission that depends on the records, such as playing the character. */
  authorize?(context: CommandContext, input: Input): void;
  /** What it returns is stored for replays, so it holds ids and never a secret. */
  run(context: CommandContext<T>, input: Input): Result | Promise<Result>;
  /** Makes the token or code that the result stands for: after `run`, and afresh on a replay. */
  issue?(db: Db, result: NoInfer<Result>, caller: Caller): Promise<string>;
}

/** What the caller may not know of is NOT_FOUND before anything is FORBIDDEN. */
export function admit<Input, T extends SystemTypes>(
  context: CommandContext,
  command: Command<Input, unknown, T>,
  plan: LoadPlan,
  input: Input,
): CommandContext<T> {
  for (const { kind, id, field, removed } of plan.targets) if (!removed) context.find(kind, id, field);
  if (command.forwards) requireMayWrite(context.seat);
  else admitToCommand(context.seat, command);
  const game = context.system.name;
  if (!context.plays(command.system))
    refuse('RULE_VIOLATION', plan.via.field, `${command.name} is not part of ${game}, which this campaign plays.`);
  command.authorize?.(context, input);
  return context;
}

export async function play<Input, Result, T extends SystemTypes>(
  context: CommandContext<T>,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
  plan: LoadPlan,
  andThen?: (result: Result) => void,
): Promise<Result> {
  const { scene } = context;
  if (scene.campaign.archived && !command.evenIfArchived)
    refuse('RULE_VIOLATION', null, 'The campaign is archived; restore it first.');
  scene.dice.enter(acceptRolls(context, input.rolls, 'rolls', localTargets(plan)[0]));
  if (input.secret) drawVeil(scene, context.sequence);
  const guarded = command.system && context.seat.role === 'PLAYER' ? plan.targets : [];
  const named = guarded.flatMap(({ kind, id, field }) =>
    kind === 'character' ? { character: context.find(kind, id, field), field } : [],
  );
  try {
    const result = await guardingDrafts(scene, named, command.evenIfDraft ?? false, () => command.run(context, input));
    andThen?.(result);
    if (!command.permanent) {
      context.settleFights(input.secret ?? false);
      context.settleTime();
    }
    scene.reportUnused(scene.dice.takeUnused());
    return result;
  } catch (error) {
    // A refusal that depends on a server roll would let its caller probe the next dice.
    if (error instanceof Refusal && context.dice.drawn)
      throw new Error(`${command.name} refused after rolling.`, { cause: error });
    throw error;
  }
}

/** Runs a command within one that `forwards`, just as if it had been sent. `andThen` adds to the same entry, and must not refuse. */
export async function forward<Input, Result, T extends SystemTypes>(
  context: CommandContext,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
  andThen?: (result: Result) => void,
): Promise<Result> {
  const plan = command.loads(input);
  await context.load(localTargets(plan));
  context.forwardedTo = command;
  return play(admit(context, command, plan, input), command, input, plan, andThen);
}
