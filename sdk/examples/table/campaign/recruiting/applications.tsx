import type { Application, ApplicationStatus } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import { Confirm } from '../../parts/confirm';
import { counted } from '../../wording';
import { Item } from '../../parts/item';
import { moment } from '../wording';

const STATUSES: Record<ApplicationStatus, string> = {
  PENDING: 'Waiting',
  ACCEPTED: 'Accepted',
  DECLINED: 'Declined',
  WITHDRAWN: 'Withdrawn',
};

export function Applications({ applications, choosing }: { applications: Application[]; choosing: boolean }) {
  const { client } = useSeat();
  if (applications.length === 0) return <p className="muted">Nobody has applied.</p>;
  return (
    <ul className="items" aria-label="Applications">
      {applications.map(({ id, name, status, sentAt, answers }) => (
        <Item key={id} name={name} tags={[STATUSES[status]]} about={moment(sentAt)}>
          {answers.length > 0 && (
            <details>
              <summary>{counted(answers.length, 'answer')}</summary>
              <dl className="answers">
                {answers.map(({ question, answer }) => (
                  <div key={question}>
                    <dt>{question}</dt>
                    <dd className="as-typed">{answer}</dd>
                  </div>
                ))}
              </dl>
            </details>
          )}
          <div className="buttons">
            {choosing && status === 'PENDING' && (
              <Confirm
                title={`Accept ${name}?`}
                verb="Accept"
                label={`Accept: ${name}`}
                className="primary small"
                act={() => client.acceptApplication({ applicationId: id })}
              >
                {name} joins as a player at once, and can read all that the table knows.
              </Confirm>
            )}
          </div>
        </Item>
      ))}
    </ul>
  );
}
