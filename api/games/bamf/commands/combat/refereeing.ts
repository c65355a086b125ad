import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import { EncounterInput, type EnteredRollInput, EnteredRolls } from '../../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../../kernel/graphql/types/payloads';
import { tidyIfEnded } from '../../../../kernel/pipeline/encounters';
import type { Cover } from '../../rules/combat/circumstances';
import { setCircumstances, updateFighter, withdrawSide } from '../../rules/combat/refereeing';
import type { Steps } from '../../rules/combat/step';
import { BamfCover, BamfWithdrawal } from '../../types/combat/enums';
import { BamfCircumstancesInput, CombatantInput, position, PositionInput } from '../../types/combat/inputs';
import { arenaOf, asReferee, pointOf } from './combatants';

type Withdrawal = Steps['WITHDRAW']['how'];

@Input('What the game master says of one combatant. What is left out stays, and null clears.')
class BamfSituationInput {
  @Optional(plain(BamfCover), 'Against every shot.') cover?: Cover | null;
  @Optional(whole(0, 6), 'Layers against a blast, for a category each.') softCover?: number | null;
  @Optional(whole(0, 2), 'Layers against a blast, for three categories each.') hardCover?: number | null;
  @Optional(flag, 'It cannot move off without a way to escape, nor throw.') surrounded?: boolean | null;
  @Optional(flag, 'It has no evasion or defense, and hits two categories lower.') blinded?: boolean | null;
  @Optional(flag, 'It has no evasion or defense until it is attacked or acts.') unaware?: boolean | null;
  @Optional(flag, 'It has no evasion, and takes two segments to get up before it moves or strikes.') prone?:
    boolean | null;
}

@Input('Changes to a combatant.')
class UpdateInput extends CombatantInput {
  @Omissible(name, 'The side that it fights on.') side?: string;
  @Optional(position, 'Where it is; a move that is under way is broken off.') position?: PositionInput | null;
  @Omissible(amount(0), 'When it next decides; or, if it is acting, when its next step falls, with the rest following.')
  nextSegment?: number;
  @Optional(plain(BamfWithdrawal), 'Takes it out of the fight; null brings it back.')
  withdrawn?: Withdrawal | null;
  @Optional(id, 'The combatant who grips it; null frees it from any hold.') heldById?: string | null;
  @Omissible(nested(BamfSituationInput), 'Its cover and conditions.') situation?: BamfSituationInput;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const updateBamfCombatant = command({
  name: 'updateBamfCombatant',
  description: 'Moves, reschedules or sets the conditions of a combatant.',
  input: UpdateInput,
  payload: EncounterPayload,
  ...asReferee,
  run(context, input) {
    const { combat, combatant } = arenaOf(context, input);
    const { side, position, nextSegment, withdrawn, heldById, situation } = input;
    updateFighter(combat, combatant(input.combatantId, 'combatantId'), {
      side,
      position: position && pointOf(position),
      nextSegment,
      withdrawn,
      heldBy: typeof heldById === 'string' ? combatant(heldById, 'heldById') : heldById,
      situation,
    });
  },
});

@Input('How things stand between two combatants.')
class PairInput extends CombatantInput {
  @Required(id, 'The combatant that it would attack.') targetId!: string;
  @Required(nested(BamfCircumstancesInput), 'What is left out stays, and null clears.')
  circumstances!: BamfCircumstancesInput;
}

export const setBamfCircumstances = command({
  name: 'setBamfCircumstances',
  description: 'Names the range, cover, conditions and facing of one combatant’s attacks on another, until changed.',
  input: PairInput,
  payload: EncounterPayload,
  ...asReferee,
  run(context, input) {
    const { combat, combatant } = arenaOf(context, input);
    setCircumstances(
      combat,
      combatant(input.combatantId, 'combatantId'),
      combatant(input.targetId, 'targetId'),
      input.circumstances,
    );
  },
});

@Input('A side that gives up.')
class WithdrawalInput extends EncounterInput {
  @Required(name, 'The side.') side!: string;
  @Required(plain(BamfWithdrawal), 'How.') how!: Withdrawal;
}

export const withdrawBamfSide = command({
  name: 'withdrawBamfSide',
  description: 'Lets a whole side surrender or flee. If one side is left, the fight ends.',
  input: WithdrawalInput,
  payload: EncounterPayload,
  ...asReferee,
  run(context, input) {
    const { combat } = arenaOf(context, input);
    withdrawSide(combat, input.side, input.how);
    tidyIfEnded(context, combat.encounter);
  },
});
