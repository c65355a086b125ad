import { clearDeadline } from '../rules/fights/deadline';
import { CAMPAIGN_RECORD, WORLD_RECORD } from '../rules/records';
import { isWatched, runOn } from '../rules/tactics/running';
import { isDue } from '../store/commands/deadlines';
import { lockAndLoad, SERVER_SEAT } from '../store/commands/load';
import type { Db } from '../store/connection/database';
import type { Key } from '../store/queries/look-ups';
import { CommandContext } from './command-context';
import { tidyIfEnded } from './encounters';
import type { Runtime } from './runtime';
import { type Extras, withExtrasIfAsked } from './second-tries';

/**
 * The server's own command. It looks again under the campaign's lock, so of any number of replicas one meets a deadline.
 * Returns whether this one did.
 */
export async function meetDeadline(runtime: Runtime, { campaignId, id }: Key<string>): Promise<boolean> {
  async function transact(db: Db, extras: Extras): Promise<boolean> {
    const loaded = await lockAndLoad(db, campaignId, {
      records: [CAMPAIGN_RECORD, WORLD_RECORD, id],
      principalId: null,
      key: null,
    });
    if (!loaded) return false;
    const context = new CommandContext(db, campaignId, SERVER_SEAT, loaded);
    const { scene, system } = context;
    if (scene.campaign.archived || !(await isDue(db, { campaignId, id }, scene.now))) return false;
    await context.fetchExtras(extras);
    const encounter = scene.get('encounter', id);
    const hasPassed = (at = Infinity) => at <= scene.now;
    const [timed, late] = [hasPassed(encounter.dueAt), hasPassed(encounter.deadline?.at)];
    if (timed || late) scene.emit({ type: 'DEADLINE_PASSED', encounter: id, secrets: [{ kind: 'record', id }] });
    if (timed) {
      clearDeadline(encounter);
      system.meetDeadline?.(scene, encounter);
      tidyIfEnded(context, encounter);
    }
    if (late || isWatched(scene, system, encounter)) runOn(scene, system, encounter, { kind: late ? 'LATE' : 'DUE' });
    context.settleTime();
    runtime.recent.forget(campaignId);
    await context.write({ name: 'meetDeadline' });
    return true;
  }
  const met = await runtime.queue.run(campaignId, () =>
    withExtrasIfAsked(runtime.database, (extras) => runtime.database.transaction((db) => transact(db, extras))),
  );
  if (met) runtime.committed(campaignId);
  return met;
}
