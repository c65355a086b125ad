import { endEncounter } from '../../../../kernel/rules/fights/encounters';
import { passFightTime } from '../../../../kernel/rules/time/passing';
import { CHAOS_EARTH_TIME, recover } from '../character/recovery';
import { type Attack, blankRound } from './fight';
import { costOf, isInMelee, type Melee, type Participant } from './melee';
import { obstacleTo } from './plan';

/** A mode that so many actions, or the shots that are left, cannot pay for becomes a single shot. */
function within({ settings }: Melee, { character: { sheet } }: Participant, attack: Attack, actions: number): Attack {
  const fits = costOf(attack, sheet, settings) <= actions && !obstacleTo(attack, sheet, settings);
  return fits || attack.kind !== 'SHOOT' ? { ...attack } : { ...attack, mode: 'SINGLE', offHand: null, location: null };
}

/** One more action. It goes before an attack that lateness cost, which a waiver can still give back. */
function grantExtraAttack(melee: Melee, actor: Participant, attack: Attack): void {
  const { fighter, character } = actor;
  const waivable = fighter.late && !fighter.waived;
  fighter.actionsLeft++;
  fighter.plan = [within(melee, actor, attack, fighter.actionsLeft), ...(waivable ? fighter.plan : [])];
  fighter.paid = 0;
  if (!waivable) fighter.repeats = null;
  melee.scene.emit({ type: 'EXTRA_ATTACK_EARNED', actor: character.id });
}

/** After a waiver during the extra attacks: those yet to come are as good as the actions that are left can make them. */
export function refitExtraAttacks(melee: Melee, actor: Participant): void {
  const { fighter, character } = actor;
  const { repeats, paid } = fighter;
  if (!repeats) return;
  let actions = fighter.actionsLeft + paid;
  fighter.plan = fighter.plan.map((planned, index) => {
    const attack = index === 0 && paid > 0 ? planned : within(melee, actor, repeats, actions);
    actions -= costOf(attack, character.sheet, melee.settings);
    return attack;
  });
  fighter.repeats = null;
}

/** After anything that resolves: on to the extra attacks, the end of the melee, or the end of the fight. */
export function settle(melee: Melee): void {
  const { fight, participants } = melee;
  if (fight.hits.length > 0) return;
  const goesOn = () => melee.isContested && participants.some((each) => melee.nextActionOf(each));
  if (goesOn()) return;
  if (melee.isContested && !fight.extraAttacks) {
    fight.extraAttacks = true;
    const lastPass = Math.max(...fight.fighters.map(({ nextPass }) => nextPass));
    for (const each of participants.filter(isInMelee)) {
      each.fighter.nextPass = lastPass;
      if (each.fighter.repeats) grantExtraAttack(melee, each, each.fighter.repeats);
    }
  }
  if (goesOn()) return;
  endMelee(melee);
  endIfDecided(melee);
}

/** A melee in which anything could be done takes its whole time. */
export function endMelee(melee: Melee): void {
  const { fight, scene, encounter, settings } = melee;
  const seconds = fight.phase === 'RESOLVING' ? settings.figures.meleeSeconds : 0;
  Object.assign(fight, { phase: 'POSITIONING', extraAttacks: false, timer: null });
  for (const fighter of fight.fighters) Object.assign(fighter, blankRound());
  if (seconds === 0) return;
  melee.announce({ type: 'MELEE_ENDED', melee: fight.melee });
  // Once the encounter has ended they are bystanders, whom the campaign's clock takes along.
  if (!encounter.ended) for (const { character } of melee.participants) recover(scene, character, seconds);
  passFightTime(scene, CHAOS_EARTH_TIME, encounter, seconds);
}

export function endIfDecided({ scene, encounter, sides }: Melee): void {
  if (sides.length < 2) endEncounter(scene, encounter, sides[0] ?? null);
}
