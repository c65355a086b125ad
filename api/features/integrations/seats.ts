import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, name, plain } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { InCampaignInput } from '../../kernel/graphql/types/inputs';
import { Scope } from '../../kernel/graphql/types/member';
import { secretOf } from '../../kernel/graphql/types/payloads';
import { newLocalId } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import { refuse } from '../../kernel/rules/refusal';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import type * as rows from '../../kernel/store/tables/campaigns';
import { addPrincipal, addToken, issueToken } from '../accounts/credentials';
import { DEVICE_NAME, SHOWN_ONCE } from '../accounts/payloads';
import { findMember, MemberInput, MemberPayload, onMember, requireRoomForMember, theMember } from '../members/members';
import { hosted } from './registered';

const scopes = listOf(plain(Scope));
const Budget = () =>
  Optional(amount(0), 'The most that it may award in a day (UTC), in its game’s currency; no limit without it.');
const Approval = () =>
  Optional(
    flag,
    'Whether each of its awards waits for a game master. In a game whose awards cannot wait, they are refused.',
  );
const Newcomers = () =>
  Optional(flag, 'Whether anyone to whom it gives a link code may join as a player, without an invite.');

const MOST_INSTALLS = 1_000;

const byGameMaster = { allow: GAME_MASTERS, permanent: true };
const granted = (scopes: readonly rows.Scope[]): rows.Scope[] => [...new Set<rows.Scope>(['READ', ...scopes])];

/** One that was here before gets its old seat back, and with it what it has spent today. */
async function seat(
  { db, campaignId, scene }: CommandContext,
  principalId: string,
  name: string,
  terms: IntegrationTermsInput,
): Promise<string> {
  const former = await db.manager.findOneBy(MemberRow, { campaignId, principalId });
  if (former?.active)
    refuse('RULE_VIOLATION', 'integrationId', `${name} is installed here already; change its terms instead.`);
  await requireRoomForMember(db, campaignId);
  const id = former?.id ?? newLocalId();
  const { scopes, dailyBudget = null, needsApproval = null, seatsNewcomers = null } = terms;
  await db.manager.upsert(
    MemberRow,
    {
      campaignId,
      id,
      principalId,
      name,
      role: 'SPECTATOR',
      scopes: granted(scopes),
      daily_budget: dailyBudget,
      needs_approval: needsApproval,
      seats_newcomers: seatsNewcomers,
      active: true,
      joinedAt: new Date(),
    },
    ['campaignId', 'id'],
  );
  scene.emit({ type: 'INTEGRATION_ADDED', member: id });
  return id;
}

@Output('With the integration’s seat and its token.')
class SeatedPayload extends MemberPayload {
  @Field(String, SHOWN_ONCE) readonly token = secretOf(this.outcome);
}

@Input('What an integration may do in one campaign.')
class IntegrationTermsInput extends InCampaignInput {
  @Required(scopes, 'What it may do.') scopes!: rows.Scope[];
  @Budget() dailyBudget?: number | null;
  @Approval() needsApproval?: boolean | null;
  @Newcomers() seatsNewcomers?: boolean | null;
}

@Input('A new integration of one campaign’s own.')
class OwnIntegrationInput extends IntegrationTermsInput {
  @Required(name, 'What the journal calls it.') name!: string;
}

export const createIntegration = command({
  name: 'createIntegration',
  description: 'Seats a bot or a service that serves this campaign alone, and makes its token.',
  input: OwnIntegrationInput,
  payload: SeatedPayload,
  ...byGameMaster,
  loads: theCampaign,
  async run(context, input) {
    const principalId = await addPrincipal(context.db, 'INTEGRATION', input.name, {
      homeCampaignId: context.campaignId,
    });
    return {
      memberId: await seat(context, principalId, input.name, input),
      tokenId: await addToken(context.db, principalId, null),
    };
  },
  issue: issueToken,
});

@Input('An integration’s new token.')
class IntegrationTokenInput extends MemberInput {
  @Required(name, DEVICE_NAME) deviceName!: string;
}

export const createIntegrationToken = command({
  name: 'createIntegrationToken',
  description: 'Makes an integration of the campaign’s own another token.',
  input: IntegrationTokenInput,
  payload: SeatedPayload,
  ...byGameMaster,
  loads: theMember,
  async run(context, { memberId, deviceName }) {
    const { db, campaignId, scene } = context;
    const { id, name, principalId } = await findMember(context, memberId);
    if (
      principalId === null ||
      !(await db.manager.existsBy(PrincipalRow, { id: principalId, homeCampaignId: campaignId }))
    )
      refuse('FORBIDDEN', 'memberId', `${name} is not an integration of this campaign’s own.`);
    scene.emit({ type: 'INTEGRATION_TOKEN_CREATED', member: id, secrets: [{ kind: 'gameMaster' }] });
    return { memberId: id, tokenId: await addToken(db, principalId, deviceName) };
  },
  issue: issueToken,
});

@Input('An integration to install.')
class InstallInput extends IntegrationTermsInput {
  @Required(id, 'What its owner has published.') integrationId!: string;
}

export const installIntegration = command({
  name: 'installIntegration',
  description: 'Seats a registered integration; `removeMember` takes it out again.',
  input: InstallInput,
  payload: MemberPayload,
  ...byGameMaster,
  loads: theCampaign,
  async run(context, input) {
    const { id, name } = await hosted(context.db, input.integrationId);
    if ((await context.db.manager.countBy(MemberRow, { principalId: id, active: true })) >= MOST_INSTALLS)
      refuse('LIMIT_EXCEEDED', 'integrationId', `An integration is installed in at most ${MOST_INSTALLS} campaigns.`);
    return { memberId: await seat(context, id, name, input) };
  },
});

@Input('Changes to an integration’s terms. What is left out stays, and null clears.')
class NewTermsInput extends MemberInput {
  @Omissible(scopes, 'What it may do.') scopes?: rows.Scope[];
  @Budget() dailyBudget?: number | null;
  @Approval() needsApproval?: boolean | null;
  @Newcomers() seatsNewcomers?: boolean | null;
}

export const updateIntegration = command({
  name: 'updateIntegration',
  description: 'Changes what an integration may do here.',
  input: NewTermsInput,
  ...onMember,
  async run(context, { memberId, scopes, dailyBudget, needsApproval, seatsNewcomers }) {
    const { campaignId, id, name, scopes: had } = await findMember(context, memberId);
    if (had === null) refuse('RULE_VIOLATION', 'memberId', `${name} is a person, who has a role and no scopes.`);
    await context.db.manager.update(
      MemberRow,
      { campaignId, id },
      {
        scopes: granted(scopes ?? had),
        daily_budget: dailyBudget,
        needs_approval: needsApproval,
        seats_newcomers: seatsNewcomers,
      },
    );
    context.scene.emit({ type: 'INTEGRATION_CHANGED', member: id });
    return { memberId: id };
  },
});
