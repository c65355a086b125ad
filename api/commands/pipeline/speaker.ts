import { PLAYERS } from '../../access/permission';
import { type Aim, atCampaign } from './aim';
import type { Table } from './table';

export interface MaybeInCharacter {
  campaignId: string;
  characterId?: string | null;
}

/** For a command that players send in their own name, or in that of a character whom they play. */
export const bySelfOrCharacter = {
  allow: PLAYERS,
  aim: (input: MaybeInCharacter): Aim => ({
    ...atCampaign(input),
    targets: input.characterId == null ? [] : [{ kind: 'character', id: input.characterId, field: 'characterId' }],
  }),
  authorize(table: Table, { characterId }: MaybeInCharacter): void {
    if (characterId != null) table.requireControl(table.character({ characterId }), 'characterId');
  },
};
