import { type BamfClient, ForbiddenError, NotFoundError } from 'bamf-sdk';
import { type ReactNode, useRef, useState } from 'react';
import { OutcomeSlip } from './actions/outcome';
import { CharacterPage } from './character/character-page';
import { CommandLine } from './command/command-line';
import { place } from './data/address';
import { waitsOf } from './data/awaited';
import { useLive } from './data/reading';
import { SeatContext, useSeat } from './data/seat';
import { seatsAt } from './data/seats';
import { useStore } from './data/store';
import { Frame } from './frame/frame';
import { Icon } from './frame/icon';
import { Navigation } from './frame/navigation';
import { Unreached } from './frame/unreached';
import { Waiting } from './frame/waiting';
import { JournalRail } from './journal/journal';
import { Card } from './parts/card';
import { VIEWS } from './views';

interface Props {
  client: BamfClient;
  campaignId: string;
  account: ReactNode;
}

export function OpenCampaign({ client, campaignId, account }: Props) {
  const seat = useLive((options) => seatsAt(client, campaignId, options), [client, campaignId]);
  if (seat.value)
    return (
      <SeatContext.Provider value={seat.value}>
        <Pages account={account} />
      </SeatContext.Provider>
    );
  const unseated = seat.value === null || seat.error instanceof ForbiddenError || seat.error instanceof NotFoundError;
  return (
    <Frame narrow bar={account}>
      {unseated ? (
        <Card title="You have no seat at this table">
          <p>You may have left or been removed, or the campaign may be deleted. A game master can invite you back.</p>
          <a href="#">Go to your campaigns</a>
        </Card>
      ) : (
        <Unreached reading={seat} />
      )}
    </Frame>
  );
}

function Pages({ account }: { account: ReactNode }) {
  const { campaign, gameMaster, awaited } = useSeat();
  const where = useStore(place);
  const [typing, setTyping] = useState(false);
  const slot = useRef<HTMLDivElement>(null);

  const views = VIEWS.filter((each) => gameMaster || !each.gameMastersOnly);
  const shown = views.find((each) => each.view === where.view) ?? VIEWS[0];
  const current = 'under' in shown ? shown.under : shown.view;
  const plays = campaign.viewerRole !== 'SPECTATOR' && !campaign.archived;
  const waits = waitsOf(awaited);
  const watched = current === 'fight' && !where.character && where.encounter;
  return (
    <Frame
      title={campaign.name}
      awaited={waits.length > 0}
      page={[shown.view, where.character, ...(shown.opens ?? []).map((name) => where[name])].join()}
      bar={
        <>
          <Navigation tabs={views.filter((each) => 'name' in each)} current={current} />
          {plays && (
            <button
              className="prompt"
              aria-label="Command line"
              aria-expanded={typing}
              onClick={() => (typing ? setTyping(false) : slot.current?.querySelector('input')?.focus())}
            >
              <Icon name="prompt" />
            </button>
          )}
          {account}
        </>
      }
      above={
        <>
          {campaign.archived && <p className="advice">This campaign is archived. It can be read, but not played.</p>}
          {plays && (
            <div ref={slot} className={typing ? 'command-slot' : 'command-slot folded'} onFocus={() => setTyping(true)}>
              <CommandLine />
            </div>
          )}
        </>
      }
      rail={current !== 'journal' && <JournalRail />}
      foot={
        <>
          <Waiting waits={waits.filter(({ encounterId }) => encounterId !== watched)} campaignId={campaign.id} />
          <OutcomeSlip />
        </>
      }
    >
      {where.character ? <CharacterPage id={where.character} /> : <shown.Page />}
    </Frame>
  );
}
