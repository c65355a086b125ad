import type { RefObject } from 'react';
import { ActionButton } from '../actions/action-button';
import { ActionList } from '../actions/action-list';
import { OwnDiceSwitch } from '../actions/own-dice';
import { amend } from '../data/address';
import { useSeat } from '../data/seat';
import { useLook } from '../games';
import type { Fight, Fighter } from '../generated/documents';
import { Choice } from '../parts/fields';
import { Gauges, Statuses } from '../parts/summary';
import { counted } from '../wording';
import { Countdown } from './countdown';
import { Decision } from './decision';
import { askOnMap } from './place-field';
import { fateOf } from './sides';
import type { Part } from './use-fight';

interface Props {
  fight: Fight;
  part: Part;
  landing: RefObject<HTMLHeadingElement>;
}

const MOST_NAMED = 3;

function waitingFor({ awaiting }: Fight): string {
  const names = awaiting.map(({ name }) => name);
  const rest = names.length > MOST_NAMED + 1 ? [counted(names.splice(MOST_NAMED).length, 'other')] : [];
  return `Waiting for ${new Intl.ListFormat('en').format([...names, ...rest]) || 'the game master'}`;
}

/** Why one has no decision to make, where that will not pass by itself. */
function excuseOf(actor: Fighter): string | [] {
  const fate = fateOf(actor)?.toLowerCase();
  if (fate) return `${actor.name} ${actor.condition === 'STANDING' ? 'has' : 'is'} ${fate}, and takes no more turns.`;
  return actor.autopilot ? `The server plays ${actor.name}.` : [];
}

/** Whom the fight waits for, and what the viewer can do about it. */
export function Turn({ fight, part, landing }: Props) {
  const { gameMaster } = useSeat();
  const { Occasion } = useLook();
  const { actor, actions, chosen, controlled } = part;
  const due = actions.filter((action) => action.due && action.refusal === null);
  const others = actions.filter((action) => !due.includes(action));
  const onward = fight.actions.find(({ key }) => key === 'run-fight-on');
  const handOver = fight.actions.find(({ key }) => key === 'autopilot-combatants');
  const excuses = (gameMaster ? controlled.filter((each) => each === actor) : controlled).flatMap(excuseOf);
  const alsoAwaited = controlled.filter((each) => each !== actor && fight.awaiting.some(({ id }) => id === each.id));
  const decider = actor && due[0]?.actor ? `${actor.name} decides` : 'Your step';
  const title = due.length > 0 ? decider : onward ? 'Nobody is awaited' : waitingFor(fight);
  // A game master stays with a player's character until she leaves it. From one of the viewer's own, the part moves on.
  const release = () => chosen && !(gameMaster && actor?.character?.player) && amend({ for: undefined });
  return (
    <section className={due.length > 0 ? 'card turn due' : 'card turn'} aria-label="Turn">
      <header>
        <h2 ref={landing} tabIndex={-1} aria-live="polite">
          {title}
        </h2>
        {fight.deadline && <Countdown until={fight.deadline} />}
      </header>
      {gameMaster && actor?.character?.player && (
        <p className="advice">
          You are acting for {actor.name}, who is played by {actor.character.player.name}.
        </p>
      )}
      {excuses.length > 0 && (
        <p className="advice" role="status">
          {excuses.join(' ')}
        </p>
      )}
      {due.length > 0 && Occasion && <Occasion encounter={fight} />}
      {due.length > 0 && <Decision key={due[0]?.id} fight={fight} actions={due} onDone={release} />}
      {onward && due.length === 0 && <ActionButton action={onward} className="primary" />}
      {due.length === 0 && alsoAwaited.length > 0 && (
        <div className="buttons">
          {alsoAwaited.slice(0, MOST_NAMED * 2).map(({ id, name, character }) => (
            <button key={id} type="button" onClick={() => amend({ for: character?.id })}>
              Act for {name}
            </button>
          ))}
        </div>
      )}
      {actor?.character && (
        <div className="standing">
          <Gauges gauges={actor.character.summary.gauges} />
          <Statuses statuses={actor.character.summary.statuses} />
        </div>
      )}
      {actor && others.length > 0 && (
        <details key={actor.id}>
          <summary>
            {due.length > 0 ? `What else ${actor.name} can do` : `What ${actor.name} can do out of turn`}
          </summary>
          <ActionList actions={others} ask={askOnMap(fight, actor)} />
          {gameMaster && !chosen && (
            <button type="button" className="quiet" onClick={() => amend({ for: actor.character?.id })}>
              Show items, checks and the rest
            </button>
          )}
        </details>
      )}
      {handOver && due[0]?.actor && !actor?.character?.player && (
        <ActionButton action={handOver} className="small">
          Let the server play them
        </ActionButton>
      )}
      {controlled.length > (gameMaster ? 0 : 1) && (
        <div className="acting-for">
          <Choice
            label="Act for"
            name="for"
            value={chosen ? actor?.character?.id : undefined}
            onChange={(id) => amend({ for: id })}
            options={[
              [undefined, 'Whoever is awaited'],
              ...controlled.map(({ name, character }) => [character?.id, name] as const),
            ]}
          />
        </div>
      )}
      {controlled.length > 0 && <OwnDiceSwitch />}
    </section>
  );
}
