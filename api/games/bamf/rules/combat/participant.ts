import type { Participant as Listed } from '../../../../kernel/rules/fights/roster';
import { can } from '../character/readiness';
import type { Bamf } from '../types';
import type { Circumstances } from './circumstances';
import type { Fighter } from './fight';

export type Participant = Listed<Bamf>;

export const isStanding = (participant: Participant): boolean => can(participant, 'STAND');

/** One who is helpless still keeps their side in the fight, but can do nothing for it. */
export const isAble = (participant: Participant): boolean => can(participant, 'FIGHT');

/** The more particular word wins: one attack's over the pair's, and the pair's over the target's. */
export function circumstancesOf(attacker: Fighter, target: Fighter, ofAttack?: Circumstances): Circumstances {
  const ofPair = attacker.toward.find((each) => each.target === target.id)?.circumstances;
  const usual: Circumstances = { cover: target.situation.cover ?? 'NONE' };
  return (ofPair ?? ofAttack) ? { ...usual, ...ofPair, ...ofAttack } : usual;
}
