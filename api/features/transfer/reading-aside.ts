import { notFound } from '../../kernel/identity/ids';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import type { Aside } from '../../kernel/pipeline/second-tries';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { Reader } from '../../kernel/reading/reader';
import { actingAs } from './acting-as';

export type ReadAside<Done> = (view: CampaignView, reader: Reader) => Promise<Done>;

/** Has a file checked outside the command's transaction, through the caller's view of the campaign. */
export function readingAside<Done extends Aside>(context: CommandContext, read: ReadAside<Done>): Done {
  const { principalId, name, limits } = context.seat;
  return context.aside(async (db) => {
    const reader = new Reader(db, { ...actingAs({ id: principalId ?? '', name }), limits });
    return read((await reader.campaign(context.campaignId)) ?? notFound('campaign', 'campaignId'), reader);
  });
}
