// The house rules leave all of this to the game master, so these are rulings.
import type { Withdrawal } from '../../../../kernel/rules/tactics/tactics';
import { requireCan } from '../character/readiness';
import { landUndefended } from './defense';
import type { Melee, Participant } from './melee';
import { endIfDecided, endMelee, settle } from './settling';

export function moveTo({ scene }: Melee, { fighter, character }: Participant, zone: string | null | undefined): void {
  if (zone == null || zone === fighter.zone) return;
  fighter.zone = zone;
  scene.emit({ type: 'COMBATANT_MOVED', actor: character.id, zone });
}

export function withdraw({ scene }: Melee, { fighter, character }: Participant, how: Withdrawal): void {
  fighter.withdrawn = true;
  if (how === 'SURRENDERED') fighter.surrendered = true;
  fighter.plan = [];
  fighter.paid = 0;
  scene.emit({ type: 'COMBATANT_WITHDREW', actor: character.id, how });
}

/** At any moment, and for no action. A hit that was already made lands. */
export function surrender(melee: Melee, actor: Participant): void {
  requireCan(melee.scene, actor, 'ACT', 'combatantId');
  withdraw(melee, actor, 'SURRENDERED');
  if (melee.fight.phase === 'RESOLVING') {
    landUndefended(melee);
    settle(melee);
  } else if (!melee.isContested) {
    endMelee(melee);
    endIfDecided(melee);
  }
}
