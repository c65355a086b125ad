import { decodeId } from '../identity/ids';
import { PLAYERS } from '../identity/permission';
import type { Identity } from '../rules/characters';
import type { Visibility } from '../rules/records';
import { refuse } from '../rules/refusal';
import { MemberRow } from '../store/tables/campaigns';
import type { CommandContext } from './command-context';
import { type LoadPlan, theCampaign, theCharacter } from './load-plan';

interface MaybeInCharacter {
  campaignId: string;
  characterId?: string | null;
}

/** For a command that players send in their own name, or in that of a character whom they play. */
export const bySelfOrCharacter = {
  allow: PLAYERS,
  loads: (input: MaybeInCharacter): LoadPlan => ({
    ...theCampaign(input),
    targets: input.characterId == null ? [] : [{ kind: 'character', id: input.characterId, field: 'characterId' }],
  }),
  authorize(context: CommandContext, { characterId }: MaybeInCharacter): void {
    if (characterId != null) context.requireControl(context.character({ characterId }), 'characterId');
  },
};

export interface OfCharacter {
  characterId: string;
}

/** For a command that a character's player may run, as well as a game master. */
export const asItsPlayer = {
  allow: PLAYERS,
  loads: theCharacter,
  authorize(context: CommandContext, input: OfCharacter): void {
    context.requireControl(context.character(input), 'characterId');
  },
};

/** The seat of a user who can play a character here. */
export async function playerSeatOf({ db, campaignId }: CommandContext, userId: string): Promise<string> {
  const principalId = decodeId('user', userId)?.owner;
  const member =
    principalId === undefined ? null : await db.manager.findOneBy(MemberRow, { campaignId, principalId, active: true });
  if (!member) refuse('NOT_FOUND', 'playerId', 'No member of this campaign is that user.');
  if (member.role === 'SPECTATOR')
    refuse('RULE_VIOLATION', 'playerId', `${member.name} is a spectator and cannot play a character.`);
  return member.id;
}

interface NewCharacter {
  campaignId: string;
  name: string;
  playerId?: string | null;
  visibility?: Visibility | null;
  alias?: string | null;
  draft?: boolean | null;
}

/** Who a new character of any system is, and who plays it. */
export async function identityOf(
  context: CommandContext,
  { name, playerId, visibility, alias, draft }: NewCharacter,
): Promise<Identity> {
  const { seat } = context;
  if (visibility === 'GAME_MASTER') context.requireGameMaster('visibility', 'hide a character');
  if (alias != null) context.requireGameMaster('alias', 'give a character an alias');
  if (playerId != null && decodeId('user', playerId)?.owner !== seat.principalId)
    context.requireGameMaster('playerId', 'make a character for someone else');
  const byDefault = seat.role === 'GAME_MASTER' ? null : seat.id;
  return {
    name,
    player: playerId == null ? byDefault : await playerSeatOf(context, playerId),
    visibility: visibility ?? 'TABLE',
    alias: alias ?? null,
    draft,
  };
}
