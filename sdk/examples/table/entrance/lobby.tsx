import type { BamfClient, Campaign, RuleSystem } from 'bamf-sdk';
import { every } from '../data/every';
import { ImportCampaign } from '../campaign/import-campaign';
import { go, hrefOf } from '../data/address';
import type { Wait } from '../data/awaited';
import { useGames } from '../data/games';
import { useKept } from '../data/kept';
import { useQuery } from '../data/reading';
import { Card, Heading } from '../parts/card';
import { Choice, TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import { dotted, spoken } from '../wording';

type Games = Map<RuleSystem, string>;

/** `waits` is a new list after any news, which is the occasion to read the campaigns again. */
export function Lobby({ client, waits }: { client: BamfClient; waits?: readonly Wait[] }) {
  const games = useGames();
  const campaigns = useQuery((options) => every(client.campaigns({ archived: null }, options)), [client], waits);
  const tilesOf = (archived: boolean) =>
    (campaigns.value ?? [])
      .filter((campaign) => campaign.archived === archived)
      .map((campaign) => <Tile key={campaign.id} campaign={campaign} games={games} waits={waits ?? []} />);
  const archived = tilesOf(true);
  return (
    <>
      <Heading
        title="Your campaigns"
        about={campaigns.value?.length === 0 ? 'None yet. Start one, or ask a game master for an invite link.' : null}
      />
      {!campaigns.value && <Unread reading={campaigns} />}
      {tilesOf(false)}
      {archived.length > 0 && (
        <details className="returning">
          <summary>Archived ({archived.length})</summary>
          {archived}
        </details>
      )}
      <NewCampaign client={client} games={games} />
      <p className="buttons">
        <ImportCampaign client={client} />
      </p>
    </>
  );
}

function Tile({ campaign, games, waits }: { campaign: Campaign; games: Games; waits: readonly Wait[] }) {
  const { id, name, system, viewerRole } = campaign;
  const own = waits.filter((wait) => wait.campaign.id === id);
  return (
    <a className="card tile" href={own[0]?.href ?? hrefOf({ campaign: id })}>
      <h2>{name}</h2>
      <p className="muted">{dotted(games.get(system), spoken(viewerRole))}</p>
      {own.map(({ encounterId, what }) => (
        <p key={encounterId} className="your-turn">
          <b>Your turn:</b> {what}
        </p>
      ))}
    </a>
  );
}

function NewCampaign({ client, games }: { client: BamfClient; games: Games }) {
  const [name, setName, drop] = useKept('new campaign', '');
  const [system, setSystem] = useKept<RuleSystem | undefined>('new campaign’s game', [...games.keys()][0]);
  if (system === undefined) return null;
  const create = async () => {
    const { campaign } = await client.createCampaign({ name, system });
    drop();
    go({ campaign: campaign.id });
  };
  return (
    <Card title="A new campaign">
      <Form submit="Create campaign" onSubmit={create}>
        <TextField label="Name" name="name" value={name} onChange={setName} />
        <Choice label="Rules" name="system" value={system} onChange={setSystem} options={[...games]} />
      </Form>
    </Card>
  );
}
