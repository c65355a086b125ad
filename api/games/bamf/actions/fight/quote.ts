import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import { capitalized } from '../../../../kernel/graphql/declare/questions';
import { decodeId } from '../../../../kernel/identity/ids';
import { oddsIn } from '../../../../kernel/pipeline/odds';
import { CampaignView } from '../../../../kernel/reading/campaign-view';
import { Refusal } from '../../../../kernel/rules/refusal';
import { counted, percent } from '../../../../kernel/rules/text/wording';
import { actionOf } from '../../commands/combat/action-input';
import type { Action } from '../../rules/combat/action';
import { waitsFirst } from '../../rules/combat/declaration';
import { Plan } from '../../rules/combat/plan';
import { planAction } from '../../rules/combat/planning';
import { POWER_DAMAGE } from '../../rules/combat/steps/attack';
import { TECHNIQUES } from '../../rules/combat/techniques';
import { oddsOfAttack } from '../../rules/odds/attack';
import { bamf } from '../../rules/system';
import type { Bamf } from '../../rules/types';
import { BamfActionInput } from '../../types/combat/action-input';
import { priceText } from '../ability-use';
import { fieldOf } from './field';

const NAMES = {
  localId: (kind: string, id: string) => decodeId(kind, id)?.local ?? '',
  requireGameMaster: () => undefined,
};

/** Of the first blow, where the odds of an attack that is made now are also those of this one. */
async function chanceText({ characterId, idOf }: AsCombatant<Bamf>, plan: Plan, action: Action, view: CampaignView) {
  const [attack] = action.attacks ?? [];
  const target = plan.combat.find(attack?.target);
  const isCautious = [plan.stance, plan.actor.fighter.stance].some((stance) => stance?.kind === 'CAUTIOUS');
  const isPrepared = [action.move, action.deed, action.reload].some(Boolean);
  if (!attack || !target || attack.technique || isCautious || isPrepared || plan.objections.length > 0) return null;
  const targetId = idOf('character', target.character.id);
  const odds = await oddsIn(view, bamf, [characterId, targetId], (dryRun, character) =>
    oddsOfAttack(dryRun.scene, character, dryRun.character(targetId, 'targetId'), attack),
  );
  return odds && `${percent(odds.hit)} to hit${odds.wound ? '' : ' at best'}`;
}

async function phrasesFor(situation: AsCombatant<Bamf>, input: BamfActionInput, snap: boolean, view: CampaignView) {
  const { combat, actor } = fieldOf(situation);
  const combatant = (id: string, field: string) => combat.known(NAMES.localId('combatant', id), field);
  const action = actionOf({ context: NAMES, combatant }, input);
  const plan = planAction(combat, actor, action, snap);
  const move = plan.steps.find((step) => step.kind === 'MOVE');
  const use = plan.steps.find((step) => step.kind === 'BEGIN_ACTIVATION');
  const ability = plan.sheet.specialAbilities.find(({ key }) => key === use?.ability);
  const blows = action.attacks?.length ?? 0;
  const first = action.attacks?.[0];
  const isChecked = snap && actor.fighter.turn.phase !== 'HOLDING';
  return [
    isChecked && `on a check of ${use ? 'Control' : 'Agility'}`,
    !snap && waitsFirst(plan) && 'after initiative',
    action.struggle && 'a contest of Strength to get free',
    move && `${move.feet} feet`,
    action.attacks && action.reload && 'reloading first',
    blows > 1 && counted(blows, 'attack'),
    first?.technique && TECHNIQUES[first.technique].name,
    first?.power && `${first.power * POWER_DAMAGE} more damage`,
    use && ability && priceText({ ...use, ability }),
    plan.segments > 0 && counted(plan.segments, 'segment'),
    await chanceText(situation, plan, action, view),
  ];
}

export async function quoteDeed(
  situation: AsCombatant<Bamf>,
  input: BamfActionInput,
  snap: boolean,
  view: CampaignView,
): Promise<string | null> {
  try {
    return capitalized((await phrasesFor(situation, input, snap, view)).filter(Boolean).join(', ')) || null;
  } catch (error) {
    // What the caller knows may be too little to plan by.
    if (error instanceof Refusal) return null;
    throw error;
  }
}
