import { createCharacter } from '../../api/rules/battle-dice/character/creation';
import { battleDice } from '../../api/rules/battle-dice/system';
import { newStage } from './arena';
import { making } from './battle-dice';

/** A Battle Dice campaign in memory, on seeded dice. */
export function newDiceArena(seed) {
  const { records, scene } = newStage(battleDice, seed);
  const person = (name, figures, visibility = 'TABLE') =>
    createCharacter(scene(), { name, player: null, visibility, alias: null }, making(figures));
  return { records, scene, person };
}
