import type { AwardPlusPointsToPeopleInput } from 'bamf-sdk';
import { NO_PLAYERS } from '../../../campaign/awards/desk';
import { linesOf } from '../../../campaign/wording';
import { notice } from '../../../data/notices';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Dialog } from '../../../parts/dialog';
import type { Options } from '../../../parts/fields';
import { choices, flag, int, text } from '../../../parts/shape';
import { ShapeForm } from '../../../parts/shape-form';

export function ToPeople({ players }: { players: Options<string> }) {
  const { client, campaignId } = useSeat();
  const shapes = {
    people: choices('Who', players),
    amount: int('Plus points each', { needed: true, initial: 1 }),
    reason: text('Reason', { needed: true, initial: 'Attendance' }),
    source: text('Occasion', { help: 'Such as a date. Nobody is paid twice for the same one.' }),
    listed: text('Names or e-mail addresses from a list, one on each line', { long: true, rare: true }),
    skipGuests: flag('Pass over those who play nobody here', { rare: true }),
  };
  async function award({ listed, ...input }: AwardPlusPointsToPeopleInput & { listed: string }) {
    const people = [...input.people, ...linesOf(listed)];
    if (people.length === 0) throw new Error('Tick at least one person.');
    const { awarded, skipped, guests } = await client.awardPlusPointsToPeople({ ...input, campaignId, people });
    const before = skipped > 0 ? ` ${skipped} had been paid for this already.` : '';
    const passed = guests.length > 0 ? ` Passed over: ${guests.join(', ')}.` : '';
    notice.set(`${awarded} ${awarded === 1 ? 'person was' : 'people were'} awarded.${before}${passed}`);
  }
  return (
    <Card
      title="To people"
      aside={
        players.length > 0 && (
          <Dialog title="Award people">
            {(close) => (
              <ShapeForm<Parameters<typeof award>[0]>
                id={`award people ${campaignId}`}
                shapes={shapes}
                submit="Award"
                onSubmit={(input) => award(input).then(close)}
              />
            )}
          </Dialog>
        )
      }
    >
      <p className="muted">
        {players.length > 0 ? 'Such as for attendance. Each award goes to the person’s main character.' : NO_PLAYERS}
      </p>
    </Card>
  );
}
