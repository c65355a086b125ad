import { clearDeadline, isDeadlineAhead, setDeadline } from '../../../../kernel/rules/fights/deadline';
import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { holdRolls, releaseRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { advance, deciding, requireNotPast } from '../combat/clock';
import type { CombatContext } from '../combat/context';
import { commit } from '../combat/declaration';
import type { Participant } from '../combat/participant';
import { holders } from './pilot';
import { choose } from './tactics';

/** How many decisions in a row orders may make before a person has a hand in the fight again. */
const MOST_UNATTENDED = 500;

/** Orders see what their combatant does, not what the member who runs the clock does; and they take none of that member's dice. */
function followOrders(combat: CombatContext, actor: Participant): boolean {
  const { scene } = combat;
  return scene.asGameMaster(() => {
    const choice = choose(combat, actor, actor.fighter.orders?.list ?? []);
    if (!choice) return false;
    const entered = holdRolls(scene);
    combat.tell(actor, { type: 'ORDERS_FOLLOWED' });
    commit(choice.plan, choice.action);
    releaseRolls(scene, entered);
    return true;
  });
}

interface Run {
  until?: number;
  /** The deadline has passed, so all who are awaited follow their orders. */
  late?: boolean;
}

/** Runs the clock, and follows orders, until a person must decide. Then it sets their deadline, if the fight has one. */
export function runOn(combat: CombatContext, { until = Infinity, late = false }: Run = {}): void {
  const { encounter, fight, scene } = combat;
  requireRunning(encounter);
  requireNotPast(combat, until, 'untilSegment');
  let unattended = late ? (fight.unattended ?? 0) : 0;
  let fresh = false;
  function follows(actor: Participant): boolean {
    const followed = unattended < MOST_UNATTENDED && followOrders(combat, actor);
    if (followed) unattended++;
    return followed;
  }

  for (let silent = late; ; silent = false) {
    const before = unattended;
    const due = silent ? [...new Set([...deciding(combat), ...holders(combat)])] : deciding(combat);
    const waiting = due.filter((each) => !((silent || each.fighter.orders?.atOnce) && follows(each)));
    const isStuck = () => deciding(combat).some((each) => waiting.includes(each));
    const stuck = isStuck();
    // Whoever holds is waiting for just such a declaration, and gets the chance to answer it.
    if (!stuck && unattended > before && holders(combat).length > 0) {
      fresh = true;
      break;
    }
    if (stuck && fresh) break;
    // The clock stays where it is while someone is awaited, but this settles what a game master has changed.
    const awaited = advance(combat, until);
    if (encounter.ended) return;
    if (stuck && isStuck()) break;
    // With nobody awaited and nothing due, as when all are helpless for good, one deadline would only bring the next.
    fresh ||= awaited.length > 0 || combat.segment === until;
    if (awaited.length === 0 || combat.segment === until) break;
  }

  const spent = unattended >= MOST_UNATTENDED;
  if (spent)
    scene.emit({ type: 'ORDERS_SUSPENDED', decisions: unattended, secrets: [{ kind: 'record', id: encounter.id }] });
  if (fight.patience === undefined) return;
  fight.unattended = unattended;
  if (spent) clearDeadline(encounter);
  else if (fresh || (!late && !isDeadlineAhead(scene, encounter))) setDeadline(scene, encounter, fight.patience * 1000);
}

/** `seconds` for each decision, or null to wait for good. */
export function setDecisionTime(combat: CombatContext, seconds: number | null): void {
  const { encounter, fight, scene } = combat;
  requireRunning(encounter);
  clearDeadline(encounter);
  delete fight.unattended;
  if (seconds === null) delete fight.patience;
  else fight.patience = seconds;
  scene.emit({ type: 'DECISION_TIME_SET', seconds, secrets: [{ kind: 'record', id: encounter.id }] });
}
