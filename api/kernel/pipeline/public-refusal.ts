import { Refusal } from '../rules/refusal';
import { knowsOf, readsSheet } from '../rules/secrets/sight';
import type { CommandContext } from './command-context';

/** Rules word a refusal for the one who acts. If that one knows more than the table, a reply for the table keeps only the code. */
export function withoutPrivateReasons(
  { scene, stored, publicSight: table }: CommandContext,
  refusal: Refusal,
): Refusal {
  const isClosed = (id: string) => readsSheet(scene.sight, id) && !readsSheet(table, id);
  const secrets = [...stored.keys()].filter((id) => isClosed(id) || scene.sight.nameOf(id) !== table.nameOf(id));
  if (!scene.sight.gameMaster && secrets.length === 0) return refusal;
  // That a sheet is closed is plain to anyone who knows of its character.
  const closed = secrets.find((id) => isClosed(id) && knowsOf(table, id));
  const cause = scene.sight.gameMaster
    ? ', since a game master knows more than it does'
    : closed === undefined
      ? ''
      : `, since the sheet of ${table.nameOf(closed)} is closed to it`;
  const message = `That was refused, for a reason that the table may not be told${cause}. Nothing was done; send it without the audience to learn why.`;
  return new Refusal(refusal.code, [{ field: null, message }]);
}
