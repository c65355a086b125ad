import type { Character, CharacterDraft } from 'bamf-sdk';
import { useKept } from '../data/kept';
import { useSeat } from '../data/seat';
import { saveUnsaved } from '../data/unsaved';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Confirm } from '../parts/confirm';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Refusal } from '../parts/refusal';

/** Where a draft of any game stands, and the next step for its player or the game master. */
export function Approval({ character, draft }: { character: Character; draft: CharacterDraft }) {
  const { client, gameMaster } = useSeat();
  const characterId = character.id;
  const [note, setNote, dropNote] = useKept(`${characterId} sent back`, '');
  const { missing = [], faults = [], advice = [] } = draft.guidance ?? {};
  const wrong = [...missing, ...faults].map(({ message }) => message);
  const approve = (overrule: boolean) => saveUnsaved().then(() => client.approveCharacter({ characterId, overrule }));
  const mark = () => saveUnsaved().then(() => client.markCharacterReady({ characterId, ready: !draft.ready }));
  return (
    <Card title="Approval" aside={draft.ready && <span className="tag left">Marked ready</span>}>
      <Refusal violations={faults} />
      {missing.length + advice.length > 0 && (
        <ul className="to-do" aria-label="Still to do">
          {[...missing.map(({ message }) => message), ...advice].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <div className="buttons">
        {!gameMaster ? (
          <Action className={draft.ready ? '' : 'primary'} act={mark}>
            {draft.ready ? 'Not ready after all' : 'Mark ready'}
          </Action>
        ) : wrong.length > 0 ? (
          <Confirm title={`Approve ${character.name} unfinished?`} verb="Approve anyway" act={() => approve(true)}>
            {wrong.join(' ')} Once it is approved, it cannot be built further.
          </Confirm>
        ) : (
          <Action className="primary" act={() => approve(false)}>
            Approve
          </Action>
        )}
        <p className="muted">A draft joins play when the game master approves it.</p>
      </div>
      {gameMaster && character.player && (
        <Form inline submit="Send back" onSubmit={() => client.sendBackCharacter({ characterId, note }).then(dropNote)}>
          <TextField label="What to change" name="note" value={note} onChange={setNote} />
        </Form>
      )}
    </Card>
  );
}
