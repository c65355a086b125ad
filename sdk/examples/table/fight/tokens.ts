import type { Encounter } from 'bamf-sdk';
import type { Token } from '../map/layout';
import { fateOf } from './sides';

/** Those who stand somewhere. One who has fled no longer does. */
export const tokensOf = ({ combatants, awaiting }: Encounter): Token[] =>
  combatants.flatMap((combatant) => {
    const { id, name, side, position, withdrawn } = combatant;
    if (!position || withdrawn === 'FLED') return [];
    return { id, name, side, ...position, fate: fateOf(combatant), awaited: awaiting.some((each) => each.id === id) };
  });
