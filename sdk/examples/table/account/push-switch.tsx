import type { NotificationTopic } from 'bamf-sdk';
import { useState } from 'react';
import { canPush, pushTopicsOf, startPush, stopPush } from '../install/push';
import { Action } from '../parts/action';
import type { SignedIn } from './account';

export const TOPICS: readonly (readonly [NotificationTopic, string])[] = [
  ['TURN', 'My turns'],
  ['WHISPER', 'Whispers to me'],
  ['AWARD', 'Awards'],
];

export function PushSwitch({ me: { client, token } }: { me: SignedIn }) {
  const [topics, setTopics] = useState(() => pushTopicsOf(token));
  async function choose(chosen: NotificationTopic[]) {
    await (chosen.length > 0 ? startPush(client, token, chosen) : stopPush(client, token));
    setTopics(chosen);
  }
  if (!canPush)
    return (
      <p className="muted">
        {isSecureContext
          ? 'This browser gives no notifications. On an iPhone, tap Share and Add to Home Screen, and open the table from there.'
          : 'Browsers give notifications only from an https address, which this server does not have.'}
      </p>
    );
  const on = topics.length > 0;
  return (
    <div className="form">
      <p className="muted">
        {on ? 'Notifications are on, even while the table is closed.' : 'Hear of your turn while the table is closed.'}
      </p>
      <div className="buttons">
        <Action act={() => choose(on ? [] : ['TURN'])}>{on ? 'Turn off' : 'Tell me when it is my turn'}</Action>
        {on &&
          TOPICS.slice(1).map(([topic, name]) => {
            const has = topics.includes(topic);
            return (
              <Action
                key={topic}
                act={() => choose(has ? topics.filter((each) => each !== topic) : [...topics, topic])}
              >
                {has ? 'No more' : 'Also'} {name.toLowerCase()}
              </Action>
            );
          })}
      </div>
    </div>
  );
}
