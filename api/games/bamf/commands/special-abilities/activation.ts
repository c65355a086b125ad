import { Int } from 'type-graphql';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { id, listOf, name, plain } from '../../../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { CharacterInput, CharacterRollInput, InSecret } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { asItsPlayer } from '../../../../kernel/pipeline/characters';
import { characterTargets, theCharacter } from '../../../../kernel/pipeline/load-plan';
import type { Difficulty } from '../../rules/skills/difficulty';
import { rollLatent } from '../../rules/special-abilities/activation';
import { breakOff } from '../../rules/special-abilities/concentration';
import { activate } from '../../rules/special-abilities/using';
import { bamf } from '../../rules/system';
import { ABILITY, withUse } from '../../types/ability-use';
import { CheckPayload, KEPT } from '../../types/check-payload';
import { BamfDifficulty } from '../../types/enums';
import { asGameMaster } from '../characters';

export const TargetIds = () =>
  Optional(listOf(id), 'The characters that it is used on. A healing without any is the user’s own.');

@Input('An activation.')
class ActivationInput extends withUse(CharacterRollInput) {
  @TargetIds() targetIds?: string[] | null;
}

@Output('With what was paid.')
class ActivationPayload extends CharacterPayload {
  @Maybe(Int, `What it cost. ${KEPT}`)
  async talSpent(): Promise<number | null | undefined> {
    return (await this.detail('SpecialAbility'))?.talSpent;
  }
}

export const activateSpecialAbility = command({
  name: 'activateSpecialAbility',
  description: 'Pays for a special ability in TAL, and applies what it does.',
  input: ActivationInput,
  payload: ActivationPayload,
  system: bamf,
  ...asItsPlayer,
  loads(input) {
    const plan = theCharacter(input);
    return { ...plan, targets: [...plan.targets, ...characterTargets(input.targetIds ?? [], 'targetIds')] };
  },
  run(context, input) {
    activate(context.scene, context.character(input), {
      ...input,
      targets: context.characters(input.targetIds ?? [], 'targetIds'),
    });
  },
});

export const interruptSpecialAbility = command({
  name: 'interruptSpecialAbility',
  description: 'Breaks off an activation that is under way; half of its cost is lost.',
  input: CharacterInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    breakOff(context.scene, context.character(input));
  },
});

@Input('A roll for a latent ability.')
class LatentInput extends CharacterRollInput {
  @Required(name, ABILITY) specialAbility!: string;
  @Optional(plain(BamfDifficulty), 'AVERAGE unless given.') difficulty?: Difficulty | null;
  @InSecret() secret?: boolean | null;
}

export const checkLatentAbility = command({
  name: 'checkLatentAbility',
  description: 'Rolls whether a latent ability works.',
  input: LatentInput,
  payload: CheckPayload,
  ...asGameMaster,
  run(context, input) {
    rollLatent(context.scene, context.character(input), input.specialAbility, input.difficulty ?? 'AVERAGE');
  },
});
