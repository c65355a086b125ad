import type { BamfClient, Campaign, RuleSystem } from 'bamf-sdk';
import { useState } from 'react';
import { go, hrefOf } from '../data/address';
import { useQuery } from '../data/reading';
import { Card, Heading } from '../parts/card';
import { Choice, TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import { dotted, spoken } from '../wording';

const SYSTEMS = new Map<RuleSystem, string>([
  ['BAMF', 'Bamf'],
  ['BATTLE_DICE', 'Battle Dice'],
  ['CHAOS_EARTH', 'Chaos Earth'],
]);

export function Lobby({ client }: { client: BamfClient }) {
  const [name, setName] = useState('');
  const [system, setSystem] = useState<RuleSystem>('BAMF');
  const campaigns = useQuery(
    async (options) => {
      const all: Campaign[] = [];
      for await (const campaign of client.campaigns({}, options)) all.push(campaign);
      return all;
    },
    [client],
  );
  const create = async () => go({ campaign: (await client.createCampaign({ name, system })).campaign.id });
  return (
    <>
      <Heading
        title="Your campaigns"
        about={campaigns.value?.length === 0 ? 'None yet. Start one, and invite your players.' : null}
      />
      {!campaigns.value && <Unread reading={campaigns} />}
      {campaigns.value?.map(({ id, name, system, viewerRole }) => (
        <a key={id} className="card tile" href={hrefOf({ campaign: id })}>
          <h2>{name}</h2>
          <p className="muted">{dotted(SYSTEMS.get(system), spoken(viewerRole))}</p>
        </a>
      ))}
      <Card title="A new campaign">
        <Form submit="Create campaign" onSubmit={create}>
          <TextField label="Name" name="name" value={name} onChange={setName} />
          <Choice label="Rules" name="system" value={system} onChange={setSystem} options={[...SYSTEMS]} />
        </Form>
      </Card>
    </>
  );
}
