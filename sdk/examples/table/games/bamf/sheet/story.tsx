import type { BamfProfile } from 'bamf-sdk';
import { useKept } from '../../../data/kept';
import { controls, useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Dialog } from '../../../parts/dialog';
import { Values } from '../../../parts/figures';
import { Form } from '../../../parts/form';
import type { Part } from './part';
import { PASSAGES, StoryFields, type Written } from './story-fields';

export function Story({ character, sheet: { profile, profession, creature } }: Part) {
  const seat = useSeat();
  const edits = controls(seat, character) && !character.archived && !seat.campaign.archived;
  const passages = PASSAGES.filter(([part]) => profile[part]);
  const facts = {
    Creature: creature,
    Profession: profession?.name,
    Age: profile.age,
    Birthday: profile.birthday,
    Height: profile.height,
    Weight: profile.weight,
  };
  const blank = passages.length === 0 && Object.values(facts).every((fact) => fact == null);
  if (blank && !edits) return null;
  return (
    <Card
      title="Story"
      aside={
        edits && (
          <Dialog title="Edit the story" label="Edit the story" button="Edit" className="small">
            {(close) => <Editor characterId={character.id} profile={profile} close={close} />}
          </Dialog>
        )
      }
    >
      {blank && <p className="hint">Nothing yet. Who are they, and where do they come from?</p>}
      <Values look="facts" values={facts} />
      {passages.map(([part, label]) => (
        <div className="passage" key={part}>
          <small>{label}</small>
          <p>{profile[part]}</p>
        </div>
      ))}
    </Card>
  );
}

function Editor({ characterId, profile, close }: { characterId: string; profile: BamfProfile; close: () => void }) {
  const { client } = useSeat();
  const [{ opened, edits }, keep, drop] = useKept<{ opened: BamfProfile; edits: Partial<Written> }>(
    `${characterId} story edit`,
    {
      opened: profile,
      edits: {},
    },
  );
  const clashes = PASSAGES.filter(
    ([part]) => part in edits && profile[part] !== opened[part] && profile[part] !== edits[part],
  );
  async function save() {
    if (Object.keys(edits).length > 0) await client.updateBamfProfile({ characterId, profile: edits });
    drop();
    close();
  }
  return (
    <Form submit="Save story" onSubmit={save}>
      <StoryFields
        values={{ ...profile, ...edits }}
        onChange={(edit) => keep({ opened, edits: { ...edits, ...edit } })}
      />
      {clashes.map(([part, label]) => (
        <p className="advice" role="status" key={part}>
          {label} was changed while you wrote, and saving replaces it. It now reads: {profile[part] ?? 'nothing'}
        </p>
      ))}
    </Form>
  );
}
