import type { BamfClient } from 'bamf-sdk';
import { type AwaitedOfViewer, AwaitedQueryDocument } from '../generated/documents';
import { listed } from '../wording';
import { hrefOf } from './address';
import { newsOf } from './feed';
import type { ReadOptions } from './reading';

/** A fight that waits for the viewer. */
export interface Wait {
  campaign: { id: string; name: string };
  encounterId: string;
  /** Such as "Mirela in Ambush". */
  what: string;
  href: string;
}

export function waitsOf({ pendingDecisions, gameMasterSteps }: AwaitedOfViewer): Wait[] {
  const fights = new Map([...pendingDecisions, ...gameMasterSteps].map((each) => [each.encounter.id, each]));
  return [...fights.values()].map(({ campaign, encounter }) => {
    const names = pendingDecisions.flatMap((each) => (each.encounter.id === encounter.id ? each.combatant.name : []));
    return {
      campaign,
      encounterId: encounter.id,
      what: `${names.length > 0 ? listed(names) : 'The next step'} in ${encounter.name}`,
      href: hrefOf({ campaign: campaign.id, view: 'fight', encounter: encounter.id }),
    };
  });
}

export const readAwaited = async (client: BamfClient, options: ReadOptions): Promise<AwaitedOfViewer> =>
  (await client.request(AwaitedQueryDocument, {}, options)).viewer;

/** Now, and again on any news. An open campaign has them in its seat instead. */
export async function* watchWaits(client: BamfClient, options: ReadOptions): AsyncGenerator<Wait[]> {
  const news = newsOf(client, options);
  while (!(await news.next()).done) yield waitsOf(await readAwaited(client, options));
}
