import type { Character, CharacterDraft } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../../../data/seat';
import { Action } from '../../../parts/action';
import { Card } from '../../../parts/card';
import { TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { Refusal } from '../../../parts/refusal';

/** Where a draft of any game stands, and the next step for its player or the game master. */
export function Approval({ character, draft }: { character: Character; draft: CharacterDraft }) {
  const { client, gameMaster } = useSeat();
  const [note, setNote] = useState('');
  const characterId = character.id;
  const { missing = [], faults = [], advice = [] } = draft.guidance ?? {};
  const overrule = missing.length + faults.length > 0;
  return (
    <Card title="Approval">
      {draft.note !== null && <p>Sent back: {draft.note}</p>}
      <Refusal violations={faults} />
      {[...missing.map(({ message }) => message), ...advice].map((line) => (
        <p className="advice" key={line}>
          {line}
        </p>
      ))}
      <div className="buttons">
        {gameMaster ? (
          <Action className="primary" act={() => client.approveCharacter({ characterId, overrule })}>
            {overrule ? 'Approve anyway' : 'Approve'}
          </Action>
        ) : (
          <Action act={() => client.markCharacterReady({ characterId, ready: !draft.ready })}>
            {draft.ready ? 'Not ready after all' : 'Mark ready'}
          </Action>
        )}
        <p className="muted">{draft.ready && 'Marked ready. '}A draft joins play when the game master approves it.</p>
      </div>
      {gameMaster && character.player && (
        <Form
          inline
          submit="Send back"
          onSubmit={() => client.sendBackCharacter({ characterId, note }).then(() => setNote(''))}
        >
          <TextField label="What to change" name="note" value={note} onChange={setNote} />
        </Form>
      )}
    </Card>
  );
}
