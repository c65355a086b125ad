import { useState } from 'react';
import { amend, hrefOf, place } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { Invite } from '../campaign/people';
import { useLook } from '../games';
import { RosterQueryDocument, type RosterTile } from '../generated/documents';
import { Heading } from '../parts/card';
import { later, Pager } from '../parts/pager';
import { Unread } from '../parts/refusal';
import { Search } from '../parts/search';
import { Tabs, useTab } from '../parts/tabs';
import { CampaignActions, NewCharacter, PassTime } from './campaign-actions';
import { ImportCharacter } from './moving';
import { Tile } from './tile';

const LISTS = [
  { key: 'party', name: 'In play', archived: false, extras: false, ifNone: 'Nobody has made a character yet.' },
  {
    key: 'extras',
    name: 'Extras',
    archived: false,
    extras: true,
    ifNone: 'Monsters and summoned creatures will be listed here.',
  },
  { key: 'archived', name: 'Archived', archived: true, extras: false, ifNone: 'Nobody has been archived.' },
  {
    key: 'past-extras',
    name: 'Past extras',
    archived: true,
    extras: true,
    ifNone: 'Extras come here when their fight ends.',
  },
] as const;

const MOST_AT_A_GLANCE = 8;

export function Roster() {
  const { client, campaign, campaignId, memberId, gameMaster, news } = useSeat();
  const { Overview } = useLook();
  const { q = '', after = null } = useStore(place);
  const list = useTab<(typeof LISTS)[number]>(LISTS);
  const runs = gameMaster && !campaign.archived;
  const reading = useQuery(
    async (options) => {
      const which = { archived: list.archived, extras: list.extras, search: q.trim() || null, approving: runs };
      return (await client.request(RosterQueryDocument, { campaignId, after, ...which }, options)).campaign;
    },
    [client, campaignId, list, q, after, runs],
    news,
  );
  const { characters, actions = [] } = reading.value ?? {};
  const all = characters?.nodes ?? [];
  // Once there, the box stays: what is typed into it makes the list short.
  const [searchable, setSearchable] = useState(false);
  if (!searchable && (all.length > MOST_AT_A_GLANCE || q !== '' || after !== null)) setSearchable(true);
  const isMine = ({ player }: RosterTile) => player?.id === memberId;
  const ready = reading.value?.ready?.nodes ?? [];
  return (
    <>
      <Heading title="Characters" about={campaign.description}>
        <NewCharacter actions={actions} />
        <PassTime actions={actions} />
        {runs && <Invite />}
      </Heading>
      {ready.length > 0 && (
        <p className="advice buttons">
          Waiting for your approval:
          {ready.map(({ id, name }) => (
            <a key={id} href={hrefOf({ campaign: campaignId, character: id })}>
              {name}
            </a>
          ))}
        </p>
      )}
      {Overview && <Overview actions={actions} />}
      <div className="roster-bar">
        <Tabs label="Lists of characters" tabs={LISTS} current={list} />
        {searchable && (
          <Search
            label="Find a character"
            value={q}
            onChange={(text) => amend({ q: text || undefined, after: undefined })}
          />
        )}
      </div>
      {!characters && <Unread reading={reading} />}
      {characters && all.length === 0 && <p className="empty">{q ? 'Nobody here is called that.' : list.ifNone}</p>}
      <div className="tiles">
        {[...all.filter(isMine), ...all.filter((each) => !isMine(each))].map((character) => (
          <Tile key={character.id} character={character} />
        ))}
      </div>
      <div className="buttons">
        <Pager to={after !== null && {}}>Back to the first</Pager>
        {characters && <Pager to={later(characters.pageInfo)}>More characters</Pager>}
      </div>
      <CampaignActions actions={actions}>{runs && <ImportCharacter />}</CampaignActions>
    </>
  );
}
