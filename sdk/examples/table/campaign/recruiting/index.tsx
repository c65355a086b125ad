import type { Application, Recruitment } from 'bamf-sdk';
import { linkTo } from '../../data/address';
import { useKept } from '../../data/kept';
import { useQuery } from '../../data/reading';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import { Dialog } from '../../parts/dialog';
import { TextArea } from '../../parts/fields';
import { Form } from '../../parts/form';
import { Unread } from '../../parts/refusal';
import { SharedLink } from '../../parts/shared-link';
import { every } from '../../data/every';
import { EditingForm, OpeningForm, standingOf } from './announcement';
import { Applications } from './applications';
import { useGlances } from './use-glances';

export function Recruiting() {
  const { client, campaignId, campaign, news } = useSeat();
  const recruitments = useQuery(
    (options) => every(client.recruitments({ campaignId, first: 100 }, options)),
    [client, campaignId],
    news,
  );
  const applications = useQuery(
    (options) => every(client.applications({ campaignId, first: 100 }, options)),
    [client, campaignId],
    `${campaign.pendingApplicationCount} ${useGlances()}`,
  );
  if (!recruitments.value) return <Unread reading={recruitments} />;
  if (!applications.value) return <Unread reading={applications} />;
  const all = applications.value;
  return (
    <>
      <Card
        title="Find players"
        aside={
          !campaign.archived && <Dialog title="Announce seats">{(close) => <OpeningForm onDone={close} />}</Dialog>
        }
      >
        <p className="muted">
          Announce your free seats, and post the link wherever players gather. Anyone who has it can answer your
          questions, with no account, and you choose among them.
        </p>
      </Card>
      {[...recruitments.value].reverse().map((recruitment) => (
        <Announced
          key={recruitment.id}
          recruitment={recruitment}
          applications={all.filter(({ recruitmentId }) => recruitmentId === recruitment.id)}
        />
      ))}
    </>
  );
}

function Announced({ recruitment, applications }: { recruitment: Recruitment; applications: Application[] }) {
  const { id, name, text, closed, seatsLeft } = recruitment;
  const open = !useSeat().campaign.archived && !closed;
  return (
    <Card
      title={name}
      aside={
        open && (
          <div className="buttons">
            <Dialog title="Edit the announcement" button="Edit" label={`Edit: ${name}`} className="small">
              {(close) => <EditingForm recruitment={recruitment} onDone={close} />}
            </Dialog>
            <Dialog title="Finish choosing?" button="Finish" label={`Finish: ${name}`} className="small">
              {(close) => <ClosingForm recruitment={recruitment} onDone={close} />}
            </Dialog>
          </div>
        )
      }
    >
      <p className="hint">{standingOf(recruitment)}</p>
      <p className="as-typed">{text}</p>
      {open && <SharedLink label="Link to the announcement" link={linkTo({ recruitment: id })} />}
      <Applications applications={applications} choosing={open && seatsLeft > 0} />
    </Card>
  );
}

function ClosingForm({ recruitment: { id }, onDone }: { recruitment: Recruitment; onDone: () => void }) {
  const { client } = useSeat();
  const [letter, setLetter, drop] = useKept(`refusal ${id}`, '');
  async function close() {
    await client.closeRecruitment({ recruitmentId: id, refusal: letter.trim() || null });
    drop();
    onDone();
  }
  return (
    <Form submit="Finish" onSubmit={close}>
      <p>Nobody else can apply, and everyone who still waits is declined.</p>
      <TextArea label="Your letter to them" name="refusal" rows={3} value={letter} onChange={setLetter} />
      <p className="hint">Leave it empty for a polite standard one.</p>
    </Form>
  );
}
