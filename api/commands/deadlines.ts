import { CAMPAIGN_RECORD, WORLD_RECORD } from '../rules/core/records';
import { lockAndLoad, SERVER_SEAT } from '../store/command-load';
import type { Session } from '../store/database';
import { isDue } from '../store/deadlines';
import type { Key } from '../store/look-ups';
import { tidyIfEnded } from './encounters';
import type { Referee } from './pipeline/referee';
import { Table } from './pipeline/table';

/**
 * The server's own command. It looks again under the campaign's lock, so of any number of replicas one meets a deadline.
 * Returns whether this one did.
 */
export async function meetDeadline(referee: Referee, { campaignId, id }: Key<string>): Promise<boolean> {
  async function transact(session: Session): Promise<boolean> {
    const loaded = await lockAndLoad(session, campaignId, {
      records: [CAMPAIGN_RECORD, WORLD_RECORD, id],
      principalId: null,
      key: null,
    });
    if (!loaded) return false;
    const table = new Table(session, campaignId, SERVER_SEAT, loaded);
    const { scene, system } = table;
    if (scene.campaign.archived || !(await isDue(session, { campaignId, id }, scene.now))) return false;
    const encounter = scene.get('encounter', id);
    delete encounter.dueAt;
    scene.emit({ type: 'DEADLINE_PASSED', encounter: id, secrets: [{ kind: 'record', id }] });
    system.meetDeadline?.(scene, encounter);
    await tidyIfEnded(table, encounter);
    await table.write({ name: 'meetDeadline' });
    return true;
  }
  const met = await referee.queue.run(campaignId, () => referee.database.transaction(transact));
  if (met) referee.committed(campaignId);
  return met;
}
