import { asSeen, rollText } from '../../core/explained-roll';
import { knowsOf, readsSheet } from '../../core/sight';
import type { Tellers } from '../../core/tell';
import type { Check, Difficulty } from '../skills/check';
import { tellCheck } from '../skills/events';
import type { Contest } from './contest';

export type CheckEvent =
  | ({ type: 'SCORE_CHECKED'; actor: string; name: string; why: string | null; difficulty: Difficulty } & Check)
  | ({ type: 'CONTEST_ROLLED'; actor: string; target: string } & Contest);

export interface ContestDetail {
  kind: 'BamfContest';
  winner: Contest['winner'];
}

export const CHECK_TELLERS: Tellers<CheckEvent> = {
  SCORE_CHECKED: (event, to) => tellCheck(event, event.why === null ? '' : ` ${event.why}`, to),
  CONTEST_ROLLED: ({ actor, target, scores: [challenging, defending], rounds, winner }, to) => {
    const sides = [
      ['challenger', actor],
      ['defender', target],
    ] as const;
    const seen = rounds.map((round) =>
      sides
        .filter(([, id]) => knowsOf(to, id))
        .map(([side, id]) => ({ id, roll: asSeen(round[side], readsSheet(to, id)) })),
    );
    const dice = seen
      .map((round) => round.map(({ id, roll }) => `${to.nameOf(id)} ${rollText(roll)}`).join(', '))
      .join('; a tie, so again: ');
    const tied = rounds.at(-1)?.challenger.total === rounds.at(-1)?.defender.total;
    const outcome =
      winner === null
        ? 'a tie'
        : `${tied ? 'a tie, so ' : ''}${to.nameOf(winner === 'CHALLENGER' ? actor : target)} wins`;
    const detail: ContestDetail = { kind: 'BamfContest', winner };
    return {
      text: `The ${challenging ?? ''} of ${to.nameOf(actor)} against the ${defending ?? ''} of ${to.nameOf(target)}: ${dice}: ${outcome}.`,
      rolls: seen.flat().map(({ roll }) => roll),
      detail,
    };
  },
};
