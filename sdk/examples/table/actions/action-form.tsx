import { type Action, type ActionParameter, BamfError } from 'bamf-sdk';
import { Fragment, type ReactNode, useState } from 'react';
import { useSeat } from '../data/seat';
import type { Performed } from '../generated/documents';
import { Form } from '../parts/form';
import { outcome } from './outcome';
import { mayRoll, OwnDice, rollsOf, useThrown } from './own-dice';
import { type Asking, Parameter, Settled } from './parameter';
import { argumentsOf, asShown, type Chosen, isQuestion, perform } from './performing';
import { MOVED_ON, useRevision } from './use-revision';

export interface ActionProps {
  action: Action;
  /** Choices that were made already, as by tapping a skill. They are not asked again. */
  given?: Chosen | undefined;
  /** Other ways to ask for parameters, by their keys, such as a map for a place. */
  ask?: Partial<Record<string, (asking: Asking) => ReactNode>> | undefined;
  /** The caller shows what came of it. */
  quiet?: boolean | undefined;
  onDone?: ((performed: Performed) => void) | undefined;
}

/** The server lays every fault to `arguments`, and names the parameter in its words. */
function atParameters({ message, violations }: BamfError, parameters: readonly ActionParameter[]): BamfError {
  const keyFor = (why: string) =>
    parameters.find(({ label, refusal }) => why === refusal || why.startsWith(`${label}: `))?.key;
  return new BamfError(
    message,
    violations.map((each) => ({ ...each, field: keyFor(each.message) ?? each.field })),
  );
}

/** The questions of any action. The server looks at it again after each change, and says what it would cost or why not. */
export function ActionForm({
  action,
  given = {},
  ask,
  quiet,
  onDone,
  pinned = false,
}: ActionProps & { pinned?: boolean }) {
  const { client } = useSeat();
  const { shown, chosen, current, gone, choose, drop, toSend } = useRevision(action, given, pinned);
  const [thrown, setThrown, dropThrown] = useThrown(action.id);
  const [sending, setSending] = useState(false);
  const { parameters, quote, warning } = shown;
  const all = asShown(shown, chosen, given);

  async function send() {
    setSending(true);
    try {
      const { latest, all } = await toSend();
      const rolls = rollsOf(thrown, latest.rolls);
      const performed = await perform(client, { actionId: action.id, arguments: argumentsOf(all), rolls });
      drop();
      dropThrown();
      if (!quiet) outcome.set(performed.entry);
      onDone?.(performed);
    } catch (error) {
      throw error instanceof BamfError ? atParameters(error, parameters) : error;
    } finally {
      setSending(false);
    }
  }

  function question(parameter: ActionParameter) {
    const { key } = parameter;
    const asking = {
      parameter,
      parameters,
      chosen: all,
      choose,
      values: all[key] ?? [],
      onChange: (values: string[]) => choose({ [key]: values }),
    };
    const Plain = key in given || !isQuestion(parameter) ? Settled : Parameter;
    return <Fragment key={key}>{ask?.[key] ? ask[key](asking) : <Plain {...asking} />}</Fragment>;
  }

  // News of an act can come before its reply, and says only why it could not be done a second time.
  const refusal = sending || !current ? null : gone ? MOVED_ON : shown.refusal;
  const isBlank = ({ key, choices, required }: ActionParameter) => !choices && required && !all[key]?.[0];
  const unfilled = parameters.some(isBlank) && action.refusal === null && !gone;
  const touched = Object.keys(chosen).length > 0;
  const blamed = parameters
    .filter((each) => !isBlank(each))
    .flatMap(({ key, refusal: message }) => (message ? [{ field: key, message }] : []));
  const foreseen = blamed.length > 0 || unfilled ? blamed : [{ field: null, message: refusal ?? '' }];
  const flags = parameters.filter(({ kind, key }) => kind === 'FLAG' && !(key in given) && !ask?.[key]);
  const tucked = flags.length > 1 && parameters.length > 2 ? flags : [];
  return (
    <Form submit={shown.label} danger={warning !== null} foreseen={refusal && touched ? foreseen : []} onSubmit={send}>
      {parameters.filter((each) => !tucked.includes(each)).map(question)}
      {tucked.length > 0 && (
        <Tucked anySet={tucked.some(({ key }) => all[key]?.[0] === 'true')}>{tucked.map(question)}</Tucked>
      )}
      {(mayRoll(shown) || thrown.length > 0) && <OwnDice expected={shown.rolls} thrown={thrown} onChange={setThrown} />}
      <div className="prospect" aria-live="polite">
        {warning && <p>{warning}</p>}
        {quote && !gone && <p className="advice">{quote}</p>}
        {refusal && !touched && !unfilled && <p className="advice barred">{refusal}</p>}
      </div>
    </Form>
  );
}

function Tucked({ anySet, children }: { anySet: boolean; children: ReactNode }) {
  const [open] = useState(anySet);
  return (
    <details className="tucked" open={open}>
      <summary>More options</summary>
      {children}
    </details>
  );
}
