import type { CommandContext } from '../../kernel/pipeline/command-context';
import { refuse } from '../../kernel/rules/refusal';
import { timeHeldBy } from '../../kernel/rules/time/clock';
import { findBeforeCatchingUp, findForemostEncounter } from '../../kernel/store/queries/game-time';
import { upgraded } from '../../kernel/store/records/upgraded';

/**
 * Sets the campaign's clock by the records that stand once those with these ids have been put back. `passedTo` is the
 * time that the world held before.
 */
export async function resetClock(
  context: CommandContext,
  restored: readonly string[],
  passedTo: number,
  field: string,
): Promise<void> {
  const { db, campaignId, scene, system } = context;
  if (!system.time) return;
  const foremost = await findForemostEncounter(db, campaignId, restored);
  const ofWorld = timeHeldBy(scene.worldRecord);
  if (foremost && ofWorld < passedTo && foremost.time >= passedTo) {
    refuse(
      'RULE_VIOLATION',
      field,
      `The encounter "${foremost.name}" has gone on from the time that this would take back. Undo that first, or rewind.`,
    );
  }
  const time = restored
    .flatMap((id) => scene.lookUp(id) ?? [])
    .reduce((latest, record) => Math.max(latest, timeHeldBy(record)), Math.max(ofWorld, foremost?.time ?? 0));

  if (time < scene.time) {
    const earlier = (await findBeforeCatchingUp(db, campaignId, time)).filter(({ id }) => !restored.includes(id));
    await context.load(earlier.map(({ id }) => id));
    for (const revision of earlier) context.restore(upgraded(system, revision), revision.lineage);
  }
  await context.setClock(time);
}
