import type { OpenRecruitmentInput, Recruitment } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import { choice, flag, int, type ShapesOf, text } from '../../parts/shape';
import { ShapeForm } from '../../parts/shape-form';
import { counted } from '../../wording';
import { DAY_SECONDS, linesOf, moment } from '../wording';

interface Announcement {
  name: string;
  text: string;
  seats: number;
  closesInSeconds: string;
  questions?: string;
}

const inDays = (days: number) => [`${days * DAY_SECONDS}`, `In ${counted(days, 'day')}`] as const;
const DEADLINES = [1, 3, 7, 14, 30, 60, 90].map(inDays);

const SHAPES = {
  name: text('Title', { needed: true }),
  text: text('What the game is, and whom you seek', { long: true, needed: true }),
  seats: int('Seats', { needed: true, initial: 1 }),
  closesInSeconds: choice('Deadline', DEADLINES, { initial: inDays(14)[0] }),
  questions: text('Questions, one on each line', { long: true, when: ({ usual }) => !usual }),
} satisfies ShapesOf<OpenRecruitmentInput>;

export function OpeningForm({ onDone }: { onDone: () => void }) {
  const { client, campaignId } = useSeat();
  const { questions: own, ...rest } = SHAPES;
  const usual = flag('Ask the usual questions', { initial: true, help: 'You can edit them afterwards.' });
  async function open({ name, text, seats, closesInSeconds, questions }: Announcement) {
    const asked = questions === undefined ? null : linesOf(questions);
    await client.openRecruitment({
      campaignId,
      name,
      text,
      seats,
      closesInSeconds: +closesInSeconds,
      questions: asked,
    });
    onDone();
  }
  return (
    <ShapeForm
      id={`announcement ${campaignId}`}
      shapes={{ ...rest, usual, questions: own }}
      submit="Announce"
      onSubmit={open}
    />
  );
}

export function EditingForm({ recruitment, onDone }: { recruitment: Recruitment; onDone: () => void }) {
  const { client } = useSeat();
  async function save(changes: Partial<Announcement>) {
    const { closesInSeconds, questions, ...rest } = changes;
    if (Object.keys(changes).length > 0)
      await client.updateRecruitment({
        recruitmentId: recruitment.id,
        expectedVersion: recruitment.version,
        merge: {},
        ...rest,
        ...(closesInSeconds && { closesInSeconds: +closesInSeconds }),
        ...(questions !== undefined && { questions: linesOf(questions) }),
      });
    onDone();
  }
  return (
    <ShapeForm
      id={`announcement ${recruitment.id}`}
      shapes={{ ...SHAPES, closesInSeconds: choice('Deadline', DEADLINES, { none: moment(recruitment.closesAt) }) }}
      saved={{ ...recruitment, questions: recruitment.questions.join('\n') }}
      submit="Save"
      onSubmit={save}
    />
  );
}

export function standingOf({ closed, seats, seatsLeft, closesAt, takesApplications }: Recruitment): string {
  if (closed) return 'The players have been chosen.';
  if (seatsLeft === 0) return 'Every seat is taken.';
  const free = `${seatsLeft} of ${counted(seats, 'seat')} free.`;
  return takesApplications ? `${free} Apply by ${moment(closesAt)}.` : `${free} It takes no more applications.`;
}
