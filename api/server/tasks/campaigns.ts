import { OPERATOR } from '../../access/caller';
import { encodeId } from '../../access/ids';
import { deleteCampaign } from '../../commands/deletion';
import { runAccountCommand } from '../../commands/pipeline/account-command';
import { everyCampaign } from '../../store/every-campaign';
import type { Task } from './task';

const list: Task = {
  name: 'list-campaigns',
  description: 'print the id and name of every campaign',
  async run({ referee, report }) {
    for await (const { id, name } of everyCampaign(referee.database))
      report.result(`${encodeId('campaign', id)}  ${name ?? ''}`);
  },
};

const remove: Task<{ campaign: string; name: string }> = {
  name: 'delete-campaign',
  description: 'delete a campaign for good',
  arguments: { campaign: 'its id', name: 'its name, to confirm' },
  async run({ referee, report }, { campaign, name }) {
    await runAccountCommand(referee, OPERATOR, deleteCampaign, { campaignId: campaign, name });
    report.result(`Deleted ${name}.`);
  },
};

export const CAMPAIGN_TASKS = [list, remove];
