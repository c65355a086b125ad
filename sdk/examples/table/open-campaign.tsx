import type { BamfClient } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { hrefOf, place } from './data/address';
import { useLive } from './data/reading';
import { SeatContext } from './data/seat';
import { seatsAt } from './data/seats';
import { useStore } from './data/store';
import { Frame } from './frame';
import { JournalRail } from './journal/journal';
import { Unread } from './parts/refusal';
import { CharacterPage } from './character/character-page';
import { VIEWS } from './views';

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

  const { campaign, gameMaster } = seat.value;
  const views = VIEWS.filter((each) => gameMaster || !each.gameMastersOnly);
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
