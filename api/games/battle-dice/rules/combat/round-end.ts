import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { timeOf } from '../../../../kernel/rules/time/fight-time';
import { passFightTime } from '../../../../kernel/rules/time/passing';
import { TORSO } from '../campaign/catalog';
import { TIME } from '../campaign/time';
import { lockUp, setState } from '../character/items';
import { scoreOf, type Sheet } from '../character/sheet';
import { inflict } from '../damage/inflict';
import { ROUND } from '../scales';
import { checkAttribute } from '../skills/checks';
import type { CombatContext, Participant } from './context';
import { coast, descend } from './falling';
import { newRoundTally, newTurnTally } from './fight';
import { sufferGlare } from './radiation';

/** It comes to all, since nobody stops falling or burning by leaving the fight. */
export function endRound(combat: CombatContext): void {
  for (const each of combat.participants) {
    const { fighter } = each;
    checkJam(combat, each);
    coast(combat, each);
    const levelsDropped = descend(combat, each);
    sufferGlare(combat, each);
    checkStress(combat, each);
    // A run-up does not outlast its round.
    fighter.turn.origin = fighter.position;
    // One who had no turn has stood still, and so dodges by no movement.
    if (!fighter.round.diceRolled) fighter.turn = newTurnTally(fighter.position);
    // A fall comes as the round ends, so it is in the next that its levels can be turned into distance.
    fighter.round = newRoundTally();
    fighter.round.levelsDropped = levelsDropped;
  }
  passRound(combat);
}

export function passRound({ scene, encounter, participants }: CombatContext): void {
  for (const { character } of participants) TIME.live(scene, character, ROUND, timeOf(scene, character));
  passFightTime(scene, TIME, encounter, ROUND);
}

/** "Guns Jamming". A round without firing ends a sustained attack. */
export function checkJam({ scene }: CombatContext, { fighter, sheet, character }: Participant): void {
  const { sustaining } = fighter;
  const item = sheet.items.find(({ id }) => id === sustaining?.weapon);
  fighter.sustaining = null;
  if (sustaining?.shots == null || item?.state !== 'WORKING') return;
  const thrown = scene.roll('MALFUNCTION', 1, 100, { by: character.id });
  const [face, target] = [sum(thrown.faces), Math.round(sustaining.shots / 10)];
  const result = face === 100 ? 'it bursts' : face > target ? 'it holds' : 'it jams';
  scene.emit({
    type: 'JAM_CHECKED',
    actor: character.id,
    weapon: item.gear.name,
    rolls: [explain(thrown, result, { target })],
  });
  if (result === 'it jams') lockUp(scene, character, item, 'JAMMED');
  if (result === 'it bursts') {
    const amount = item.shots;
    item.shots = 0;
    setState(scene, character, item, 'DESTROYED');
    inflict(scene, character, { amount, type: 'PIERCING', part: TORSO });
  }
  if (result !== 'it holds') return;
  item.lockedUp = false;
  fighter.sustaining = { ...sustaining, shots: null };
}

export const actionsWithoutStress = (sheet: Sheet): number => Math.max(2, Math.floor(scoreOf(sheet, 'wit') / 3));

/** "Stress checks". */
function checkStress(combat: CombatContext, actor: Participant): void {
  const { fighter, sheet, character } = actor;
  if (!combat.can(actor, 'STIR') || fighter.round.actions <= actionsWithoutStress(sheet)) return;
  if (
    checkAttribute(combat.scene, character, {
      attribute: 'stability',
      tier: combat.figures.stressTier,
      reason: 'stress',
    }).passed
  )
    return;
  fighter.lostRound = combat.fight.round + 1;
  fighter.actionPoints = 0;
  combat.scene.emit({ type: 'TURN_CHANGED', actor: character.id, deed: 'FORFEITS' });
}
