import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, id, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { type EnteredRollInput, EnteredRolls } from '../../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../../kernel/graphql/types/payloads';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { bindEnteredRolls } from '../../../../kernel/pipeline/encounters';
import { declare } from '../../rules/combat/declaration';
import type { Pauses } from '../../rules/combat/fight';
import type { Participant } from '../../rules/combat/participant';
import { carryOn, payAttention, setPauses } from '../../rules/combat/pauses';
import { abort, snap, switchTarget } from '../../rules/combat/reactions';
import { directSword, strikeLikeLightning } from '../../rules/combat/zero-phase';
import type { Bamf } from '../../rules/types';
import { BamfActionInput, BamfAttackInput } from '../../types/combat/action-input';
import { BamfPauses } from '../../types/combat/enums';
import { CombatantInput } from '../../types/combat/inputs';
import { actionOf, attackOf } from './action-input';
import { type Arena, arenaOf, asItsFighter } from './combatants';

const byCombatant = <Given extends CombatantInput>(act: (arena: Arena, actor: Participant, input: Given) => void) => ({
  ...asItsFighter,
  run(context: CommandContext<Bamf>, input: Given) {
    const arena = arenaOf(context, input);
    const actor = arena.combatant(input.combatantId, 'combatantId');
    bindEnteredRolls(context, actor.character.id);
    act(arena, actor, input);
  },
});

const KEPT_ROLLS =
  'Dice thrown at the table, kept until the action resolves. The combatant’s own DEFENSE rolls stay with its stance.';

@Input('A combatant’s action.')
class DeclarationInput extends CombatantInput {
  @Required(nested(BamfActionInput), 'What they do.') action!: BamfActionInput;
  @Optional(flag, 'From a game master: allows what only the rules forbid, and says so in the journal.') overrule?:
    boolean | null;
  @Optional(flag, 'Until their next declaration, the fight awaits them when a reaction would pay, or while they hold.')
  pauseToReact?: boolean | null;
  @EnteredRolls(KEPT_ROLLS) rolls?: EnteredRollInput[] | null;
}

const acting = (rule: typeof declare) =>
  byCombatant((arena, actor, { action, overrule, pauseToReact }: DeclarationInput) => {
    if (overrule) arena.context.requireGameMaster('overrule', 'set a rule aside');
    rule(arena.combat, actor, actionOf(arena, action), overrule ?? false);
    payAttention(actor, pauseToReact ?? false);
  });

export const declareBamfAction = command({
  name: 'declareBamfAction',
  description: 'Schedules an action and leaves the clock where it is, so that others can still react.',
  input: DeclarationInput,
  payload: EncounterPayload,
  ...acting(declare),
});

export const snapBamfAction = command({
  name: 'snapBamfAction',
  description:
    'Begins an action out of turn, on a check of Agility, or of Control for a special ability, which then takes no time and costs a column more. One who holds needs no check.',
  input: DeclarationInput,
  payload: EncounterPayload,
  ...acting(snap),
});

export const abortBamfAction = command({
  name: 'abortBamfAction',
  description:
    'Breaks an action off where it stands. On the next segment the combatant tries a snap action, or declares and rolls initiative first.',
  input: CombatantInput,
  payload: EncounterPayload,
  ...byCombatant(({ combat }, actor) => abort(combat, actor)),
});

export const declineBamfReaction = command({
  name: 'declineBamfReaction',
  description: 'Carries on as before, for a combatant whom the fight has stopped for to react.',
  input: CombatantInput,
  payload: EncounterPayload,
  ...byCombatant(({ combat }, actor) => carryOn(combat, actor)),
});

@Input('A combatant’s pauses.')
class PausesInput extends CombatantInput {
  @Optional(plain(BamfPauses), 'Without it, each declaration’s `pauseToReact` says.') pauses?: Pauses | null;
}

export const setBamfPauses = command({
  name: 'setBamfPauses',
  description:
    'Says how often the fight stops for a combatant to react. Only its player and the game masters read that.',
  input: PausesInput,
  payload: EncounterPayload,
  ...byCombatant(({ combat }, actor, { pauses }: PausesInput) => setPauses(combat, actor, pauses ?? null)),
});

@Input('A change of target.')
class SwitchInput extends CombatantInput {
  @Required(id, 'The combatant to turn on.') targetId!: string;
}

export const switchBamfTarget = command({
  name: 'switchBamfTarget',
  description: 'Gives up the next of an action’s attacks, to turn the rest on another target.',
  input: SwitchInput,
  payload: EncounterPayload,
  ...byCombatant((arena, actor, { targetId }: SwitchInput) =>
    switchTarget(arena.combat, actor, arena.combatant(targetId, 'targetId')),
  ),
});

@Input('An extra attack.')
class LightningInput extends CombatantInput {
  @Required(nested(BamfAttackInput), 'With a weapon that is in hand.') attack!: BamfAttackInput;
  @EnteredRolls('Dice thrown at the table, kept until the attack resolves.') rolls?: EnteredRollInput[] | null;
}

export const useLightningStrike = command({
  name: 'useLightningStrike',
  description:
    'Pays for an extra attack, which lands in half the weapon’s time beside any action. Without the ability it takes a Power check.',
  input: LightningInput,
  payload: EncounterPayload,
  ...byCombatant((arena, actor, { attack }: LightningInput) =>
    strikeLikeLightning(arena.combat, actor, attackOf(arena, attack, 'attack')),
  ),
});

@Input('An order to a spirit sword.')
class SwordInput extends CombatantInput {
  @Optional(id, 'The combatant to attack; without one, it hovers.') targetId?: string | null;
  @Optional(id, 'The effect that is the sword; without it, every sword of the combatant’s.') effectId?: string | null;
}

export const directSpiritSword = command({
  name: 'directSpiritSword',
  description: 'Turns a spirit sword on another target, in no time.',
  input: SwordInput,
  payload: EncounterPayload,
  ...byCombatant(({ context, combat, combatant }, actor, { targetId, effectId }: SwordInput) =>
    directSword(
      combat,
      actor,
      targetId == null ? null : combatant(targetId, 'targetId'),
      effectId == null ? null : context.localId('effect', effectId, 'effectId'),
    ),
  ),
});
