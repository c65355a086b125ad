import { combatantAction } from '../../../kernel/graphql/declare/action';
import { FLEEING, SURRENDERING } from '../../../kernel/graphql/declare/withdrawal';
import { counted } from '../../../kernel/rules/text/wording';
import { replanChaosEarthActions } from '../commands/plans';
import { surrenderChaosEarthCombatant, takeChaosEarthAction } from '../commands/turns';
import { type Action, isAttack } from '../rules/melee/fight';
import { costOf, isStanding } from '../rules/melee/melee';
import { obstacleTo } from '../rules/melee/plan';
import { ROWS } from '../rules/shots/table';
import { knownTarget, planAfterPassing } from '../rules/tactics/choose';
import {
  askGem,
  askLocation,
  chanceText,
  type Fighting,
  orReroll,
  placeOf,
  stepInput,
  targetsOf,
  whoIn,
} from './fighting';
import { gunsIn, modeChoice, UNARMED, weaponsIn } from './weapons';

/** The step of its plan that a combatant is awaited for. */
function stepOf(situation: Fighting): Action | undefined {
  const { lineup, actor } = placeOf(situation);
  return lineup.fight.phase === 'RESOLVING' && lineup.fight.hits.length === 0 ? lineup.nextActionOf(actor) : undefined;
}

function quote(situation: Fighting, { rerollWithGem }: { rerollWithGem?: boolean | null }): string | null {
  const step = stepOf(situation);
  if (!step) return null;
  const { lineup, actor } = placeOf(situation);
  const { sheet } = actor.character;
  const obstacle = obstacleTo(step, sheet, lineup.settings);
  if (obstacle) return `It will come to nothing. ${obstacle}`;
  const needed = costOf(step, sheet, lineup.settings);
  const paid = step === actor.fighter.plan[0] ? actor.fighter.paid : 0;
  const cost = needed > 1 ? `action ${paid + 1} of ${needed}` : '1 action';
  if (step.kind === 'OTHER') return `${cost}: ${step.zone === undefined ? step.description : `to ${step.zone}`}`;
  if (!isAttack(step)) return cost;
  const gun = gunsIn(situation).find(({ id }) => id === step.weapon);
  const shots = gun ? `, ${counted(gun.loaded, 'shot')} in the gun` : '';
  return orReroll(`${cost}, ${chanceText(situation, [step])}${shots}`, rerollWithGem);
}

const inTurn = { group: 'Acting', decides: true };
const asPlanned = { ...inTurn, command: takeChaosEarthAction, quote };

export const attack = combatantAction({
  key: 'attack',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Attack as planned',
  verbs: ['attack', 'shoot', 'fire', 'strike', 'hit', 'aim', 'act'],
  ...asPlanned,
  offered: (situation) => ['SHOOT', 'STRIKE'].includes(stepOf(situation)?.kind ?? ''),
  input(situation, ask) {
    const step = stepOf(situation);
    if (!step || !isAttack(step)) throw new Error('No attack is planned.');
    const { targets, only } = targetsOf(situation);
    const named = knownTarget(placeOf(situation).lineup, step, situation.scene.sight);
    const usual = targets.find(({ local }) => local === named?.id)?.value ?? only;
    const target = ask.oneOf('target', 'Target', targets, { default: usual, ifNone: 'There is nobody to attack.' });
    // The plan has settled these. They are asked so that a typed line may say them again.
    const weapon = weaponsIn(situation).find(({ id }) => id === step.weapon) ?? UNARMED;
    ask.oneOf('weapon', 'Weapon', [weapon], { word: 'with', default: weapon.value });
    if (step.kind === 'SHOOT') ask.oneOf('mode', 'Shot', [modeChoice(step.mode)], { default: step.mode });
    const called = step.kind === 'SHOOT' && ROWS[step.mode].called;
    const location = called ? askLocation(ask) : null;
    return { ...whoIn(situation), targetId: target.value, location, rerollWithGem: askGem(ask) };
  },
});

export const reload = combatantAction({
  key: 'reload',
  label: 'Reload as planned',
  verbs: ['reload', 'act'],
  ...asPlanned,
  offered: (situation) => stepOf(situation)?.kind === 'RELOAD',
  input(situation, ask) {
    const step = stepOf(situation);
    const gun = weaponsIn(situation).find(({ id }) => step?.kind === 'RELOAD' && id === step.weapon);
    if (gun) ask.oneOf('gun', 'Gun', [gun], { default: gun.value });
    return whoIn(situation);
  },
});

export const move = combatantAction({
  key: 'move',
  label: 'Do as planned',
  verbs: ['act', 'move'],
  ...asPlanned,
  offered: (situation) => stepOf(situation)?.kind === 'OTHER',
  input: whoIn,
});

export const flee = combatantAction({
  key: 'flee-as-planned',
  label: 'Flee as planned',
  verbs: [...FLEEING.verbs, 'act'],
  ...asPlanned,
  offered: (situation) => stepOf(situation)?.kind === 'FLEE',
  input: whoIn,
});

export const surrender = combatantAction({
  ...SURRENDERING,
  command: surrenderChaosEarthCombatant,
  offered: (situation) => isStanding(placeOf(situation).actor),
  input: whoIn,
});

function restOf(situation: Fighting): Action[] {
  const { lineup, actor } = placeOf(situation);
  return planAfterPassing(lineup, actor, situation.scene.sight);
}

export const pass = combatantAction({
  key: 'pass',
  label: 'Skip this step',
  verbs: ['pass', 'skip'],
  ...inTurn,
  command: replanChaosEarthActions,
  offered: (situation) => stepOf(situation) !== undefined,
  input: (situation) => ({ ...whoIn(situation), actions: restOf(situation).map((step) => stepInput(situation, step)) }),
  quote: (situation, { actions }) =>
    `1 action${placeOf(situation).actor.fighter.repeats ? ' and the extra attack' : ''}, leaving ${counted(actions.length, 'step')}`,
});
