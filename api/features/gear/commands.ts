import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { amount, name } from '../../kernel/graphql/declare/kinds';
import { CharacterInput } from '../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../kernel/graphql/types/payloads';
import { asItsPlayer } from '../../kernel/pipeline/characters';
import * as rules from './rules';

@Input('Some ordinary gear.')
class GearInput extends CharacterInput {
  @Required(name, 'Such as `Rope`.') name!: string;
  @Optional(amount(1), 'How many: 1 unless given.') quantity?: number | null;
}

const changingGear = (name: string, description: string, change: typeof rules.addGear) =>
  command({
    name,
    description,
    input: GearInput,
    payload: CharacterPayload,
    ...asItsPlayer,
    run(context, input) {
      const gear = { name: input.name.trim(), quantity: input.quantity ?? 1 };
      change(context.system, context.scene, context.character(input), gear);
    },
  });

export const addGear = changingGear(
  'addGear',
  'Gives a character something that no rule reads, in any rule system. Everyone is told what a player adds.',
  rules.addGear,
);
export const removeGear = changingGear('removeGear', 'Takes ordinary gear off a character.', rules.removeGear);
