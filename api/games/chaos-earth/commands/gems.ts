import { awaitsApproval, chargeBudget } from '../../../features/integrations/budget';
import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { amount, flag, id, line, listOf, name, plain } from '../../../kernel/graphql/declare/kinds';
import { CharacterInput, KeyedInput } from '../../../kernel/graphql/types/inputs';
import { CharacterPayload, CharactersPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { asItsPlayer } from '../../../kernel/pipeline/characters';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { theCharacter, theCharacters } from '../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../kernel/rules/limits';
import { refuse } from '../../../kernel/rules/refusal';
import * as gems from '../rules/gems/gems';
import type { GemTrigger as Trigger } from '../rules/gems/triggers';
import { chaosEarth } from '../rules/system';
import { GemTrigger } from '../types/enums';

/** Gems have no queue to wait in, so an integration whose awards need approval hands out none. */
export function requireNoApprovalNeeded({ seat }: CommandContext): void {
  if (awaitsApproval(seat))
    refuse(
      'FORBIDDEN',
      null,
      'This integration’s awards need approval, and gems cannot wait for it; a game master can award them.',
    );
}

@Input('An award.')
class AwardInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'One for each player; all get the gems or none does.') characterIds!: string[];
  @Required(listOf(plain(GemTrigger), { least: 1 }), 'Each is worth one gem.')
  triggers!: Trigger[];
}

export const awardGems = command({
  name: 'awardGems',
  description: 'Awards a gem for each trigger, which a player earns once in a play session.',
  input: AwardInput,
  payload: CharactersPayload,
  system: chaosEarth,
  allow: { roles: ['GAME_MASTER'], scope: 'AWARD_GEMS' },
  loads: theCharacters,
  async run(context, { characterIds, triggers }) {
    requireNoApprovalNeeded(context);
    gems.awardGems(context.scene, context.characters(characterIds, 'characterIds'), triggers, {
      session: context.dice.seeds.number,
      everyone: await context.everyCharacter({ archivedToo: true }),
    });
    await chargeBudget(context, characterIds.length * triggers.length, 'triggers', 'gems');
  },
});

@Input('A gift.')
class GiftInput extends CharacterInput {
  @Required(id, 'Another player’s character.') recipientId!: string;
  @Optional(amount(1), '1 unless given.') amount?: number | null;
  @Optional(line, 'The thanks that go with it.') reason?: string | null;
}

export const giveGems = command({
  name: 'giveGems',
  description:
    'Gives gems to another player, as each must once in a play session. Those that can only be given go first.',
  input: GiftInput,
  payload: CharactersPayload,
  system: chaosEarth,
  ...asItsPlayer,
  loads(input) {
    const plan = theCharacter(input);
    return { ...plan, targets: [...plan.targets, { kind: 'character', id: input.recipientId, field: 'recipientId' }] };
  },
  run(context, input) {
    gems.giveGems(
      context.scene,
      context.character(input),
      context.find('character', input.recipientId, 'recipientId'),
      {
        amount: input.amount ?? 1,
        reason: input.reason ?? null,
        session: context.dice.seeds.number,
      },
    );
  },
});

@Input('A purchase.')
class SpendInput extends CharacterInput {
  @Required(name, 'The key or name of one of the campaign’s `gemSpends`.') spend!: string;
}

export const spendGems = command({
  name: 'spendGems',
  description: 'Spends gems on something that the game master has defined.',
  input: SpendInput,
  payload: CharacterPayload,
  system: chaosEarth,
  ...asItsPlayer,
  run: (context, input) => gems.spendGems(context.scene, context.character(input), input.spend),
});

@Input('A correction.')
class AdjustmentInput extends CharacterInput {
  @Required(amount(-LIMITS.amount), 'Negative to take gems away.') amount!: number;
  @Optional(flag, 'Of the gems that can only be given.') giftOnly?: boolean | null;
  @Required(line, 'Why; it goes into the ledger.') reason!: string;
}

export const adjustGems = command({
  name: 'adjustGems',
  description: 'Adds or takes away gems for any reason.',
  input: AdjustmentInput,
  payload: CharacterPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: theCharacter,
  async run(context, input) {
    if (input.amount > 0) {
      requireNoApprovalNeeded(context);
      await chargeBudget(context, input.amount, 'amount', 'gems');
    }
    gems.adjustGems(context.scene, context.character(input), { ...input, giftOnly: input.giftOnly ?? false });
  },
});

@Input('A reward.')
class GrantInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'All get the gems or none does.') characterIds!: string[];
  @Required(amount(1), 'For each.') amount!: number;
  @Optional(flag, 'They can only be given away.') giftOnly?: boolean | null;
  @Required(line, 'Why; it goes into the ledgers.') reason!: string;
}

export const grantGems = command({
  name: 'grantGems',
  description: 'Adds the same number of gems to several characters, for any reason.',
  input: GrantInput,
  payload: CharactersPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: theCharacters,
  async run(context, input) {
    requireNoApprovalNeeded(context);
    const characters = context.characters(input.characterIds, 'characterIds');
    await chargeBudget(context, characters.length * input.amount, 'amount', 'gems');
    for (const character of characters)
      gems.adjustGems(context.scene, character, { ...input, giftOnly: input.giftOnly ?? false });
  },
});
