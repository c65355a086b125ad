import type { BamfScoreRating } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Choice } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { spoken } from '../../../wording';
import type { Step } from './step';

const RATINGS: BamfScoreRating[] = ['POOR', 'BELOW_AVERAGE', 'AVERAGE', 'ABOVE_AVERAGE', 'EXCEPTIONAL'];

export function PeerRating({ characterId, settings }: Step) {
  const { client } = useSeat();
  const [given, setGiven] = useState<Record<string, BamfScoreRating>>({});
  const abilities = settings.abilitySets.flatMap((set) => set.abilities);
  const ratingOf = (key: string) => given[key] ?? 'AVERAGE';
  const ratings = abilities.map(({ key }) => ({ ability: key, rating: ratingOf(key) }));
  return (
    <Card title="Your rating">
      <Form submit="Rate" onSubmit={() => client.rateBamfCharacter({ characterId, ratings })}>
        <div className="grid">
          {abilities.map(({ key, name }, index) => (
            <Choice
              key={key}
              label={name}
              name={`ratings.${index}`}
              value={ratingOf(key)}
              onChange={(rating) => setGiven({ ...given, [key]: rating })}
              options={RATINGS.map((each) => [each, spoken(each)])}
            />
          ))}
        </div>
      </Form>
    </Card>
  );
}
