import { useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Heading } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Choice } from '../parts/fields';
import { Unread } from '../parts/refusal';
import { Fight } from './fight';
import { Muster } from './muster';

/** The fight that is on. One that ends stays in view until the next begins. */
export function Fights() {
  const { client, campaignId, gameMaster, news } = useSeat();
  const running = useQuery(
    (options) => client.encounters({ campaignId, ended: false }, options),
    [client, campaignId],
    news,
  );
  const [chosen, setChosen] = useState<string | null>(null);
  if (!running.value) return <Unread reading={running} />;
  const { nodes } = running.value;
  const shown = (nodes.find(({ id }) => id === chosen) ?? nodes.at(-1))?.id ?? chosen;
  if (shown !== chosen) setChosen(shown);
  const start = gameMaster && (
    <Dialog title="Start a fight" className={nodes.length === 0 ? 'primary' : ''}>
      {(close) => (
        <Muster
          submit="Start"
          send={async (combatants, name) => {
            await client.startBamfEncounter({ campaignId, name, combatants });
            close();
          }}
        />
      )}
    </Dialog>
  );
  if (shown === null)
    return (
      <>
        <Heading title="Fight">{start}</Heading>
        <p className="empty">All is quiet. A fight appears here as soon as the game master starts one.</p>
      </>
    );
  return (
    <>
      {nodes.length > 1 && (
        <Choice
          label="Several fights are on"
          name="fight"
          value={shown}
          onChange={setChosen}
          options={nodes.map(({ id, name }) => [id, name])}
        />
      )}
      <Fight key={shown} id={shown} next={nodes.length === 0 && start} />
    </>
  );
}
