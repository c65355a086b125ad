import { combatantAction } from '../../../../kernel/graphql/declare/action';
import { constants } from '../../../../kernel/graphql/declare/questions';
import {
  abortBamfAction,
  declineBamfReaction,
  directSpiritSword,
  setBamfPauses,
  switchBamfTarget,
  useLightningStrike,
} from '../../commands/combat/actions';
import { tal } from '../../rules/character/vitals';
import { stepsOf } from '../../rules/combat/fight';
import { isAble, isStanding } from '../../rules/combat/participant';
import { none, ownEffects } from '../choices';
import { askBlow } from './attacking';
import { askTarget, confirmTargets, fieldOf, idsOf } from './field';

const reaction = { group: 'Reactions', decides: 'IF_AWAITED' } as const;

export const carryOn = combatantAction({
  key: 'carry-on',
  label: 'Carry on',
  ...reaction,
  verbs: ['carry on', 'continue', 'pass'],
  command: declineBamfReaction,
  offered: (situation) => situation.awaited && fieldOf(situation).actor.fighter.reacting === true,
  input: idsOf,
});

const PAUSES = constants(['AT_EVERY_DEED', 'AT_EVERY_SEGMENT', 'WHEN_IT_PAYS', 'NEVER'] as const);

export const setPauses = combatantAction({
  key: 'set-pauses',
  label: 'Say when to stop for reactions',
  group: reaction.group,
  verbs: ['pause'],
  command: setBamfPauses,
  offered: (situation) => isStanding(fieldOf(situation).actor),
  input(situation, ask) {
    const { value } = ask.oneOf('when', 'When', [...PAUSES, none('As usual')]);
    return { ...idsOf(situation), pauses: value === 'none' ? null : value };
  },
});

export const abortAction = combatantAction({
  key: 'abort',
  label: 'Abort the action',
  ...reaction,
  verbs: ['abort', 'cancel'],
  command: abortBamfAction,
  offered: (situation) => fieldOf(situation).actor.fighter.turn.phase === 'ACTING',
  input: idsOf,
});

export const turnOnAnother = combatantAction({
  key: 'switch-target',
  label: 'Switch target',
  ...reaction,
  verbs: ['switch', 'switch target'],
  command: switchBamfTarget,
  offered: (situation) => stepsOf(fieldOf(situation).actor.fighter).filter(({ kind }) => kind === 'ATTACK').length > 1,
  input(situation, ask) {
    const target = askTarget(situation, ask, 'to');
    confirmTargets(ask, [target]);
    return { ...idsOf(situation), targetId: target.value };
  },
  quote: () => 'Costs an attack',
});

export const lightningAttack = combatantAction({
  key: 'lightning-strike',
  label: 'Lightning Strike',
  ...reaction,
  verbs: ['lightning strike', 'use lightning strike', 'cast lightning strike'],
  command: useLightningStrike,
  offered: (situation) =>
    situation.scene.campaign.settings.specialAbilities &&
    tal(fieldOf(situation).actor.character.sheet) !== null &&
    isAble(fieldOf(situation).actor),
  input(situation, ask) {
    const { target, blow } = askBlow(situation, ask);
    confirmTargets(ask, [target]);
    return { ...idsOf(situation), attack: blow };
  },
});

export const directSwords = combatantAction({
  key: 'direct-sword',
  label: 'Direct the spirit sword',
  ...reaction,
  verbs: ['direct sword', 'direct'],
  command: directSpiritSword,
  offered: (situation) => ownEffects(situation).some(({ does }) => does.pulse?.aim),
  input(situation, ask) {
    if (ask.flag('hover', 'To hover', ['hover'])) return idsOf(situation);
    const target = askTarget(situation, ask, 'at');
    confirmTargets(ask, [target]);
    return { ...idsOf(situation), targetId: target.value };
  },
});
