import { LIMITS } from '../../../../kernel/rules/limits';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { Figure, Hazard, Status } from './workings';

// What a game master may put into a state, by hand or in a homebrew ability.

export function whyNotGiven(status: Status): string | undefined {
  if (status === 'SUMMONED' || status === 'DOUBLE' || status === 'DRY_HEAD')
    return `Only the server gives "${spoken(status)}".`;
  return status === 'REGENERATES' || status === 'REJUVENATES'
    ? `Only a latent ability gives "${spoken(status)}".`
    : undefined;
}

export function whyNotOfScore(figure: Figure, score: string | null): string | undefined {
  if ((figure === 'SCORE' || figure === 'PERCENT_OFF_SCORE') === (score !== null)) return undefined;
  return score === null ? 'This figure needs a score.' : 'This figure takes no score.';
}

/** Each point of evasion is one more die of initiative. */
export const limitOf = (figure: Figure): number => (figure === 'EVASION' ? 10 : LIMITS.amount);

/** So that one antidote ends every poison. */
export const statusesOf = (hazard: Hazard | null | undefined): Status[] =>
  hazard === 'POISON' || hazard === 'GAS' ? ['POISONED'] : [];
