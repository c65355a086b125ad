import type { Combatant } from 'bamf-sdk';
import { spoken } from '../wording';

interface Lineup {
  combatants: readonly { side: string }[];
}

const TONES = 4;

export const sidesOf = ({ combatants }: Lineup): string[] => [...new Set(combatants.map(({ side }) => side))];

/** The class that gives `--side` a side's color. */
export const toneOf = (lineup: Lineup, side: string | undefined): string =>
  `side-${sidesOf(lineup).findIndex((each) => each === side) % TONES}`;

/** "Down", "Dead", "Fled" or "Surrendered". Null for one who still fights. */
export const fateOf = ({ condition, withdrawn }: Pick<Combatant, 'condition' | 'withdrawn'>): string | null =>
  condition === 'STANDING' ? withdrawn && spoken(withdrawn) : spoken(condition);

export const resultOf = ({ winningSide }: { winningSide: string | null }): string =>
  winningSide === null ? 'Nobody won' : `Won by ${winningSide}`;
