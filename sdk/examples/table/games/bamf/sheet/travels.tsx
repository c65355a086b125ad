import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Values } from '../../../parts/figures';
import { Deed } from '../../common/offers';
import type { Part } from './part';

export function Travels({ sheet: { travels, body } }: Part) {
  const worlds = useSeat().campaign.bamf?.worlds ?? [];
  const { world, trips, callChance, steerChance, sphere } = travels;
  if (world === null && !body) return null;
  return (
    <Card title="Travels" aside={<Deed does="call-sphere">Call the sphere</Deed>}>
      <Values
        look="facts"
        values={{
          World: world,
          'Known of it': worlds.find(({ name }) => name === world)?.description,
          Body: body && (body.name ?? 'None'),
          Trips: trips,
          Sphere: sphere
            ? `It has come, and waits to go ${sphere.destination ? `to ${sphere.destination}` : 'its own way'}.`
            : `${callChance}% to call it, ${steerChance}% to steer it`,
        }}
      />
    </Card>
  );
}
