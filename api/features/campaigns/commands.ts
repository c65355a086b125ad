import { accountCommand, command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, name, plain, prose } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { Campaign, requireCampaign, RuleSystem } from '../../kernel/graphql/types/campaign';
import { CampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, CampaignPayload } from '../../kernel/graphql/types/payloads';
import { type Caller, requireUser } from '../../kernel/identity/caller';
import { newGlobalId, newLocalId } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { setArchived } from '../../kernel/rules/archiving';
import { CAMPAIGN_RECORD, WORLD_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { lockAndLoad } from '../../kernel/store/commands/load';
import { newPlaySession } from '../../kernel/store/commands/seeds';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { CampaignRow, MemberRow, PlaySessionRow } from '../../kernel/store/tables/campaigns';

const MOST_CAMPAIGNS = 1_000;

/** Refuses to let a user become the game master of one more new campaign. The operator needs no approval to give them one. */
export async function admitNewCampaign(
  { db: { manager }, caller, runtime }: { db: Db; caller: Caller; runtime: Runtime },
  userId: string,
): Promise<void> {
  if (
    runtime.settings.campaignCreators === 'approved' &&
    caller.kind !== 'OPERATOR' &&
    !(await manager.existsBy(PrincipalRow, { id: userId, mayCreateCampaigns: true }))
  ) {
    refuse('FORBIDDEN', null, 'On this server, only users whom the operator has approved may create campaigns.');
  }
  if ((await manager.countBy(MemberRow, { principalId: userId, role: 'GAME_MASTER', active: true })) >= MOST_CAMPAIGNS)
    refuse('LIMIT_EXCEEDED', null, `A user runs at most ${MOST_CAMPAIGNS} campaigns; delete or leave one first.`);
}

@Output('With the new campaign.')
class NewCampaignPayload extends AccountPayload<{ campaignId: string }> {
  @Field(Campaign, 'The new campaign.')
  campaign(): Promise<Campaign> {
    return requireCampaign(this.outcome.reader, this.outcome.result.campaignId);
  }
}

const ENTERED_ROLLS = 'Whether players may type in dice that they threw. Game masters always may.';
const GEAR = 'Whether players may add ordinary gear to their own characters. They may, unless this is false.';

@Input('A new campaign.')
class NewCampaignInput extends KeyedInput {
  @Required(name, 'What it is called.') name!: string;
  @Required(plain(RuleSystem), 'The game that it plays, for good.') system!: string;
  @Optional(prose, 'What it is about.') description?: string | null;
  @Optional(flag, ENTERED_ROLLS) playersEnterRolls?: boolean | null;
  @Optional(flag, GEAR) playersAddGear?: boolean | null;
}

export const createCampaign = accountCommand({
  name: 'createCampaign',
  description: 'Starts a campaign, with the caller as its owner and game master. For users.',
  input: NewCampaignInput,
  payload: NewCampaignPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller, runtime }, input) {
    const { manager } = db;
    const user = requireUser(caller);
    await admitNewCampaign({ db, caller, runtime }, user.id);
    const campaignId = newGlobalId();
    const now = new Date();
    await manager.insert(CampaignRow, { id: campaignId, system: input.system, sequence: 0, createdAt: now });
    await manager.insert(MemberRow, {
      campaignId,
      id: newLocalId(),
      principalId: user.id,
      name: user.name,
      role: 'GAME_MASTER',
      scopes: null,
      active: true,
      ownsCampaign: true,
      joinedAt: now,
    });
    await manager.insert(PlaySessionRow, newPlaySession(campaignId, 1));

    const loaded = await lockAndLoad(db, campaignId, { records: [], principalId: user.id, key: null });
    if (!loaded?.seat) throw new Error('The new campaign has no game master.');
    const context = new CommandContext(db, campaignId, loaded.seat, loaded);
    context.scene.add({
      kind: 'campaign',
      id: CAMPAIGN_RECORD,
      name: input.name,
      description: input.description ?? null,
      archived: false,
      playersEnterRolls: input.playersEnterRolls ?? false,
      playersAddGear: input.playersAddGear ?? true,
      settings: context.system.defaultSettings(),
    });
    context.scene.add({ kind: 'world', id: WORLD_RECORD, world: context.system.newWorld() });
    context.scene.emit({ type: 'CAMPAIGN_CREATED', name: input.name });
    await context.write({ name: 'createCampaign', permanent: true });
    return { campaignId };
  },
});

@Input('Changes to a campaign.')
class CampaignChangesInput extends CampaignInput {
  @Omissible(name, 'What it is called.') name?: string;
  @Optional(prose, 'What it is about.') description?: string | null;
  @Optional(flag, ENTERED_ROLLS) playersEnterRolls?: boolean | null;
  @Optional(flag, GEAR) playersAddGear?: boolean | null;
}

export const updateCampaign = command({
  name: 'updateCampaign',
  description: 'Edits a campaign: what is left out stays, and null clears.',
  input: CampaignChangesInput,
  payload: CampaignPayload,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run({ scene }, { name, description, playersEnterRolls, playersAddGear }) {
    const { campaign } = scene;
    const given = { name, description, 'rule on entered rolls': playersEnterRolls, 'rule on gear': playersAddGear };
    const fields = Object.entries(given).flatMap(([field, value]) => (value === undefined ? [] : field));
    if (fields.length === 0) refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    if (name !== undefined) campaign.name = name;
    if (description !== undefined) campaign.description = description;
    if (playersEnterRolls !== undefined) campaign.playersEnterRolls = playersEnterRolls ?? false;
    if (playersAddGear !== undefined) campaign.playersAddGear = playersAddGear ?? true;
    scene.emit({ type: 'CAMPAIGN_EDITED', fields });
  },
});

const archiving = (name: string, description: string, archived: boolean) =>
  command({
    name,
    description,
    input: CampaignInput,
    payload: CampaignPayload,
    allow: GAME_MASTERS,
    evenIfArchived: true,
    loads: theCampaign,
    run({ scene }) {
      setArchived(scene.campaign, archived, 'The campaign', 'campaignId');
      scene.emit({ type: archived ? 'CAMPAIGN_ARCHIVED' : 'CAMPAIGN_RESTORED' });
    },
  });

export const archiveCampaign = archiving(
  'archiveCampaign',
  'Stops play, and takes the campaign off the usual lists.',
  true,
);
export const restoreCampaign = archiving('restoreCampaign', 'Brings an archived campaign back into play.', false);
