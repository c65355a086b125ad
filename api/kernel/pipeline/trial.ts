import type { SystemTypes } from '../rules/records';
import { Refusal } from '../rules/refusal';
import type { Scene } from '../rules/scene';
import { Database, type Db } from '../store/connection/database';
import { CommandContext } from './command-context';
import { localTargets } from './load-plan';
import { type Command, type CommandInput, forward } from './play';
import { type Extras, withExtrasIfAsked } from './second-tries';
import { SeededDice } from './seeded-dice';
import { withoutSql } from './unlocked';
import type { Spared } from './working-records';

const FIRST_ROLL = new Error('A trial ends at the first roll.');

class NoDice extends SeededDice {
  override draw(): never {
    throw FIRST_ROLL;
  }
}

interface Rehearsal {
  refusal: Refusal | null;
  /** The records, as the command left them. */
  scene: Scene;
}

/**
 * Why a command would be refused, and what it would change. It runs on copies as far as the server's first roll, after which no
 * command may refuse. `context` must be as it was loaded, and stays so.
 */
export async function rehearse<Input, Result, T extends SystemTypes>(
  context: CommandContext,
  command: Command<Input, Result, T>,
  input: Input & CommandInput,
): Promise<Rehearsal> {
  const targets = localTargets(command.loads(input));
  await context.load(targets);

  async function attempt(db: Db, extras: Extras, spared?: Spared): Promise<Rehearsal> {
    const copy = context.copy(targets, db, new NoDice(context.dice.seeds), spared);
    try {
      await copy.fetchExtras(extras);
      await forward(copy, command, structuredClone(input));
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error, scene: copy.scene };
      if (error !== FIRST_ROLL) throw error;
    }
    return { refusal: null, scene: copy.scene };
  }

  const tryWith = (spared?: Spared) =>
    withExtrasIfAsked(
      context.db,
      async (extras) =>
        (await withoutSql(context.db, (db) => attempt(db, extras, spared))) ??
        rolledBack(context.db, (db) => attempt(db, extras, spared)),
    );

  // Few commands change more than their targets before they roll. One that writes to a frozen record throws, and is given copies of all.
  return tryWith(({ id }) => !targets.includes(id)).catch((error: unknown) => {
    if (error instanceof TypeError) return tryWith();
    throw error;
  });
}

/** A command's own SQL may write, as an integration's award does to its budget. */
async function rolledBack<Result>(given: Db, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = given.underlying?.() ?? given;
  if (db instanceof Database) return db.transaction((inner) => rolledBack(inner, work));
  await db.manager.query('SAVEPOINT trial');
  try {
    return await work(db);
  } finally {
    await db.manager.query('ROLLBACK TO SAVEPOINT trial; RELEASE SAVEPOINT trial');
  }
}
