import { PLAYERS } from '../access/permission';
import { rollNotation } from '../rules/core/notation';
import { atCampaign } from './pipeline/aim';
import { command } from './pipeline/command';

export const rollDice = command<{
  campaignId: string;
  notation: string;
  reason?: string | null;
  characterId?: string | null;
}>()({
  name: 'rollDice',
  allow: PLAYERS,
  aim: (input) => ({
    ...atCampaign(input),
    targets: input.characterId == null ? [] : [{ kind: 'character', id: input.characterId, field: 'characterId' }],
  }),
  authorize(table, { characterId }) {
    if (characterId != null) table.requireControl(table.character({ characterId }), 'characterId');
  },
  run(table, { notation, reason, characterId }) {
    const character = characterId == null ? undefined : table.character({ characterId }).id;
    rollNotation(table.scene, { notation, reason: reason ?? null, character });
  },
});
