import type { BamfClient } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { CharacterPage } from './character/character-page';
import { place } from './data/address';
import { useLive } from './data/reading';
import { SeatContext } from './data/seat';
import { seatsAt } from './data/seats';
import { useStore } from './data/store';
import { Frame } from './frame/frame';
import { Navigation } from './frame/navigation';
import { JournalRail } from './journal/journal';
import { Unread } from './parts/refusal';
import { VIEWS } from './views';

interface Props {
  client: BamfClient;
  campaignId: string;
  account: ReactNode;
}

export function OpenCampaign({ client, campaignId, account }: Props) {
  const where = useStore(place);
  const seat = useLive((options) => seatsAt(client, campaignId, options), [client, campaignId]);
  if (!seat.value)
    return (
      <Frame narrow bar={account}>
        <Unread reading={seat} />
      </Frame>
    );

  const { campaign, gameMaster } = seat.value;
  const views = VIEWS.filter((each) => gameMaster || !each.gameMastersOnly);
  const shown = views.find((each) => each.view === where.view) ?? VIEWS[0];
  const current = 'under' in shown ? shown.under : shown.view;
  return (
    <SeatContext.Provider value={seat.value}>
      <Frame
        title={campaign.name}
        page={[shown.view, where.character, ...(shown.opens ?? []).map((name) => where[name])].join()}
        bar={
          <>
            <Navigation tabs={views.filter((each) => 'name' in each)} current={current} />
            {account}
          </>
        }
        rail={current !== 'journal' && <JournalRail />}
      >
        {where.character ? <CharacterPage id={where.character} /> : <shown.Page />}
      </Frame>
    </SeatContext.Provider>
  );
}
