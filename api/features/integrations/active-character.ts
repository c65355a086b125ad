import { command } from '../../kernel/graphql/declare/command';
import { CharacterInput } from '../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../kernel/graphql/types/payloads';
import { PLAYERS } from '../../kernel/identity/permission';
import { asItsPlayer } from '../../kernel/pipeline/characters';
import { requireUnarchived } from '../../kernel/rules/characters';
import { MemberRow } from '../../kernel/store/tables/campaigns';

export const setActiveCharacter = command({
  name: 'setActiveCharacter',
  description: 'Chooses the character that a reference to the caller’s character stands for.',
  input: CharacterInput,
  payload: CharacterPayload,
  ...asItsPlayer,
  allow: { ...PLAYERS, delegable: true },
  permanent: true,
  async run(context, input) {
    const { db, campaignId, seat, scene } = context;
    const character = context.character(input);
    requireUnarchived(scene, character, 'characterId');
    await db.manager.update(MemberRow, { campaignId, id: seat.id }, { active_character: character.id });
    scene.emit({ type: 'CHARACTER_TAKEN_UP', actor: character.id });
  },
});
