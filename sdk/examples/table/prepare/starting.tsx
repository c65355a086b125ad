import type { Forecast, PreparedEncounter, StartPreparedEncounterInput } from 'bamf-sdk';
import { useState } from 'react';
import { OwnDice, rollsOf, useThrown } from '../actions/own-dice';
import { go } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useSeat } from '../data/seat';
import { ForecastCharts } from '../fight/forecast';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Picks } from '../parts/picks';
import { picks, text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { AUTOPILOT } from './bring-in';

const TONIGHT = 'Only these of the party';
const useCharacterOptions = () => useEveryCharacter().map(({ id, name }) => [id, name] as const);

export const Start = ({ plan }: { plan: PreparedEncounter }) => (
  <Dialog title={`Start ${plan.name}`} button="Start" className="primary">
    {() => <Starting plan={plan} />}
  </Dialog>
);

function Starting({ plan }: { plan: PreparedEncounter }) {
  const { client, campaignId } = useSeat();
  const [thrown, setThrown, dropThrown] = useThrown(plan.id);
  const shapes = {
    name: text('Name that the players see', { initial: plan.name }),
    partyIds: picks(TONIGHT, useCharacterOptions(), { help: 'For an evening on which someone is missing.' }),
    autopilot: AUTOPILOT,
  };
  async function start({ partyIds, ...input }: Partial<StartPreparedEncounterInput>) {
    const { encounter } = await client.startPreparedEncounter({
      ...input,
      preparedEncounterId: plan.id,
      expectedVersion: plan.version,
      partyIds: partyIds?.length ? partyIds : null,
      rolls: rollsOf(thrown, []),
    });
    dropThrown();
    go({ campaign: campaignId, view: 'fight', encounter: encounter?.id });
  }
  return (
    <ShapeForm id={`start ${plan.id}`} shapes={shapes} submit="Start the fight" onSubmit={start}>
      <OwnDice expected={[]} thrown={thrown} onChange={setThrown} />
    </ShapeForm>
  );
}

export function Trial({ plan }: { plan: PreparedEncounter }) {
  const { client } = useSeat();
  const options = useCharacterOptions();
  const [party, setParty] = useState<string[]>([]);
  const [made, setMade] = useState<{ forecast: Forecast | null; of: string } | null>(null);
  const lineup = [plan.version, ...party].join();
  async function run() {
    const partyIds = party.length > 0 ? party : null;
    setMade({
      forecast: await client.preparedEncounterForecast({ preparedEncounterId: plan.id, partyIds }),
      of: lineup,
    });
  }
  return (
    <Card title="Forecast">
      <p className="muted">The server fights it out many times, against the party as it is today, wounds and all.</p>
      <div className="trial">
        <Picks label={TONIGHT} name="partyIds" value={party} onChange={setParty} options={options} repeats={false} />
        <Action act={run}>Run a forecast</Action>
      </div>
      {made && made.of !== lineup && <p className="advice">The line-up has changed since this forecast.</p>}
      {made?.forecast && <ForecastCharts forecast={made.forecast} />}
    </Card>
  );
}
