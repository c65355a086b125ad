import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Required } from '../../kernel/graphql/declare/input';
import { id, name } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { requireUser } from '../../kernel/identity/caller';
import { notFound, requireId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { addPrincipal, addToken, issueToken } from '../accounts/credentials';
import { DEVICE_NAME, SHOWN_ONCE } from '../accounts/payloads';
import { Integration } from './types';

@Input('A new integration.')
class RegistrationInput extends KeyedInput {
  @Required(name, 'What journals call it.') name!: string;
}

@Output('With the integration and a token.')
class HostedPayload extends AccountPayload<{ integration: { id: string; name: string } }> {
  @Field(Integration, 'The integration.') readonly integration = new Integration(
    this.outcome.reader,
    this.outcome.result.integration,
  );
  @Field(String, SHOWN_ONCE) readonly token = secretOf(this.outcome);
}

const MOST_OWNED = 20;

export const registerIntegration = accountCommand({
  name: 'registerIntegration',
  description: 'Makes an integration that any game master can install, and its token. For users.',
  input: RegistrationInput,
  payload: HostedPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { name }) {
    const ownerId = requireUser(caller).id;
    if ((await db.manager.countBy(PrincipalRow, { ownerId })) >= MOST_OWNED)
      refuse('LIMIT_EXCEEDED', null, `A user registers at most ${MOST_OWNED} integrations; delete one first.`);
    const id = await addPrincipal(db, 'INTEGRATION', name, { ownerId });
    return { integration: { id, name }, tokenId: await addToken(db, id, null) };
  },
  issue: issueToken,
});

@Input('One of the caller’s integrations.')
export class HostedInput extends KeyedInput {
  @Required(id, 'The integration.') integrationId!: string;
}

@Input('A new token for one of the caller’s integrations.')
class HostedTokenInput extends HostedInput {
  @Required(name, DEVICE_NAME) deviceName!: string;
}

/**
 * One that a user has registered; with `ownerId`, only that user's. It cannot be deleted before the transaction ends,
 * and one that is being deleted is not found: to wait for that, while holding a campaign, could deadlock.
 */
export async function hosted({ manager }: Db, integrationId: string, ownerId?: string): Promise<PrincipalRow> {
  const found = await manager.findOne(PrincipalRow, {
    where: { id: requireId('integration', integrationId, 'integrationId').owner },
    lock: { mode: 'for_key_share', onLocked: 'skip_locked' },
  });
  return found?.ownerId && found.ownerId === (ownerId ?? found.ownerId)
    ? found
    : notFound('integration', 'integrationId');
}

/** As `hosted`, outside a transaction. */
export async function findRegistered({ manager }: Db, integrationId: string): Promise<PrincipalRow> {
  const found = await manager.findOneBy(PrincipalRow, { id: requireId('integration', integrationId, 'id').owner });
  return found?.ownerId ? found : notFound('integration', 'id');
}

export const createRegisteredIntegrationToken = accountCommand({
  name: 'createRegisteredIntegrationToken',
  description: 'Makes a registered integration another token. For its owner.',
  input: HostedTokenInput,
  payload: HostedPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { integrationId, deviceName }) {
    const { id, name } = await hosted(db, integrationId, requireUser(caller).id);
    return { integration: { id, name }, tokenId: await addToken(db, id, deviceName) };
  },
  issue: issueToken,
});
