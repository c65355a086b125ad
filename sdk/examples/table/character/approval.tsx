import { BamfError, type Character, type CharacterDraft, type Violation } from 'bamf-sdk';
import { useState } from 'react';
import { useKept } from '../data/kept';
import { useSeat } from '../data/seat';
import { saveUnsaved } from '../data/unsaved';
import { violationsOf } from '../data/use-action';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Modal } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Refusal } from '../parts/refusal';

const ToDo = ({ title, lines }: { title: string; lines: readonly string[] }) =>
  lines.length > 0 && (
    <div>
      <h3>{title}</h3>
      <ul className="to-do" aria-label={title}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );

/** Where a draft of any game stands, and the next step for its player or the game master. */
export function Approval({ character, draft }: { character: Character; draft: CharacterDraft }) {
  const { client, gameMaster } = useSeat();
  const characterId = character.id;
  const [note, setNote, dropNote] = useKept(`${characterId} sent back`, '');
  const { missing = [], faults = [], advice = [] } = draft.guidance ?? {};
  const [unfinished, setUnfinished] = useState<readonly Violation[] | null>(null);
  async function approve() {
    await saveUnsaved();
    try {
      await client.approveCharacter({ characterId });
    } catch (error) {
      if (!(error instanceof BamfError) || error.code !== 'RULE_VIOLATION') throw error;
      setUnfinished(violationsOf(error));
    }
  }
  const mark = () => saveUnsaved().then(() => client.markCharacterReady({ characterId, ready: !draft.ready }));
  return (
    <Card title="Approval" aside={draft.ready && <span className="tag left">Marked ready</span>}>
      <Refusal violations={faults} />
      <ToDo title="Still to do" lines={missing.map(({ message }) => message)} />
      <ToDo title="Optional" lines={advice} />
      <div className="buttons">
        {!gameMaster ? (
          <Action className={draft.ready ? '' : 'primary'} act={mark}>
            {draft.ready ? 'Not ready after all' : 'Mark ready'}
          </Action>
        ) : (
          <Action className="primary" act={approve}>
            Approve
          </Action>
        )}
        <p className="muted">
          {gameMaster
            ? 'It joins play, and what is left to spend is lost.'
            : draft.ready
              ? 'The game master has it now. A change takes the mark off.'
              : 'A draft joins play when the game master approves it.'}
        </p>
      </div>
      {gameMaster && character.player && (
        <Form inline submit="Send back" onSubmit={() => client.sendBackCharacter({ characterId, note }).then(dropNote)}>
          <TextField label="What to change" name="note" value={note} onChange={setNote} />
        </Form>
      )}
      {unfinished && (
        <Modal title={`Approve ${character.name} unfinished?`} onClose={() => setUnfinished(null)}>
          {() => (
            <Form
              danger
              submit="Approve anyway"
              onSubmit={() => client.approveCharacter({ characterId, overrule: true })}
            >
              <ul className="to-do">
                {unfinished.map(({ message }, index) => (
                  <li key={index}>{message}</li>
                ))}
              </ul>
              <p>Once it is approved, it cannot be built further.</p>
            </Form>
          )}
        </Modal>
      )}
    </Card>
  );
}
