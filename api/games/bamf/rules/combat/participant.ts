import type { Participant as Listed } from '../../../../kernel/rules/fights/roster';
import { isHelpless } from '../effects/workings';
import type { Bamf } from '../types';
import type { Circumstances } from './circumstances';
import type { Fighter } from './fight';

export type Participant = Listed<Bamf>;

export const isStanding = ({ character, fighter }: Participant): boolean =>
  character.sheet.condition.state === 'CONSCIOUS' && !character.archived && fighter.out === null;

/** One who is helpless still keeps their side in the fight, but can do nothing for it. */
export const isAble = (participant: Participant): boolean =>
  isStanding(participant) && !isHelpless(participant.character.sheet);

/** The more particular word wins: one attack's over the pair's, and the pair's over the target's. */
export function circumstancesOf(attacker: Fighter, target: Fighter, ofAttack?: Circumstances): Circumstances {
  const ofPair = attacker.toward.find((each) => each.target === target.id)?.circumstances;
  return { cover: target.situation.cover ?? 'NONE', ...ofPair, ...ofAttack };
}
