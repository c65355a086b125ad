import type { Action, Position } from 'bamf-sdk';
import { useState } from 'react';
import { ActionButton } from '../actions/action-button';
import { asShown, type Chosen, isQuestion, revise } from '../actions/performing';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import type { Fight } from '../generated/documents';
import { feetBetween } from '../map/layout';
import { Choice } from '../parts/fields';
import { whomOf } from './aiming';
import { askOnMap } from './place-field';
import { tokensOf } from './tokens';

interface Props {
  fight: Fight;
  /** Those that make one decision. */
  actions: readonly Action[];
  onDone: () => void;
}

/** The action's own line, less the name of the one who takes it. Coordinates would tell a player nothing. */
function lineOf({ label, text, actor, parameters }: Action, fight: Fight, from?: Position | null): string {
  if (parameters.length === 0) return label;
  const [x, y] = ['x', 'y'].map((axis) => parameters.find(({ key }) => key === axis)?.default[0]);
  if (from && x !== undefined) {
    const point = { x: Number(x), y: Number(y) };
    const there = tokensOf(fight).find((token) => feetBetween(token, point) <= 1);
    return `${label}: ${there ? `where ${there.name} is` : `${feetBetween(from, point)} ft away`}`;
  }
  const line = actor && text.startsWith(`${actor.name}: `) ? text.slice(actor.name.length + 2) : text;
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** What the server suggests, for one press, and then the other ways to decide. */
export function Decision({ fight, actions, onDone }: Props) {
  const actorId = actions[0]?.actor?.id;
  const actor = fight.fighters.find(({ character }) => character && character.id === actorId);
  const suggested = actions.find((action) => action.suggested);
  return (
    <>
      {suggested && <Suggestion fight={fight} action={suggested} from={actor?.position} onDone={onDone} />}
      <div className="buttons ways" role="group" aria-label="Other ways to decide">
        {actions
          .filter((action) => action !== suggested || action.parameters.some(isQuestion))
          .map((action) => (
            <ActionButton key={action.id} action={action} ask={askOnMap(fight, actor)} onDone={onDone} />
          ))}
      </div>
    </>
  );
}

interface SuggestionProps extends Omit<Props, 'actions'> {
  action: Action;
  /** Where the one who acts stands. */
  from: Position | null | undefined;
}

function Suggestion({ fight, action, from, onDone }: SuggestionProps) {
  const { client } = useSeat();
  const [aim, setAim] = useState<Chosen | null>(null);
  const { id } = action;
  const aimed = useQuery(
    async (options) => aim && { aim, action: await revise(client, { id, chosen: aim, given: {} }, options) },
    [client, id, aim],
    action.quote,
  );
  const shown = aimed.value?.action ?? action;
  const whom = whomOf(action, fight);
  // Until the server has answered for a new target, the defaults that went with the old one are not sent.
  const given = aim && aimed.value?.aim !== aim ? aim : asShown(shown, aim ?? {}, {});
  return (
    <div className="suggestion">
      <ActionButton action={action} given={given} className="primary suggested" onDone={onDone}>
        {lineOf(shown, fight, from)} <small>{shown.refusal ?? shown.quote}</small>
      </ActionButton>
      {whom && isQuestion(whom) && (
        <Choice
          label={whom.label}
          name={whom.key}
          value={given[whom.key]?.[0] ?? ''}
          onChange={(value) => setAim({ [whom.key]: [value] })}
          options={whom.choices?.map(({ value, label }) => [value, label] as const) ?? []}
        />
      )}
    </div>
  );
}
