import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import { CharacterInput } from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { asItsPlayer } from '../../../kernel/pipeline/characters';
import { addEffect, dismissEffect } from '../rules/effects/by-hand';
import type { Figure, Hazard, Status } from '../rules/effects/workings';
import { bamf } from '../rules/system';
import { BamfEffectStatus, BamfFigure, BamfHazard } from '../types/automation/enums';
import { FEW } from '../types/automation/step-inputs';
import { asGameMaster } from './characters';

@Input('A change to a figure.')
class BamfEffectModifierInput {
  @Required(plain(BamfFigure), 'What changes.') figure!: Figure;
  @Optional(name, 'Which score, for the two figures that are one’s.') score?: string | null;
  @Required(whole(-1000, 1000), 'By how much.') amount!: number;
}

@Input('A state to put on a sheet.')
class NewEffectInput extends CharacterInput {
  @Required(name, 'What it is, such as "Poisoned".') name!: string;
  @Optional(name, 'More about it.') detail?: string | null;
  @Optional(whole(1, 2 ** 31 - 1), 'Without it, the effect lasts until it is ended.') seconds?: number | null;
  @Optional(whole(0, 1000), 'Added to soak.') soak?: number | null;
  @Optional(whole(-10, 10), 'Added to evasion.') evasion?: number | null;
  @Optional(whole(-100, 100), 'Added to combat speed.') combatSpeed?: number | null;
  @Optional(whole(-100, 100), 'Added to every percentile roll that is wanted low.') rollPenalty?: number | null;
  @Optional(flag, 'Keeps the character from acting and evading.') helpless?: boolean | null;
  @Optional(listOf(nested(BamfEffectModifierInput), FEW), 'Changes to any figures.') modifiers?:
    BamfEffectModifierInput[] | null;
  @Optional(listOf(plain(BamfEffectStatus), FEW), 'Those that it gives.') statuses?: Status[] | null;
  @Optional(plain(BamfHazard), 'One who is safe from this gets no effect.') hazard?: Hazard | null;
}

export const addBamfEffect = command({
  name: 'addBamfEffect',
  description: 'Puts any timed or lasting state on a sheet.',
  input: NewEffectInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    addEffect(context.scene, context.character(input), input);
  },
});

@Input('An effect on a sheet.')
class EffectInput extends CharacterInput {
  @Required(id, 'The effect.') effectId!: string;
}

export const endBamfEffect = command({
  name: 'endBamfEffect',
  description: 'Ends an effect. A player may end only those of the character’s own abilities.',
  input: EffectInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    dismissEffect(context.scene, context.character(input), context.localId('effect', input.effectId, 'effectId'));
  },
});
