import { rollNotation } from '../rules/core/notation';
import { command } from './pipeline/command';
import { bySelfOrCharacter, type MaybeInCharacter } from './pipeline/speaker';

export const rollDice = command<MaybeInCharacter & { notation: string; reason?: string | null }>()({
  name: 'rollDice',
  ...bySelfOrCharacter,
  run(table, { notation, reason, characterId }) {
    const character = characterId == null ? undefined : table.character({ characterId }).id;
    rollNotation(table.scene, { notation, reason: reason ?? null, character });
  },
});
