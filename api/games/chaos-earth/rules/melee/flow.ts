import { encounterOf } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import { knowsIntent } from '../../../../kernel/rules/secrets/sight';
import type { Battlefield } from '../../../../kernel/rules/system';
import type { ChaosCharacter, ChaosEarth, ChaosEncounter, ChaosScene } from '../types';
import { beginMelee, closeDeclarations } from './declarations';
import { defend, freeDefense, landAll, landUndefended } from './defense';
import { isStanding, Lineup, Melee, type Participant } from './melee';
import { endIfDecided, endMelee, settle } from './settling';
import { perform } from './turns';

export function deciding(lineup: Lineup): Participant[] {
  const { phase, hits } = lineup.fight;
  if (lineup.encounter.ended || phase === 'POSITIONING') return [];
  if (phase === 'DECLARING') return lineup.undeclared;
  const next = hits[0] ? lineup.get(hits[0].defender) : lineup.nextUp;
  return next && isStanding(next) ? [next] : [];
}

export const awaiting = (field: Battlefield<ChaosEarth>): string[] =>
  deciding(new Lineup(field)).map(({ fighter }) => fighter.combatant);

/** A game master begins each melee, and closes declarations once all are in. */
export function awaitsGameMaster(lineup: Lineup): boolean {
  const { phase } = lineup.fight;
  return phase === 'POSITIONING' ? lineup.isContested : phase === 'DECLARING' && lineup.undeclared.length === 0;
}

/** Takes the next step as it stands: the melee begins, declarations close, a plan goes ahead, or a hit lands. */
export function advance(melee: Melee): void {
  const { fight, scene } = melee;
  const [next] = fight.phase === 'RESOLVING' ? deciding(melee) : [];
  const open = next
    ? knowsIntent(scene.sight, next.character.id)
    : fight.phase !== 'DECLARING' && !awaitsGameMaster(melee);
  if (!scene.sight.gameMaster && !open) refuse('RULE_VIOLATION', 'encounterId', 'The next step is not yours to take.');
  const [hit] = fight.hits;
  const action = next && melee.nextActionOf(next);
  if (fight.phase === 'POSITIONING' && !melee.isContested) endIfDecided(melee);
  else if (fight.phase === 'POSITIONING') beginMelee(melee);
  else if (fight.phase === 'DECLARING') closeDeclarations(melee);
  else if (next && hit) defend(melee, next, freeDefense(melee, hit));
  else if (next && action) perform(melee, next, action);
  else resume(melee);
}

/** After a change from outside the turns, which may have left nobody to answer a hit, to act, or to fight against. */
export function resume(melee: Melee): void {
  if (melee.fight.phase !== 'RESOLVING') return;
  landUndefended(melee);
  settle(melee);
}

export function resumeAround(scene: ChaosScene, character: ChaosCharacter): void {
  const encounter = encounterOf(scene, character);
  if (encounter) resume(new Melee(scene, encounter));
}

/** However a fight ends, a hit that was made lands, and the melee that was under way has taken its time. */
export function afterFight(scene: ChaosScene, encounter: ChaosEncounter): void {
  const melee = new Melee(scene, encounter);
  landAll(melee);
  endMelee(melee);
}
