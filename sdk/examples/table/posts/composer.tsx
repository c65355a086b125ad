import { go, place } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useKept } from '../data/kept';
import { controls, useSeat } from '../data/seat';
import { Card } from '../parts/card';
import { Checklist, Choice, Flag, TextArea, TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { newest } from '../parts/pager';
import { type Cited, Citing } from './citing';

export interface Person {
  id: string;
  name: string;
  role: string;
}

interface Draft {
  text: string;
  /** Null for an open post. */
  whisperToIds: string[] | null;
  dice: { notation: string; reason: string }[];
  /** Null until the writer asks to show earlier rolls. */
  cited: Cited[] | null;
}

const BLANK: Draft = { text: '', whisperToIds: null, dice: [], cited: null };
const MARKS = 'Write "speech" in quotes, ::what you might do:: between double colons, and [notes] in square brackets.';

export function Composer({ people }: { people: Person[] }) {
  const seat = useSeat();
  const { client, campaign, campaignId, memberId, gameMaster } = seat;
  const characters = useEveryCharacter().filter((character) => controls(seat, character));
  const usual = gameMaster ? null : (campaign.viewerMember.activeCharacter?.id ?? characters[0]?.id ?? null);
  const [speaker, setSpeaker] = useKept<string | null>(`${memberId} speaker`, usual);
  const characterId = characters.find(({ id }) => id === speaker)?.id ?? null;
  const [draft, setDraft, drop] = useKept(`${memberId} post`, BLANK);
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const hearers = people.filter(({ id, role }) => id !== memberId && role !== 'GAME_MASTER');
  async function post() {
    if (draft.text.trim() === '') throw new Error('Write something first.');
    const dice = draft.dice.map(({ notation, reason }) => ({
      notation: notation.trim() || 'd20',
      reason: reason.trim() || null,
    }));
    const whisperToIds = draft.whisperToIds?.filter((id) => hearers.some((each) => each.id === id));
    const entryIds = draft.cited?.map(([id]) => id);
    await client.createPost({ campaignId, characterId, text: draft.text, whisperToIds, dice, entryIds });
    drop();
    if (newest(place.value)) go({ campaign: campaignId, view: place.value['view'] });
  }
  return (
    <Card title="Write a post">
      <Form submit={draft.whisperToIds ? 'Whisper' : 'Post'} onSubmit={post}>
        {characters.length > 0 && (
          <Choice
            label="As"
            name="characterId"
            value={characterId}
            onChange={setSpeaker}
            options={[
              [null, `Yourself (${campaign.viewerMember.name})`],
              ...characters.map(({ id, name }) => [id, name] as const),
            ]}
          />
        )}
        <TextArea label="Your post" name="text" hint={MARKS} value={draft.text} onChange={(text) => change({ text })} />
        <Dice value={draft.dice} onChange={(dice) => change({ dice })} />
        <Flag
          label="Show rolls already made"
          name="cite"
          value={draft.cited !== null}
          onChange={(on) => change({ cited: on ? [] : null })}
        />
        {draft.cited && <Citing value={draft.cited} onChange={(cited) => change({ cited })} />}
        <Flag
          label="Make it a whisper"
          name="whisper"
          value={draft.whisperToIds !== null}
          onChange={(on) => change({ whisperToIds: on ? [] : null })}
        />
        {draft.whisperToIds && (
          <Checklist
            label={
              hearers.length > 0 ? 'Game masters read every whisper. Who else?' : 'Only game masters will read it.'
            }
            name="whisperToIds"
            value={draft.whisperToIds}
            onChange={(whisperToIds) => change({ whisperToIds })}
            options={hearers.map(({ id, name }) => [id, name])}
          />
        )}
      </Form>
    </Card>
  );
}

function Dice({ value, onChange }: { value: Draft['dice']; onChange: (value: Draft['dice']) => void }) {
  const change = (index: number, changes: Partial<Draft['dice'][number]>) =>
    onChange(value.map((each, at) => (at === index ? { ...each, ...changes } : each)));
  return (
    <>
      {value.map(({ notation, reason }, index) => (
        <div className="form inline" role="group" aria-label={`Roll ${index + 1}`} key={index}>
          <TextField
            label="Dice"
            name={`dice.${index}.notation`}
            placeholder="d20"
            value={notation}
            onChange={(typed) => change(index, { notation: typed })}
          />
          <TextField
            label="What for"
            name={`dice.${index}.reason`}
            value={reason}
            onChange={(typed) => change(index, { reason: typed })}
          />
          <button
            type="button"
            className="quiet"
            aria-label={`Remove roll ${index + 1}`}
            onClick={({ currentTarget }) => {
              currentTarget.form?.querySelector('textarea')?.focus();
              onChange(value.filter((_, at) => at !== index));
            }}
          >
            Remove
          </button>
        </div>
      ))}
      <button type="button" onClick={() => onChange([...value, { notation: '', reason: '' }])}>
        Add a roll
      </button>
    </>
  );
}
