import { useState } from 'react';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { spoken } from '../../../wording';
import type { Step } from './step';

const PARTS = ['appearance', 'personality', 'biography'] as const;

export function Profile({ characterId, sheet }: Step) {
  const { client } = useSeat();
  const [profile, setProfile] = useState<Partial<Record<(typeof PARTS)[number], string | null>>>({});
  const shown = { ...sheet.profile, ...profile };
  return (
    <Card title="Story">
      <Form inline submit="Save story" onSubmit={() => client.updateBamfProfile({ characterId, profile })}>
        {PARTS.map((part) => (
          <TextField
            key={part}
            label={spoken(part)}
            name={`profile.${part}`}
            value={shown[part] ?? ''}
            onChange={(text) => setProfile({ ...profile, [part]: text || null })}
          />
        ))}
      </Form>
    </Card>
  );
}
