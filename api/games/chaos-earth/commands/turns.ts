import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { id, name, plain } from '../../../kernel/graphql/declare/kinds';
import { type EnteredRollInput, EnteredRolls } from '../../../kernel/graphql/types/inputs';
import { findCombatant } from '../../../kernel/pipeline/encounters';
import { defend } from '../rules/melee/defense';
import type { Defense } from '../rules/melee/fight';
import { surrender } from '../rules/melee/movement';
import { takeAction } from '../rules/melee/turns';
import { ChaosEarthDefense } from '../types/enums';
import { OfCombatantInput, RerollWithGem } from '../types/inputs';
import { combatantCommand } from './melee-command';

@Input('A combatant’s turn.')
class TurnInput extends OfCombatantInput {
  @Optional(
    id,
    'The combatant to attack, if the plan named none or that one has fallen, or for an extra attack. One who is down can be named.',
  )
  targetId?: string | null;
  @Optional(name, 'Of a called shot.') location?: string | null;
  @RerollWithGem() rerollWithGem?: boolean | null;
  @EnteredRolls('Dice thrown at the table. DAMAGE is kept until the defender has answered.') rolls?:
    EnteredRollInput[] | null;
}

export const takeChaosEarthAction = combatantCommand({
  name: 'takeChaosEarthAction',
  description: 'Takes the combatant’s next planned action, on its turn. Adding detail is free.',
  input: TurnInput,
  run(melee, actor, { targetId, location, rerollWithGem }, context) {
    const target = targetId == null ? null : findCombatant(context, melee.encounter, targetId, 'targetId').id;
    takeAction(melee, actor, { target, location, rerollWithGem });
  },
});

@Input('An answer to a hit.')
class AnswerInput extends OfCombatantInput {
  @Required(plain(ChaosEarthDefense), 'Which.') defense!: Defense;
  @RerollWithGem() rerollWithGem?: boolean | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const answerChaosEarthAttack = combatantCommand({
  name: 'answerChaosEarthAttack',
  description: 'Defends against the hit that waits, or takes it. A defense that costs an action uses the next turn.',
  input: AnswerInput,
  run: (melee, defender, { defense, rerollWithGem }) => defend(melee, defender, defense, rerollWithGem),
});

export const surrenderChaosEarthCombatant = combatantCommand({
  name: 'surrenderChaosEarthCombatant',
  description: 'Gives up, at any moment and for no action. A hit that was already made lands.',
  input: OfCombatantInput,
  run: (melee, actor) => surrender(melee, actor),
});
