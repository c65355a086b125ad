import { useSeat } from '../../data/seat';
import { type Bot, BotsQueryDocument } from '../../generated/documents';
import { Card } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { Unread } from '../../parts/refusal';
import { Item } from '../../parts/item';
import { Links, RedeemLink } from '../links';
import { useReread } from '../../data/use-reread';
import { Webhooks } from '../webhooks';
import { AddForm, InstallForm, TermsForm } from './forms';
import { TermsInWords } from './terms';
import { NewToken, Tokens } from './tokens';

export function Bots() {
  const { client, campaignId, campaign, gameMaster, news } = useSeat();
  const [reading, reread] = useReread(
    (options) => client.request(BotsQueryDocument, { campaignId }, options),
    [client, campaignId],
    news,
  );
  if (!reading.value?.campaign) return <Unread reading={reading} />;
  const { members, externalIds } = reading.value.campaign;
  const bots = members.filter(({ scopes }) => scopes !== null);
  return (
    <>
      <Card
        title="Bots"
        aside={
          gameMaster &&
          !campaign.archived && (
            <div className="buttons">
              <Dialog title="Install a bot">{(close) => <InstallForm onDone={close} />}</Dialog>
              <Dialog title="Add your own">{() => <AddForm />}</Dialog>
            </div>
          )
        }
      >
        {bots.length === 0 && (
          <p className="muted">
            None yet. A bot lets people play from a chat, or awards them from a calendar or a form.
            {gameMaster && ' Install one from its maker’s link, or add your own to get a token for a script.'}
          </p>
        )}
        <ul className="items">
          {bots.map((bot) => (
            <BotRow key={bot.id} bot={bot} reread={reread} />
          ))}
        </ul>
      </Card>
      {gameMaster && bots.length > 0 && (
        <Card title="Chat channels" aside={<RedeemLink title="Link a channel" reread={reread} />}>
          {externalIds.length === 0 && <p className="muted">No channel is linked to this campaign.</p>}
          <Links links={externalIds} reread={reread} />
        </Card>
      )}
      <Webhooks
        webhooks={reading.value.webhooks.filter((each) => (each.campaignId ?? campaignId) === campaignId)}
        reread={reread}
      />
    </>
  );
}

function BotRow({ bot, reread }: { bot: Bot; reread: () => void }) {
  const { client, campaign, gameMaster } = useSeat();
  const { id: memberId, name, tokens } = bot;
  return (
    <Item name={name}>
      <TermsInWords bot={bot} />
      {tokens && <Tokens tokens={tokens} reread={reread} />}
      {gameMaster && (
        <div className="buttons">
          <Dialog title={`What ${name} may do`} button="Change" label={`Change: ${name}`} className="small">
            {(close) => <TermsForm bot={bot} onDone={close} />}
          </Dialog>
          {tokens && !campaign.archived && <NewToken bot={bot} />}
          <Confirm
            title={`Remove ${name}?`}
            verb="Remove"
            label={`Remove: ${name}`}
            className="small"
            act={() => client.removeMember({ memberId })}
          >
            It loses its access to this campaign, and its links to people and channels. What it did stays.
          </Confirm>
        </div>
      )}
    </Item>
  );
}
