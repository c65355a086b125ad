import type { Encounter, Forecast } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { ChanceChart, LengthChart } from './charts';
import { toneOf } from './sides';

export function ForecastCard({ encounter: { id: encounterId, version } }: { encounter: Encounter }) {
  const { client } = useSeat();
  const [made, setMade] = useState<{ forecast: Forecast | null; version: number } | null>(null);
  const run = async () => setMade({ forecast: await client.forecast({ encounterId }), version });
  return (
    <Card title="Forecast" aside={<Action act={run}>Run a forecast</Action>}>
      {!made && <p className="muted">The server fights it out many times from here, with dice of its own.</p>}
      {made && made.version !== version && <p className="advice">The fight has moved on since.</p>}
      {made && (made.forecast ? <ForecastCharts forecast={made.forecast} /> : <p>This fight has no forecast.</p>)}
    </Card>
  );
}

export function ForecastCharts({ forecast }: { forecast: Forecast }) {
  const { fights, sides, undecided, seconds, combatants } = forecast;
  const wins = sides.map(({ side, wins }) => ({ name: side, estimate: wins, tone: toneOf(forecast, side) }));
  const draws = undecided.probability > 0 ? [{ name: 'Undecided', estimate: undecided, tone: '' }] : [];
  const falls = combatants.map(({ name, side, falls }) => ({ name, estimate: falls, tone: toneOf(forecast, side) }));
  return (
    <>
      <p className="muted">
        From {fights.toLocaleString()} fights in which the server played everyone. A whisker shows where the true figure
        lies, 19 times in 20.
      </p>
      <div className="charts">
        <div>
          <ChanceChart title="Chance to win" rows={[...wins, ...draws]} />
          <LengthChart seconds={seconds} />
        </div>
        <ChanceChart title="Chance to fall" rows={falls} />
      </div>
    </>
  );
}
