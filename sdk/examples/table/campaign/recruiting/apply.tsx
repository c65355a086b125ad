import type { Application, BamfClient, Recruitment } from 'bamf-sdk';
import { useMemo } from 'react';
import { anonymous, clientWith, DEVICE_NAME, playAs, remember, token } from '../../data/accounts';
import { hrefOf } from '../../data/address';
import { useKept } from '../../data/kept';
import { notice } from '../../data/notices';
import { useStore } from '../../data/store';
import { Card, Heading } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { TextArea, TextField } from '../../parts/fields';
import { Form } from '../../parts/form';
import { Unread } from '../../parts/refusal';
import { useReread } from '../../data/use-reread';
import { standingOf } from './announcement';
import { useGlances } from './use-glances';

interface Props {
  client: BamfClient;
  recruitment: Recruitment;
  reread: () => void;
}

/** An announcement as the public sees it, signed in or not. */
export function Apply({ id }: { id: string }) {
  const held = useStore(token);
  const client = useMemo(() => (held === null ? anonymous : clientWith(held)), [held]);
  const [reading, reread] = useReread((options) => client.recruitment({ id }, options), [client, id], useGlances());
  const recruitment = reading.value;
  if (recruitment === null) return <p className="empty">This announcement has been taken down.</p>;
  if (!recruitment) return <Unread reading={reading} />;
  const own = recruitment.viewerApplication;
  const props = { client, recruitment, reread };
  return (
    <>
      <Heading title={recruitment.name} about={standingOf(recruitment)} />
      <p className="as-typed">{recruitment.text}</p>
      {own && <Standing own={own} {...props} />}
      {recruitment.takesApplications && own?.status !== 'ACCEPTED' && <Questionnaire {...props} />}
    </>
  );
}

function Standing({ own: { status, refusal, campaignId }, client, recruitment, reread }: Props & { own: Application }) {
  return (
    <Card title="Your application">
      {status === 'PENDING' && (
        <>
          <p>It is with the game master. Open this link again in this browser to see the answer.</p>
          <Confirm
            title="Withdraw your application?"
            verb="Withdraw"
            act={() => client.withdrawApplication({ recruitmentId: recruitment.id }).then(reread)}
          >
            Your answers will be erased.
          </Confirm>
        </>
      )}
      {status === 'WITHDRAWN' && <p>You have withdrawn it.</p>}
      {status === 'DECLINED' && <p className="as-typed">{refusal}</p>}
      {status === 'ACCEPTED' && campaignId && (
        <p>
          You have a seat. <a href={hrefOf({ campaign: campaignId })}>Go to the table</a>
        </p>
      )}
    </Card>
  );
}

function Questionnaire({ client, recruitment: { id, questions, viewerApplication }, reread }: Props) {
  const stranger = client === anonymous;
  const [name, setName, dropName] = useKept(`applicant ${id}`, '');
  const sent = viewerApplication?.answers.map(({ question, answer }) => [question, answer] as const) ?? [];
  const [typed, keep, drop] = useKept<Partial<Record<string, string>>>(`application ${id}`, Object.fromEntries(sent));
  const answers = questions
    .map((question) => ({ question, answer: typed[question]?.trim() ?? '' }))
    .filter(({ answer }) => answer !== '');
  const pathOf = (asked: string) => `answers.${answers.findIndex(({ question }) => question === asked)}`;
  async function send() {
    const newcomer = stranger && { name, deviceName: DEVICE_NAME };
    const applied = await client.sendApplication({ recruitmentId: id, answers, ...newcomer });
    drop();
    dropName();
    notice.set('Your application has been sent.');
    scrollTo(0, 0);
    reread();
    if (applied.token === null) return;
    remember(applied.token, applied.user.name);
    playAs(applied.token);
  }
  const again = viewerApplication?.status === 'PENDING';
  return (
    <Card title={again ? 'Your answers' : 'Apply'}>
      <Form submit={again ? 'Send changed answers' : 'Send application'} onSubmit={send}>
        {stranger && <TextField label="Your name" name="name" value={name} onChange={setName} />}
        {questions.map((question) => (
          <TextArea
            key={question}
            label={question}
            rows={2}
            name={pathOf(question)}
            value={typed[question] ?? ''}
            onChange={(answer) => keep({ ...typed, [question]: answer })}
          />
        ))}
        {questions.length > 0 && <p className="hint">Skip any question. Only the game masters read your answers.</p>}
      </Form>
    </Card>
  );
}
