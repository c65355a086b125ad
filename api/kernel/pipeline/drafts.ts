import { requireInPlay } from '../rules/characters';
import { setReady } from '../rules/drafts';
import type { CharacterRecord, SystemTypes } from '../rules/records';
import type { Scene } from '../rules/scene';
import { knowsOf } from '../rules/secrets/sight';
import { copyOf, isSameDocument } from '../rules/stored/documents';
import { listRecords } from '../store/queries/lists';
import type { CommandContext } from './command-context';

/**
 * Runs a player's command of a game, so that no game need think of drafts: one that is not meant for them is refused, and
 * a draft that changes is no longer the one that was marked ready.
 */
export async function guardingDrafts<Result>(
  scene: Scene,
  named: readonly { character: CharacterRecord; field: string }[],
  evenIfDraft: boolean,
  run: () => Result | Promise<Result>,
): Promise<Result> {
  const drafts = named.filter(({ character }) => character.draft);
  if (!evenIfDraft) for (const { character, field } of drafts) requireInPlay(scene, character, field);
  const ready = drafts.flatMap(({ character }) =>
    character.draft?.ready ? { character, sheet: copyOf(character.sheet) } : [],
  );
  const result = await run();
  for (const { character, sheet } of ready)
    if (!isSameDocument(sheet, character.sheet)) setReady(scene, character, false);
  return result;
}

/** The caller's own, archived ones too. A game master has none that count. */
export async function callersDrafts<T extends SystemTypes>(context: CommandContext<T>): Promise<CharacterRecord<T>[]> {
  const { campaignId, seat, scene } = context;
  if (scene.sight.gameMaster) return [];
  const whole = { beyond: null, backward: false, limit: 2 ** 31 - 1 };
  const records = await listRecords(context.db, campaignId, 'character', { archived: null, player: seat.id }, whole);
  await context.keep(records);
  return records
    .filter(({ id }) => knowsOf(scene.sight, id))
    .map(({ id }) => scene.get('character', id))
    .filter(({ draft }) => draft);
}
