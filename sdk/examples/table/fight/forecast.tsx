import type { BamfForecast, Encounter } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { ChanceChart, LengthChart } from './charts';
import { toneOf } from './lineup';

export function Forecast({ encounter }: { encounter: Encounter }) {
  const { client } = useSeat();
  const [made, setMade] = useState<{ forecast: BamfForecast | null; version: number } | null>(null);
  const { id: encounterId, version, combatants } = encounter;
  const forecast = made?.forecast;
  const sideOf = (id: string) => combatants.find((each) => each.id === id)?.side;
  return (
    <Card
      title="Forecast"
      aside={
        <Action act={async () => setMade({ forecast: await client.bamfForecast({ encounterId }), version })}>
          Run a forecast
        </Action>
      }
    >
      <p className="muted">
        {forecast
          ? `From ${forecast.fights.toLocaleString()} fights without special abilities. Whiskers are 95% confidence intervals.`
          : 'The server fights it out many times from here, with dice of its own.'}
      </p>
      {forecast && made.version !== version && <p className="advice">The fight has moved on since.</p>}
      {forecast && (
        <div className="charts">
          <div>
            <ChanceChart
              title="Chance to win"
              rows={[
                ...forecast.sides.map(({ side, wins }) => ({
                  name: side,
                  estimate: wins,
                  tone: toneOf(encounter, side),
                })),
                ...(forecast.undecided.probability > 0
                  ? [{ name: 'Undecided', estimate: forecast.undecided, tone: '' }]
                  : []),
              ]}
            />
            <LengthChart segments={forecast.segments} />
          </div>
          <ChanceChart
            title="Chance to fall"
            rows={forecast.combatants.map(({ combatantId, name, falls }) => ({
              name,
              estimate: falls,
              tone: toneOf(encounter, sideOf(combatantId)),
            }))}
          />
        </div>
      )}
    </Card>
  );
}
