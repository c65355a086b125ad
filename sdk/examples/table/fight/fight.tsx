import type { ReactNode } from 'react';
import { useLive, useQuery } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { Latest } from '../journal/journal';
import { Action } from '../parts/action';
import { Card, Heading } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Unread } from '../parts/refusal';
import { Fighters } from './fighters';
import { Forecast } from './forecast';
import { lineupOf } from './lineup';
import { Muster } from './muster';
import { Timeline } from '../games/bamf/timeline';
import { Turn } from './turn';

export function Fight({ id: encounterId, next }: { id: string; next: ReactNode }) {
  const seat = useSeat();
  const { client, gameMaster, news } = seat;
  const live = useLive((options) => client.watchEncounter({ id: encounterId }, options), [client, encounterId]);
  const health = useQuery(
    (options) => client.bamfCombatantHealth({ encounterId }, options),
    [client, encounterId],
    news,
  );
  const encounter = live.value;
  if (!encounter?.bamf)
    return (
      <>
        <Heading title="Fight">{next}</Heading>
        <Unread reading={live} />
      </>
    );

  const { name, ended, winningSide, awaiting, bamf } = encounter;
  const lineup = lineupOf(encounter, bamf, health.value);
  const mine = lineup.filter((each) => each.phase !== 'OUT' && controls(seat, each.health));
  const party = lineup.find((each) => each.health?.player)?.side;
  const waiting =
    awaiting.length > 0 ? `Waiting for ${awaiting.map((each) => each.name).join(', ')}` : 'The clock can run';
  return (
    <>
      <Heading title={name} about={ended ? `It is over${winningSide ? `, and won by ${winningSide}` : ''}.` : waiting}>
        {next}
        {gameMaster && !ended && (
          <>
            <Dialog title="Add combatants">
              {(close) => (
                <Muster
                  submit="Add"
                  sides={{ party, opponents: lineup.find(({ side }) => side !== party)?.side }}
                  send={(combatants) => client.addBamfCombatants({ encounterId, combatants }).then(close)}
                />
              )}
            </Dialog>
            <Action act={() => client.endEncounter({ encounterId })}>End the fight</Action>
          </>
        )}
      </Heading>
      {!ended && (
        <Card
          title={`Segment ${bamf.segment}`}
          aside={
            (gameMaster || mine.length > 0) && (
              <Action
                className={awaiting.length === 0 ? 'primary' : ''}
                act={() => client.advanceEncounter({ encounterId })}
              >
                Run the clock
              </Action>
            )
          }
        >
          <Timeline fight={bamf} lineup={lineup} />
        </Card>
      )}
      {!ended && <Turn encounter={encounter} lineup={lineup} mine={mine} />}
      <Latest />
      <Fighters lineup={lineup} />
      {gameMaster && !ended && <Forecast encounter={encounter} />}
    </>
  );
}
