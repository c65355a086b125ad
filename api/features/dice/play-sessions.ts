import { IsNull } from 'typeorm';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional } from '../../kernel/graphql/declare/input';
import { name } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { InCampaignInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import { refuse } from '../../kernel/rules/refusal';
import { newPlaySession } from '../../kernel/store/commands/seeds';
import { PlaySessionRow } from '../../kernel/store/tables/campaigns';
import { playSessionOf } from './reading';
import { PlaySession } from './types';

// There is always a live session, whose seeds were committed to when the one before it closed. Opening it only
// marks the start of play, so a table that never opens or closes one can still roll.

@Output('With the play session.')
class PlaySessionPayload extends EntryPayload<{ number: number }> {
  @Field(PlaySession, 'The session as it now is.')
  async playSession(): Promise<PlaySession> {
    return new PlaySession(await playSessionOf(this.outcome.view, this.outcome.result.number));
  }
}

@Input('A play session to open.')
class OpeningInput extends InCampaignInput {
  @Optional(name, 'What to call it.') name?: string | null;
}

export const openPlaySession = command({
  name: 'openPlaySession',
  description: 'Marks the start of play on the seeds that were last committed to.',
  input: OpeningInput,
  payload: PlaySessionPayload,
  allow: { ...GAME_MASTERS, inPlay: true },
  permanent: true,
  loads: theCampaign,
  async run({ db, campaignId, scene, dice, isTrial }, { name = null }) {
    const { number } = dice.seeds;
    const unopened = { campaignId, number, openedAt: IsNull() };
    if (!(await db.manager.existsBy(PlaySessionRow, unopened)))
      refuse('RULE_VIOLATION', 'campaignId', `Play session ${number} is open; close it first.`);
    if (!isTrial) await db.manager.update(PlaySessionRow, unopened, { name, openedAt: new Date() });
    scene.emit({ type: 'PLAY_SESSION_OPENED', number, name });
    return { number };
  },
});

export const closePlaySession = command({
  name: 'closePlaySession',
  description: 'Reveals the live seeds, so that their rolls can be verified, and commits to the next.',
  input: InCampaignInput,
  payload: PlaySessionPayload,
  allow: { ...GAME_MASTERS, inPlay: true },
  permanent: true,
  evenIfArchived: true,
  loads: theCampaign,
  async run(context) {
    const { campaignId, scene, dice } = context;
    const { number } = dice.seeds;
    if (context.isTrial) return { number };
    const { manager } = context.db;
    const next = newPlaySession(campaignId, number + 1);
    await manager.update(PlaySessionRow, { campaignId, number }, { closedAt: new Date() });
    await manager.insert(PlaySessionRow, next);
    scene.emit({ type: 'PLAY_SESSION_CLOSED', number, nextCommitment: next.openCommitment });
    context.system.atSessionClose?.(scene, number, await context.everyCharacter({ archivedToo: true }));
    return { number };
  },
});
