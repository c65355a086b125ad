import type { Action } from 'bamf-sdk';
import { useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import type { Performed } from '../generated/documents';
import { Form } from '../parts/form';
import { Parameter } from './parameter';
import { argumentsOf, type Chosen, perform } from './performing';

export interface ActionProps {
  action: Action;
  /** Choices that were made already, as by tapping a skill or a place on the map. */
  given?: Chosen | undefined;
  onDone?: ((performed: Performed) => void) | undefined;
}

/** The questions of any action. The server looks at it again after each change, and says what it would cost or why not. */
export function ActionForm({ action, given = {}, onDone }: ActionProps) {
  const { client } = useSeat();
  const [chosen, setChosen] = useState(given);
  const { id } = action;
  const revised = useQuery(
    async (options) =>
      Object.keys(chosen).length > 0 ? client.action({ id, arguments: argumentsOf(chosen) }, options) : null,
    [client, id, chosen],
  );
  const { label, parameters, quote, refusal } = revised.value ?? action;
  return (
    <Form
      submit={label}
      foreseen={refusal === null ? [] : [{ field: null, message: refusal }]}
      onSubmit={async () => {
        const performed = await perform(client, { actionId: id, arguments: argumentsOf(chosen) });
        onDone?.(performed);
      }}
    >
      {parameters.map((parameter) => (
        <Parameter
          key={parameter.key}
          parameter={parameter}
          values={chosen[parameter.key] ?? parameter.default}
          onChange={(values) => setChosen({ ...chosen, [parameter.key]: values })}
        />
      ))}
      {quote && <p className="advice">{quote}</p>}
    </Form>
  );
}
