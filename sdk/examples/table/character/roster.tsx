import type { Character } from 'bamf-sdk';
import { useState } from 'react';
import { go, hrefOf } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Heading } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Pools } from './pools';
import { dotted } from '../wording';
import { Invite } from '../campaign/people';

export function Roster() {
  const { client, campaign, campaignId, gameMaster, news } = useSeat();
  const [search, setSearch] = useState('');
  const found = useQuery(
    (options) => client.characters({ campaignId, search: search.trim() || null }, options),
    [client, campaignId, search],
    news,
  );
  return (
    <>
      <Heading title="Characters" about={campaign.description}>
        {gameMaster && <Invite />}
        {campaign.bamf && campaign.viewerRole !== 'SPECTATOR' && (
          <Dialog title="New character" className="primary">
            {() => <NewCharacter />}
          </Dialog>
        )}
      </Heading>
      {(search !== '' || found.value?.pageInfo.hasNextPage) && (
        <TextField label="There are more: search by name" name="search" value={search} onChange={setSearch} />
      )}
      {found.value?.nodes.length === 0 && <p className="empty">Nobody has made a character yet.</p>}
      <div className="tiles">
        {found.value?.nodes.map((character) => (
          <Tile key={character.id} character={character} />
        ))}
      </div>
    </>
  );
}

function Tile({ character }: { character: Character }) {
  const { id, name, player, campaign, bamf } = character;
  return (
    <a className="card tile" href={hrefOf({ campaign: campaign.id, character: id })}>
      <header>
        <h2>{name}</h2>
        {bamf?.draft && <span className="tag">Draft</span>}
      </header>
      <p className="muted">
        {dotted(bamf?.profession?.name, player ? `Played by ${player.name}` : 'The game master’s')}
      </p>
      <Pools character={character} />
    </a>
  );
}

function NewCharacter() {
  const { client, campaignId } = useSeat();
  const [name, setName] = useState('');
  async function create() {
    const { character } = await client.createBamfCharacter({ campaignId, name, draft: true });
    if (character) go({ campaign: campaignId, character: character.id });
  }
  return (
    <Form submit="Start building" onSubmit={create}>
      <TextField label="Name" name="name" value={name} onChange={setName} />
    </Form>
  );
}
