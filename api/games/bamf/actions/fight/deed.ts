import { type ActionDefinition, type AsCombatant, combatantAction } from '../../../../kernel/graphql/declare/action';
import type { Ask } from '../../../../kernel/graphql/declare/questions';
import { CampaignView } from '../../../../kernel/reading/campaign-view';
import { declareBamfAction, snapBamfAction } from '../../commands/combat/actions';
import { isAble } from '../../rules/combat/participant';
import type { Bamf } from '../../rules/types';
import { BamfActionInput } from '../../types/combat/action-input';
import { fieldOf, idsOf } from './field';
import { quoteDeed } from './quote';

/** Something that a combatant can do with a turn. */
export interface TurnDeed {
  key: string;
  label: string;
  warning?: string;
  rolls?: ActionDefinition['rolls'];
  verbs: readonly [string, ...string[]];
  group?: string;
  offered?: (situation: AsCombatant<Bamf>) => boolean;
  /** When it is offered as a snap action: to one who holds, to anyone who has no turn, or even in place of a turn. */
  snaps: 'HOLDING' | 'OUT_OF_TURN' | 'ALWAYS';
  parts: (situation: AsCombatant<Bamf>, ask: Ask, snap: boolean) => BamfActionInput;
}

function maySnap(situation: AsCombatant<Bamf>, { snaps }: TurnDeed): boolean {
  const { actor } = fieldOf(situation);
  const { turn, owesInitiative, reacting } = actor.fighter;
  if (turn.phase === 'ACTING' || !isAble(actor)) return false;
  if (turn.phase === 'HOLDING' || snaps === 'ALWAYS') return true;
  // "Snap Actions": one who has aborted chooses between that and a roll of initiative.
  return snaps === 'OUT_OF_TURN' && (!situation.awaited || reacting === true || owesInitiative === 'ALWAYS');
}

function isHolding(situation: AsCombatant<Bamf>): boolean {
  const { actor } = fieldOf(situation);
  return !situation.awaited && actor.fighter.turn.phase === 'HOLDING' && isAble(actor);
}

type PlainDeed = Omit<TurnDeed, 'snaps'>;

const declaring = ({ parts }: PlainDeed, snap: boolean) => ({
  command: snap ? snapBamfAction : declareBamfAction,
  input: (situation: AsCombatant<Bamf>, ask: Ask) => ({
    ...idsOf(situation),
    action: parts(situation, ask, snap),
    overrule: situation.scene.sight.gameMaster && ask.flag('overrule', 'Against the rules', ['overrule']),
    pauseToReact: true,
  }),
  quote: (situation: AsCombatant<Bamf>, { action }: { action: BamfActionInput }, view: CampaignView) =>
    quoteDeed(situation, action, snap, view),
});

/** One who is awaited only to react has no turn, but may stop holding. */
function atTurn(deed: PlainDeed, endsHolding: boolean) {
  const { key, label, verbs, warning, rolls, group = 'Turn', offered = () => true } = deed;
  return combatantAction({
    key,
    label,
    group,
    warning,
    rolls,
    verbs,
    decides: true,
    offered(situation) {
      const { reacting, turn } = fieldOf(situation).actor.fighter;
      return (!reacting || (endsHolding && turn.phase === 'HOLDING')) && offered(situation);
    },
    ...declaring(deed, false),
  });
}

/** For what is no way to stop holding, and no snap action. */
export const onlyAtTurn = (deed: PlainDeed) => ({ turn: atTurn(deed, false) });

/** The actions that do a deed: at the combatant's turn, while holding, and as a snap action. */
export function timingsOf(deed: TurnDeed) {
  const { key, label, verbs, warning, rolls, offered = () => true } = deed;
  const [verb, ...synonyms] = verbs;
  return {
    turn: atTurn(deed, true),
    held: combatantAction({
      key: `held-${key}`,
      label,
      group: 'Stop holding',
      warning,
      rolls,
      verbs,
      offered: (situation) => isHolding(situation) && offered(situation),
      ...declaring(deed, false),
    }),
    snap: combatantAction({
      key: `snap-${key}`,
      label: `Snap action: ${label.toLowerCase()}`,
      group: 'Reactions',
      warning,
      rolls,
      verbs: [`snap ${verb}`, ...synonyms.map((each) => `snap ${each}`)],
      decides: 'IF_AWAITED',
      offered: (situation) => maySnap(situation, deed) && offered(situation),
      ...declaring(deed, true),
    }),
  };
}
