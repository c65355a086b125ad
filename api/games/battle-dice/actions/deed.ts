import { type ActionDefinition, combatantAction } from '../../../kernel/graphql/declare/action';
import type { Ask } from '../../../kernel/graphql/declare/questions';
import { decodeId } from '../../../kernel/identity/ids';
import { oddsIn } from '../../../kernel/pipeline/odds';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import { readsSheet } from '../../../kernel/rules/secrets/sight';
import { counted, percent, spoken } from '../../../kernel/rules/text/wording';
import { stepsOf } from '../commands/action-input';
import { preemptBattleDiceAction, takeBattleDiceAction } from '../commands/turns';
import { planOf } from '../rules/combat/acting';
import { feetBetween, type Participant } from '../rules/combat/context';
import type { Action } from '../rules/combat/fight';
import { chanceToHit } from '../rules/combat/odds';
import { rangeOf } from '../rules/combat/routes';
import { castingTier } from '../rules/skills/magic';
import { battleDice } from '../rules/system';
import type { BattleDiceActionInput } from '../types/action-input';
import { quoteCheck } from './checks';
import { at, fighterIn, type Fighting, itsIds, priceIn } from './fighter';
import type { Verbs } from './questions';

interface Deed {
  key: string;
  label: string;
  group: string;
  warning?: string;
  rolls?: ActionDefinition['rolls'];
  verbs: Verbs;
  /** Whether the combatant has the means. */
  offered?: (situation: Fighting) => boolean;
  /** `onTurn` is false for a pre-emption, which is never more than one thing. */
  action: (situation: Fighting, ask: Ask, onTurn: boolean) => BattleDiceActionInput;
}

/** The three occasions on which action points buy an action. */
export type Occasions = Record<'onTurn' | 'preempting' | 'instead', ActionDefinition>;

async function prospectOf(
  situation: Fighting,
  actor: Participant,
  action: Action,
  view: CampaignView,
): Promise<string | null> {
  const { combat } = fighterIn(situation);
  if (action.kind === 'FLEE') return `${rangeOf(combat, actor)} ft, and away next turn unless a foe catches up`;
  if (action.kind === 'MOVE' || action.kind === 'FLY')
    return action.to && `${feetBetween(actor.fighter.position, action.to)} ft`;
  if (action.kind === 'PULL_OUT') return quoteCheck(situation, { skill: 'piloting', tier: 'MEDIUM' }, view);
  if (action.kind === 'SUSTAIN' && action.sweep.length !== 1)
    return action.blindToward ? 'hits friends too' : counted(action.sweep.length, 'target');
  if (action.kind === 'AREA') return 'hits friends too';
  const spell = action.kind === 'CAST' && actor.sheet.spells.find(({ key }) => key === action.spell);
  if (spell)
    return quoteCheck(situation, { attribute: 'will', tier: castingTier(spell, actor.fighter.round.casts) }, view);
  const aimedAt = action.kind === 'SUSTAIN' ? action.sweep[0] : action.kind === 'ATTACK' ? action : undefined;
  if (!aimedAt) return null;
  const target = combat.get(aimedAt.target);
  const chance = await oddsIn(view, battleDice, [situation.characterId], () =>
    chanceToHit(combat, actor, target, action),
  );
  if (chance === null) return null;
  const known = readsSheet(situation.scene.sight, target.character.id);
  return `${percent(chance)} to hit ${known ? 'at best' : 'an average person who takes it'}${action.kind === 'ATTACK' && !action.bid ? ', before the bid' : ''}`;
}

const quoting =
  (least: number) =>
  async (situation: Fighting, input: { action?: BattleDiceActionInput | null }, view: CampaignView) => {
    if (!input.action) return null;
    const { combat, actor } = fighterIn(situation);
    const local = (kind: string) => (id: string) => decodeId(kind, id)?.local ?? id;
    const [action, sequel] = stepsOf(input.action, { combatant: local('combatant'), item: local('item') });
    const { cost, reserve = 0, speed, arrival } = planOf(combat, actor, action);
    const arrived = arrival?.() ?? actor;
    const next = sequel && planOf(combat, arrived, sequel);
    return [
      priceIn(situation, Math.max(least, cost) + reserve + (next?.cost ?? 0) + (next?.reserve ?? 0)),
      `${spoken(speed)} speed`,
      await prospectOf(situation, actor, action, view),
      sequel && (await prospectOf(situation, arrived, sequel, view)),
    ]
      .filter(Boolean)
      .join(', ');
  };

const waitsOnWatchers = ({ encounter, combatant }: Fighting): boolean => {
  const top = encounter.fight.frames.at(-1);
  return top?.kind === 'OPENING' && top.actor === combatant.id;
};

export function deed({ key, label, group, warning, rolls, verbs, offered = () => true, action }: Deed): Occasions {
  const asking = (onTurn: boolean) => (situation: Fighting, ask: Ask) => ({
    ...itsIds(situation),
    action: action(situation, ask, onTurn),
  });
  const [first, ...others] = verbs;
  const prefixed = (word: string): Verbs => [`${word} ${first}`, ...others.map((verb) => `${word} ${verb}`)];
  return {
    onTurn: combatantAction({
      key,
      label,
      group,
      warning,
      rolls,
      verbs,
      decides: true,
      command: takeBattleDiceAction,
      offered: (situation) => at('TURN')(situation) && offered(situation),
      input: asking(true),
      quote: quoting(0),
    }),
    preempting: combatantAction({
      key: `preempt-${key}`,
      label: `Pre-empt: ${label.toLowerCase()}`,
      group: 'Pre-empting',
      warning,
      rolls,
      verbs: prefixed('preempt'),
      decides: true,
      command: preemptBattleDiceAction,
      offered: (situation) => at('WATCH', 'ANSWER')(situation) && offered(situation),
      input: asking(false),
      quote: quoting(1),
    }),
    instead: combatantAction({
      key: `instead-${key}`,
      label: `Instead: ${label.toLowerCase()}`,
      group: 'Changing your mind',
      warning,
      rolls,
      verbs: prefixed('instead'),
      command: takeBattleDiceAction,
      offered: (situation) => waitsOnWatchers(situation) && offered(situation),
      input: asking(true),
      quote: quoting(1),
    }),
  };
}
