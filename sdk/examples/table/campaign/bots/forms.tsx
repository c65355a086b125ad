import type { CreateIntegrationInput, InstallIntegrationInput } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import type { Bot } from '../../generated/documents';
import { text } from '../../parts/shape';
import { ShapeForm } from '../../parts/shape-form';
import { lastPartOf } from '../links';
import { MakesSecret } from '../../parts/shown-once';
import { useTerms } from './terms';
import { TOKEN } from './tokens';

export function AddForm() {
  const { client, campaignId } = useSeat();
  const shapes = { name: text('What the journal calls it', { needed: true }), ...useTerms() };
  return (
    <MakesSecret {...TOKEN}>
      {(show) => (
        <ShapeForm<CreateIntegrationInput>
          id={`new bot ${campaignId}`}
          shapes={shapes}
          submit="Add the bot"
          onSubmit={async (input) => show((await client.createIntegration({ ...input, campaignId })).token)}
        />
      )}
    </MakesSecret>
  );
}

export function InstallForm({ onDone }: { onDone: () => void }) {
  const { client, campaignId } = useSeat();
  return (
    <ShapeForm<InstallIntegrationInput>
      id={`install ${campaignId}`}
      shapes={{ integrationId: text('The install link from its maker', { needed: true }), ...useTerms() }}
      submit="Install"
      onSubmit={(input) =>
        client.installIntegration({ ...input, campaignId, integrationId: lastPartOf(input.integrationId) }).then(onDone)
      }
    />
  );
}

export function TermsForm({ bot, onDone }: { bot: Bot; onDone: () => void }) {
  const { client } = useSeat();
  async function save(changes: object) {
    if (Object.keys(changes).length > 0) await client.updateIntegration({ ...changes, memberId: bot.id });
    onDone();
  }
  return <ShapeForm id={`terms ${bot.id}`} shapes={useTerms(bot)} saved={bot} submit="Save" onSubmit={save} />;
}
