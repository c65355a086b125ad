import type { BamfClient } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { hrefOf, place } from '../data/address';
import { useLive } from '../data/reading';
import { SeatContext } from '../data/seat';
import { seatsAt } from '../data/seats';
import { useStore } from '../data/store';
import { Fights } from '../fight/fights';
import { Frame } from '../frame';
import { Journal, JournalRail } from '../journal/journal';
import { Unread } from '../parts/refusal';
import { CharacterPage } from '../sheet/character-page';
import { People } from './people';
import { Roster } from './roster';

const VIEWS = [
  { view: 'characters', name: 'Characters', Page: Roster },
  { view: 'fight', name: 'Fight', Page: Fights, only: 'BAMF' },
  { view: 'journal', name: 'Journal', Page: Journal },
  { view: 'people', name: 'People', Page: People },
] as const;

interface Props {
  client: BamfClient;
  campaignId: string;
  account: ReactNode;
}

export function OpenCampaign({ client, campaignId, account }: Props) {
  const { view, character } = useStore(place);
  const seat = useLive((options) => seatsAt(client, campaignId, options), [client, campaignId]);
  if (!seat.value)
    return (
      <Frame narrow account={account}>
        <Unread reading={seat} />
      </Frame>
    );

  const { campaign } = seat.value;
  const views = VIEWS.filter((each) => !('only' in each) || each.only === campaign.system);
  const shown = views.find((each) => each.view === view) ?? VIEWS[0];
  const tabs = (
    <nav aria-label="Campaign">
      {views.map((each) => (
        <a
          key={each.view}
          href={hrefOf({ campaign: campaignId, view: each.view })}
          aria-current={each === shown && 'page'}
        >
          {each.name}
        </a>
      ))}
    </nav>
  );
  return (
    <SeatContext.Provider value={seat.value}>
      <Frame title={campaign.name} tabs={tabs} account={account} rail={shown.view !== 'journal' && <JournalRail />}>
        {character ? <CharacterPage key={character} id={character} /> : <shown.Page />}
      </Frame>
    </SeatContext.Provider>
  );
}
