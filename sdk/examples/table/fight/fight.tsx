import { ActionList } from '../actions/action-list';
import { hrefOf } from '../data/address';
import { useSeat } from '../data/seat';
import { useLook } from '../games';
import { Latest } from '../journal/journal';
import { Unread } from '../parts/refusal';
import { Battlefield } from './battlefield';
import { Combatants } from './combatants';
import { ForecastCard } from './forecast';
import { askOnMap } from './place-field';
import { resultOf } from './sides';
import { Turn } from './turn';
import { useFight } from './use-fight';
import { useLanding } from './use-landing';

/** With more combatants than these, the round scrolls by itself, so that the map stays near. */
const A_CROWD = 10;

export function FightPage({ id }: { id: string }) {
  const { campaign, campaignId, gameMaster } = useSeat();
  const { Round } = useLook();
  const { reading, fight, part } = useFight(id);
  const { landing, onFocus } = useLanding();
  const here = { campaign: campaignId, view: 'fight' };
  const others = campaign.encounters.nodes.filter((each) => each.id !== id);
  const running = fight?.actions.filter((action) => !action.actor && !part.actions.includes(action)) ?? [];
  return (
    <div className="fight" onFocus={onFocus}>
      <header>
        <h1>{fight?.name ?? 'Fight'}</h1>
        <a href={hrefOf({ ...here, fights: 'all' })}>All fights</a>
      </header>
      {others.length > 0 && (
        <nav className="advice other-fights" aria-label="Other fights">
          {fight?.ended ? 'On now:' : 'Also on:'}
          {others.map((other) => (
            <a key={other.id} href={hrefOf({ ...here, encounter: other.id })}>
              {other.name}
            </a>
          ))}
        </nav>
      )}
      {!fight ? (
        <Unread reading={reading} />
      ) : fight.ended ? (
        <>
          <section className="card result" aria-label="Result">
            <h2 ref={landing} tabIndex={-1}>
              It is over. {resultOf(fight)}.
            </h2>
          </section>
          <Combatants fight={fight} />
          <Latest />
        </>
      ) : (
        <>
          <Turn fight={fight} part={part} landing={landing} />
          {gameMaster && running.length > 0 && (
            <details className="card running">
              <summary>Run the fight</summary>
              <ActionList actions={running} ask={askOnMap(fight)} />
            </details>
          )}
          {Round && (
            <div {...(fight.combatants.length > A_CROWD && { className: 'crowded', tabIndex: 0 })}>
              <Round encounter={fight} />
            </div>
          )}
          <Battlefield fight={fight} actor={part.actor} actions={[...part.actions, ...running]} />
          <Latest />
          <Combatants fight={fight} />
          {gameMaster && <ForecastCard encounter={fight} />}
        </>
      )}
    </div>
  );
}
