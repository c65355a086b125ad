import { Int } from 'type-graphql';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, line, name } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { type EnteredRollInput, EnteredRolls, InCampaignInput, InSecret } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { bySelfOrCharacter } from '../../kernel/pipeline/characters';
import { rollNotation } from '../../kernel/rules/dice/notation';

@Output('With the total.')
class DicePayload extends EntryPayload {
  @Maybe(Int, 'Null when the result is kept from the caller.')
  async total(): Promise<number | undefined> {
    return (await this.detail('DiceRolled'))?.total;
  }
}

@Input('Dice to roll.')
class DiceInput extends InCampaignInput {
  @Required(
    name,
    'Dice as Roll20 or Avrae takes them: `3d6+2`, `d%`, `(2d6+6)*5`, `4d6kh3`, `3d6!`, `2d6ro1`, `5d10>=8`, `4dF`.',
  )
  notation!: string;
  @Optional(line, 'What the roll is for.') reason?: string | null;
  @Optional(id, 'The character who rolls.') characterId?: string | null;
  @EnteredRolls(
    'Dice thrown at the table: one FREE roll for each term, in order, ending with its rerolls and explosions.',
  )
  rolls?: EnteredRollInput[] | null;
  @InSecret() secret?: boolean | null;
}

export const rollDice = command({
  name: 'rollDice',
  description: 'Rolls ordinary dice into the journal, in any rule system.',
  input: DiceInput,
  payload: DicePayload,
  ...bySelfOrCharacter,
  run(context, { notation, reason, characterId }) {
    const character = characterId == null ? undefined : context.character({ characterId }).id;
    rollNotation(context.scene, { notation, reason: reason ?? null, character });
  },
});
