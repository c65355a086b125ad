import { type ExplainedRoll, rollText } from '../../../../kernel/rules/dice/explained-roll';
import type { Detail } from '../../../../kernel/rules/events';
import { named } from '../../../../kernel/rules/facts/parts';
import { clauses, shownRolls, withoutModifiers } from '../../../../kernel/rules/secrets/closed-sheets';
import type { Tellers } from '../../../../kernel/rules/tell';
import { OCCASIONS } from '../phrases';
import type { Difficulty } from '../skills/difficulty';
import { type Check, tellCheck } from '../skills/events';

export interface Contest {
  /** The scores' names, the challenger's first. */
  scores: string[];
  rounds: { challenger: ExplainedRoll; defender: ExplainedRoll }[];
  winner: 'CHALLENGER' | 'DEFENDER' | null;
}

export type CheckEvent =
  | ({ type: 'SCORE_CHECKED'; actor: string; name: string; why: string | null; difficulty: Difficulty } & Check)
  | ({ type: 'CONTEST_ROLLED'; actor: string; target: string } & Contest);

/** This check takes in the evasion of a target whom its event does not name. */
export const TO_HIT_WITH_ACID = 'to hit with acid';

export const CHECK_TELLERS: Tellers<CheckEvent> = {
  SCORE_CHECKED: (event, to) => {
    const { why, roll } = event;
    const foreign = roll && why === TO_HIT_WITH_ACID && !to.gameMaster;
    const shown = foreign ? withoutModifiers(roll, (name) => name === 'evasion') : roll;
    return tellCheck({ ...event, roll: shown }, { cause: OCCASIONS.read(why) }, to);
  },
  CONTEST_ROLLED: ({ actor, target, scores, rounds, winner }, to) => {
    const [challenging, defending] = scores;
    const sides = [
      ['challenger', actor],
      ['defender', target],
    ] as const;
    const seen = rounds.map((round) =>
      sides.flatMap(([side, id]) => shownRolls(to, id, round[side]).map((roll) => ({ id, roll }))),
    );
    const dice = seen
      .filter((round) => round.length > 0)
      .map((round) => round.map(({ id, roll }) => `${to.nameOf(id)} ${rollText(roll)}`).join(', '))
      .join('; a tie, so again: ');
    const tied = rounds.every(({ challenger, defender }) => challenger.total === defender.total);
    const outcome =
      winner === null
        ? 'a tie'
        : `${tied ? 'a tie, so ' : ''}${to.nameOf(winner === 'CHALLENGER' ? actor : target)} wins`;
    const detail: Detail = {
      kind: 'BamfContest',
      winner,
      tied: tied || winner === null,
      things: scores.map((score) => named(score)),
    };
    return {
      text: `The ${challenging ?? ''} of ${to.nameOf(actor)} against the ${defending ?? ''} of ${to.nameOf(target)}: ${clauses(dice, outcome)}.`,
      rolls: seen.flat().map(({ roll }) => roll),
      detail,
    };
  },
};
