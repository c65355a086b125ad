import type { BamfProfileInput } from 'bamf-sdk';
import { controls, useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Dialog } from '../../../parts/dialog';
import { Values } from '../../../parts/figures';
import { int, type Shapes, text } from '../../../parts/shape';
import { ShapeForm } from '../../../parts/shape-form';
import { asSeen, type Part } from './part';
import { LINES, PASSAGES } from './story-parts';

const SHAPES: Shapes = {
  ...Object.fromEntries(
    PASSAGES.map(([part, label]) => [part, text(label, { long: true, rows: part === 'biography' ? 8 : 2 })]),
  ),
  baseAge: int('Starting age'),
  ...Object.fromEntries(LINES.map(([part, label]) => [part, text(label)])),
};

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
  const blank = passages.length === 0 && !profile.portraitUrl && Object.values(facts).every((fact) => fact == null);
  if (blank && !edits) return null;
  return (
    <Card
      title="Story"
      aside={
        edits && (
          <Dialog title="Edit the story" label="Edit the story" button="Edit" className="small">
            {(close) => (
              <ShapeForm<BamfProfileInput>
                id={`${character.id} story edit`}
                shapes={SHAPES}
                saved={profile}
                submit="Save story"
                onSubmit={(changes) =>
                  seat.client.updateBamfProfile({ ...asSeen(character), profile: changes }).then(close)
                }
              />
            )}
          </Dialog>
        )
      }
    >
      {blank && <p className="hint">Nothing yet. Who are they, and where do they come from?</p>}
      <Values look="facts" values={facts} />
      {profile.portraitUrl && (
        <a className="screen-only" href={profile.portraitUrl} target="_blank" rel="noreferrer">
          Portrait, on another site
        </a>
      )}
      {passages.map(([part, label]) => (
        <div className="passage" key={part}>
          <small>{label}</small>
          <p>{profile[part]}</p>
        </div>
      ))}
    </Card>
  );
}
