import { useSeat } from '../../data/seat';
import type { OwnBot } from '../../generated/documents';
import { Card } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { SharedLink } from '../../parts/shared-link';
import { Item } from '../../parts/item';
import { NewToken, TokenForm, Tokens } from './tokens';

/** Those that the viewer has registered on this server, for any game master to install. */
export function OwnBots({ bots, reread }: { bots: readonly OwnBot[]; reread: () => void }) {
  const { client } = useSeat();
  const register = (name: string) => client.registerIntegration({ name }).finally(reread);
  return (
    <Card
      title="Bots that you publish"
      aside={
        <Dialog title="Register a bot">
          {() => <TokenForm label="What journals call it" name="name" submit="Register" make={register} />}
        </Dialog>
      }
    >
      <p className="muted">For a bot of yours that serves many campaigns. Game masters install it from its link.</p>
      <ul className="items">
        {bots.map(({ id: integrationId, name, installUrl, tokens }) => (
          <Item key={integrationId} name={name}>
            <SharedLink label={`Install link of ${name}`} link={installUrl} />
            <Tokens tokens={tokens} reread={reread} />
            <div className="buttons">
              <NewToken
                name={name}
                make={(deviceName) =>
                  client.createRegisteredIntegrationToken({ integrationId, deviceName }).finally(reread)
                }
              />
              <Confirm
                title={`Delete ${name}?`}
                verb="Delete"
                label={`Delete: ${name}`}
                className="small"
                act={() => client.deleteRegisteredIntegration({ integrationId }).then(reread)}
              >
                It is removed from every campaign that has installed it, and its tokens stop working for good.
              </Confirm>
            </div>
          </Item>
        ))}
      </ul>
    </Card>
  );
}
