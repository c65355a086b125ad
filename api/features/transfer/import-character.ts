import { GAME_MASTERS } from '../../kernel/identity/permission';
import { identityOf } from '../../kernel/pipeline/characters';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import type { Command } from '../../kernel/pipeline/play';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { RevisionRow } from '../../kernel/store/tables/journal';
import { type CheckedCharacter, checkCharacter } from './checked-character';
import { type ReadAside, readingAside } from './reading-aside';
import { type Document, withFile } from './received-file';
import { insertRows } from './rows';

interface Arrival {
  campaignId: string;
  playerId?: string | null;
}

export const importCharacterFile: Command<Arrival & { document: Document }, { made: string }> = {
  name: 'importCharacter',
  alwaysLocks: true,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run: (context, input) =>
    bringIn(context, input, (view) => withFile(input.document, (file) => checkCharacter(view, file, 'document'))),
};

export async function bringIn(
  context: CommandContext,
  arrival: Arrival,
  check: ReadAside<CheckedCharacter>,
): Promise<{ made: string }> {
  const { scene, system, sequence } = context;
  const { player } = await identityOf(context, { ...arrival, name: '' });
  await context.countRoom();
  scene.requireRoomForCharacters(1);
  const checked = readingAside(context, check);

  for await (const rows of checked.revisions(sequence)) await insertRows(context.db, RevisionRow, rows);
  context.carryOver(checked.postings);
  // The entry adds a version of its own on top of those that were brought along.
  const { last, version } = checked;
  await context.keep([
    { id: last.id, version, lineage: version, created: sequence, format: formatOf(system), document: last },
  ]);
  context.restore({ ...last, player }, version + 1);
  scene.emit({ type: 'CHARACTER_IMPORTED', actor: last.id });
  return { made: last.id };
}
