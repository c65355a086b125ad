import { StartFailure } from '../../kernel/host/start-failure';
import { encodeId } from '../../kernel/identity/ids';
import { counted } from '../../kernel/rules/text/wording';
import { migrate } from '../../kernel/store/connection/migration';
import type { Task } from '../../kernel/task';
import { everyCampaign } from '../campaigns/every-campaign';
import { verifyCampaign } from './verify';

const bringUpToDate: Task = {
  name: 'migrate',
  description: 'bring the database up to date',
  withoutMigrating: true,
  async run({ runtime, report }) {
    await migrate(runtime.database, report.progress);
    report.result('The database is up to date.');
  },
};

const verify: Task = {
  name: 'verify',
  description: 'check that every campaign’s records, journal, ledgers and dice agree',
  async run({ readSnapshot, report }) {
    let [campaigns, faulty] = [0, 0];
    await readSnapshot(async (db) => {
      for await (const { id } of everyCampaign(db)) {
        const faults = await verifyCampaign(db, id);
        for (const fault of faults) report.result(`${encodeId('campaign', id)}  ${fault}`);
        if (faults.length > 0) faulty++;
        if (++campaigns % 100 === 0) report.progress(`Checked ${campaigns} campaigns.`);
      }
    });
    if (faulty > 0) throw new StartFailure(`Found faults in ${faulty} of ${counted(campaigns, 'campaign')}.`);
    report.result(`Found no fault in ${counted(campaigns, 'campaign')}.`);
  },
};

export const DATABASE_TASKS = [bringUpToDate, verify];
