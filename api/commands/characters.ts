import { decodeId } from '../access/ids';
import { GAME_MASTERS, PLAYERS } from '../access/permission';
import {
  type Identity,
  reassignCharacter as reassign,
  renameCharacter as rename,
  requireUnarchived,
  setCharacterArchived,
} from '../rules/core/characters';
import type { Visibility } from '../rules/core/records';
import { refuse } from '../rules/core/refusal';
import { MemberRow } from '../store/entities/campaigns';
import { atCharacter } from './pipeline/aim';
import { command } from './pipeline/command';
import type { Table } from './pipeline/table';

export interface OfCharacter {
  characterId: string;
}

/** For a command that a character's player may run, as well as a game master. */
export const asItsPlayer = {
  allow: PLAYERS,
  aim: atCharacter,
  authorize(table: Table, input: OfCharacter): void {
    table.requireControl(table.character(input), 'characterId');
  },
};

/** The seat of a user who can play a character here. */
async function seatOf({ session, campaignId }: Table, userId: string): Promise<string> {
  const principalId = decodeId('user', userId)?.owner;
  const member =
    principalId === undefined
      ? null
      : await session.manager.findOneBy(MemberRow, { campaignId, principalId, active: true });
  if (!member) refuse('NOT_FOUND', 'playerId', 'No member of this campaign is that user.');
  if (member.role === 'SPECTATOR')
    refuse('RULE_VIOLATION', 'playerId', `${member.name} is a spectator and cannot play a character.`);
  return member.id;
}

export interface NewCharacter {
  campaignId: string;
  name: string;
  playerId?: string | null;
  visibility?: Visibility | null;
  alias?: string | null;
}

/** Who a new character of any system is, and who plays it. */
export async function identityOf(table: Table, { name, playerId, visibility, alias }: NewCharacter): Promise<Identity> {
  const { seat } = table;
  if (visibility === 'GAME_MASTER') table.requireGameMaster('visibility', 'hide a character');
  if (alias != null) table.requireGameMaster('alias', 'give a character an alias');
  if (playerId != null && decodeId('user', playerId)?.owner !== seat.principalId)
    table.requireGameMaster('playerId', 'make a character for someone else');
  const byDefault = seat.role === 'GAME_MASTER' ? null : seat.id;
  return {
    name,
    player: playerId == null ? byDefault : await seatOf(table, playerId),
    visibility: visibility ?? 'TABLE',
    alias: alias ?? null,
  };
}

export const renameCharacter = command<OfCharacter & { name: string }>()({
  name: 'renameCharacter',
  ...asItsPlayer,
  run(table, input) {
    requireUnarchived(table.scene, table.character(input), 'characterId');
    rename(table.scene, table.character(input), input.name);
  },
});

export const reassignCharacter = command<OfCharacter & { playerId?: string | null }>()({
  name: 'reassignCharacter',
  allow: GAME_MASTERS,
  aim: atCharacter,
  async run(table, input) {
    reassign(table.scene, table.character(input), input.playerId == null ? null : await seatOf(table, input.playerId));
  },
});

const archiving = (name: string, archived: boolean) =>
  command<OfCharacter>()({
    name,
    ...asItsPlayer,
    run(table, input) {
      const character = table.character(input);
      if (character.encounter !== null)
        table.requireGameMaster('characterId', 'take a character out of a running encounter, or put one back');
      setCharacterArchived(table.scene, character, archived);
    },
  });

export const archiveCharacter = archiving('archiveCharacter', true);
export const restoreCharacter = archiving('restoreCharacter', false);
