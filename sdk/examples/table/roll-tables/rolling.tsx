import type { RollOnTableInput, RollTable } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { TextField } from '../parts/fields';

/** "5, 1 4" is two rolls: one die, and then two. */
function entered(typed: string) {
  if (/[^\d\s,+]|\d{7}/.test(typed)) throw new Error('Give your dice as numbers, such as “5, 1 4”.');
  const throws = typed.split(',').flatMap((each) => (/\d/.test(each) ? [each.match(/\d+/g) ?? []] : []));
  return throws.map((faces) => ({ purpose: 'FREE' as const, faces: faces.map(Number) }));
}

export function Rolling({ table }: { table: RollTable }) {
  const { client, gameMaster, campaign } = useSeat();
  const [reason, setReason] = useState('');
  const [dice, setDice] = useState('');
  const [outcome, setOutcome] = useState<{ results: string[]; steps: string[] } | null>(null);
  const open = table.visibility === 'TABLE';

  async function roll(manner: Pick<RollOnTableInput, 'secret' | 'showResult'>) {
    const { results, entry } = await client.rollOnTable({
      tableId: table.id,
      reason: reason.trim() || null,
      rolls: entered(dice),
      ...manner,
    });
    setOutcome({ results, steps: entry.events.map(({ text }) => text) });
    setDice('');
  }
  return (
    <>
      <div className="buttons">
        <Action className={open ? 'primary' : ''} act={() => roll(open ? {} : { showResult: true })}>
          Roll openly
        </Action>
        <Action className={open ? '' : 'primary'} act={() => roll({ secret: true })}>
          Roll in secret
        </Action>
      </div>
      <div className="table-outcome" role="status">
        {outcome && <b>{outcome.results.join(' · ') || 'Rolled. Only the game masters know what came up.'}</b>}
        {outcome?.steps.map((step, index) => (
          <p key={index} className="hint">
            {step}
          </p>
        ))}
      </div>
      <details className="roll-more">
        <summary>More about the roll</summary>
        <TextField label="What it is for" name="reason" value={reason} onChange={setReason} />
        {(gameMaster || campaign.playersEnterRolls) && (
          <TextField
            label="Dice that you threw, with commas between the rolls"
            name="rolls"
            value={dice}
            onChange={setDice}
          />
        )}
      </details>
    </>
  );
}
