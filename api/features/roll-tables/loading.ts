import type { CommandContext } from '../../kernel/pipeline/command-context';
import { tablesAfter } from './rules/rows';
import type { RollTableRecord } from './stored';

/** Loads every table that a roll on this one can reach. */
export async function loadTablesAfter(context: CommandContext, first: RollTableRecord): Promise<void> {
  const reached = new Set([first.id]);
  for (let tables = [first]; tables.length > 0;) {
    const ids = [...new Set(tables.flatMap(tablesAfter))].filter((id) => !reached.has(id));
    for (const id of ids) reached.add(id);
    await context.load(ids);
    tables = ids.flatMap((id) => context.scene.find('table', id) ?? []);
  }
}
