import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { useAutosave } from './autosave';
import { Saving, type Step } from './step';
import { StoryFields, type Written } from './story-fields';
import { whole } from './whole';

const OLDEST = 1_000_000;

export function Profile({ characterId, sheet }: Step) {
  const { client } = useSeat();
  const story = useAutosave<Written>(`${characterId} story`, sheet.profile, (profile) => {
    whole('An age', profile.baseAge ?? null, 0, OLDEST);
    return client.updateBamfProfile({ characterId, profile });
  });
  return (
    <Card title="Story">
      <p className="muted">All of this is optional, and you can change it later.</p>
      <div className="form" onBlur={story.flush}>
        <StoryFields values={story.values} onChange={story.type} />
      </div>
      <Saving {...story} />
    </Card>
  );
}
