import type { GemTrigger } from 'bamf-sdk';
import { AwardActions, NO_PLAYERS, playersOf, useDesk } from '../../../campaign/awards/desk';
import { notice } from '../../../data/notices';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import type { Options } from '../../../parts/fields';
import { Unread } from '../../../parts/refusal';
import { choices, group, text } from '../../../parts/shape';
import { ShapeForm } from '../../../parts/shape-form';
import { counted } from '../../../wording';

const DEEDS: Record<Exclude<GemTrigger, 'PRESENT'>, string> = {
  ON_TIME: 'On time',
  FIRST_TO_ARRIVE: 'First to arrive',
  BROUGHT_FOOD: 'Brought food',
  HOLDING_A_CHILD: 'Held a child or a pet',
  STORY_OR_ART: 'Story or art',
  BACK_FROM_A_BREAK: 'Back from a break',
};

/** By this device's clock, as `2026-12-15`, which is how Sweden writes it. */
const today = () => new Date().toLocaleDateString('sv');

export function ChaosEarthAwards() {
  const desk = useDesk();
  if (!desk.value) return <Unread reading={desk} />;
  const players = playersOf(desk.value);
  return (
    <>
      <Card title="Attendance">
        <p className="muted">
          {players.length > 0
            ? 'Each who came earns a gem, and one for each deed. Nobody is paid twice for a day, so you can add to it.'
            : NO_PLAYERS}
        </p>
        {players.length > 0 && <Attendance players={players} />}
      </Card>
      <AwardActions actions={desk.value.actions.filter(({ group }) => group === 'Gems')} />
    </>
  );
}

function Attendance({ players }: { players: Options<string> }) {
  const { client, campaignId } = useSeat();
  const deeds = { triggers: choices('Also', DEEDS) };
  const came = Object.fromEntries(players.map(([id, name]) => [id, group(name, deeds, { optional: true })]));
  async function award({ date, came }: { date: string; came: Record<string, { triggers: GemTrigger[] }> }) {
    const attendees = Object.entries(came).map(([person, { triggers }]) => ({ person, triggers }));
    if (attendees.length === 0) throw new Error('Tick those who came.');
    const { awarded, skipped } = await client.awardAttendanceGems({ campaignId, date, attendees });
    notice.set(`${counted(awarded, 'gem')} awarded.${skipped > 0 ? ` ${skipped} had been awarded already.` : ''}`);
  }
  return (
    <ShapeForm
      id={`attendance ${campaignId}`}
      shapes={{ date: text('Day of play', { needed: true, initial: today() }), came: group('Who came', came) }}
      submit="Award the day’s gems"
      onSubmit={award}
    />
  );
}
