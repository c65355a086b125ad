import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { id } from '../../../kernel/graphql/declare/kinds';
import { CharacterRollInput } from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { refuse } from '../../../kernel/rules/refusal';
import { readsSheet } from '../../../kernel/rules/secrets/sight';
import { itemOf } from '../rules/character/items';
import { repairAtLeisure } from '../rules/damage/repair';
import { atPair, byItsPlayer } from './access';

@Input('An item for a character to repair.')
class RepairInput extends CharacterRollInput {
  @Required(id, 'The item.') itemId!: string;
  @Optional(id, 'The character who has it; the repairer unless given.') ownerId?: string | null;
}

export const repairBattleDiceItem = command({
  name: 'repairBattleDiceItem',
  description:
    'Repairs an item outside a fight. Its owner clears a lock-up with a repair check. All else is an overhaul: an Engineering check, once a day for each item.',
  input: RepairInput,
  payload: CharacterPayload,
  ...byItsPlayer,
  loads: (input) => atPair(input, input.ownerId, 'ownerId'),
  run(context, { itemId, ownerId, ...input }) {
    const { scene } = context;
    const repairer = context.character(input);
    const owner = ownerId == null ? repairer : context.find('character', ownerId, 'ownerId');
    if (!readsSheet(scene.sight, owner.id))
      refuse('FORBIDDEN', 'ownerId', `Only a game master may arrange repairs for ${scene.nameOf(owner)}.`);
    repairAtLeisure(scene, repairer, owner, itemOf(owner.sheet, context.localId('item', itemId, 'itemId'), 'itemId'));
  },
});
