import type { BamfActionInput, Encounter, Position } from 'bamf-sdk';
import { useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Dialog } from '../parts/dialog';
import { NumberField } from '../parts/fields';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import type { Fighter } from './lineup';
import { Option } from './option';

interface Props {
  encounter: Encounter;
  lineup: Fighter[];
  actor: Fighter;
  target: Fighter | undefined;
}

/** A button for each thing that the server says a combatant can do, and its reasons for the rest. */
export function Options({ encounter: { id: encounterId, version }, lineup, actor, target }: Props) {
  const { client } = useSeat();
  const [combatantId, targetId] = [actor.id, target?.id];
  const reading = useQuery(
    (options) => client.bamfActionOptions({ encounterId, combatantId, targetId }, options),
    [client, encounterId, combatantId, targetId],
    version,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const ids = { encounterId, combatantId };
  const declare = (action: BamfActionInput) => client.declareBamfAction({ ...ids, action });
  const options = reading.value.map((option, index) => ({ option, key: `${index} ${option.name}` }));
  const barred = options.filter(({ option }) => !option.allowed);
  const shared = { actor, lineup, version };
  return (
    <>
      <div className="options">
        {options
          .filter(({ option }) => option.allowed)
          .map(({ option, key }) =>
            option.kind === 'ABORT' ? (
              <Action key={key} className="option" act={() => client.abortBamfAction(ids)}>
                {option.name}
              </Action>
            ) : option.kind === 'SNAP' ? (
              <Dialog key={key} className="option" title={option.name}>
                {(close) => (
                  <div className="options">
                    {options.map((each) => (
                      <Option
                        key={each.key}
                        {...shared}
                        option={{ ...each.option, segments: null }}
                        send={(action) => client.snapBamfAction({ ...ids, action }).then(close)}
                      />
                    ))}
                  </div>
                )}
              </Dialog>
            ) : (
              <Option key={key} {...shared} option={option} send={declare} />
            ),
          )}
      </div>
      {actor.position && actor.awaited && <MoveTo from={actor.position} send={declare} />}
      {barred.length > 0 && (
        <details>
          <summary>Not possible now ({barred.length})</summary>
          <ul className="rows">
            {barred.map(({ option, key }) => (
              <li key={key}>
                <span>{option.name}</span> <small>{option.barred}</small>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function MoveTo({ from, send }: { from: Position; send: (action: BamfActionInput) => Promise<unknown> }) {
  const [x, setX] = useState<number | null>(from.x);
  const [y, setY] = useState<number | null>(from.y);
  return (
    <Form inline submit="Run there" onSubmit={() => send({ moveTo: { x: x ?? from.x, y: y ?? from.y }, run: true })}>
      <NumberField label="Feet across" name="action.moveTo.x" value={x} onChange={setX} />
      <NumberField label="Feet along" name="action.moveTo.y" value={y} onChange={setY} />
    </Form>
  );
}
