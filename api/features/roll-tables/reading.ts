import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { RollTableRecord } from './stored';

export interface SeenTable {
  view: CampaignView;
  table: RollTableRecord;
}

/** Of a table that the view has loaded. */
export function seeTable(view: CampaignView, id: string): SeenTable | null {
  const table = view.known('table', id);
  return table && { view, table };
}

export async function findTable(view: CampaignView, id: string): Promise<SeenTable | null> {
  await view.load([id]);
  return seeTable(view, id);
}
