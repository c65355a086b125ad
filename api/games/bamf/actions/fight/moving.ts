import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import { type Ask, constants } from '../../../../kernel/graphql/declare/questions';
import { FLEEING } from '../../../../kernel/graphql/declare/withdrawal';
import { along, bearing, feetBetween } from '../../rules/combat/geometry';
import { whereaboutsOf } from '../../rules/combat/places';
import type { Approach } from '../../rules/tactics/closing';
import type { Bamf } from '../../rules/types';
import { BamfActionInput } from '../../types/combat/action-input';
import { askOptional, askPoint } from '../choices';
import { timingsOf, type TurnDeed } from './deed';
import { fieldOf, othersOf } from './field';

type Moving = Pick<BamfActionInput, 'other' | 'moveTo' | 'moveFeet' | 'run' | 'whileMoving' | 'erratic'>;

const USUAL_FEET = 10;
const A_POINT = { value: 'point', label: 'Point', aliases: ['a point'], at: null };

const askFeet = (ask: Ask, usual: number): number =>
  ask.number('feet', 'Feet', { min: 1, max: 10_000, default: usual, word: 'feet' });

/** Up to a combatant, away from one, or to a point. Without positions, so many feet. */
function askDestination(situation: AsCombatant<Bamf>, ask: Ask): Moving {
  const { combat, actor } = fieldOf(situation);
  const here = whereaboutsOf(combat, actor);
  if (!here) return { moveFeet: askFeet(ask, USUAL_FEET) };
  const places = othersOf(situation).flatMap(({ value, label, participant }) => {
    const at = combat.positionOf(participant);
    return at ? { value, label, at } : [];
  });
  const { at } = ask.oneOf('destination', 'Destination', [...places, A_POINT], {
    word: 'to',
    pointValue: A_POINT.value,
  });
  if (!at) return { moveTo: askPoint(ask, { x: here.x + USUAL_FEET, y: here.y }) };
  if (ask.flag('away', 'Away')) return { moveTo: along(here, bearing(at, here), askFeet(ask, USUAL_FEET)) };
  const gap = Math.ceil(feetBetween(here, at) - combat.reach) + 1;
  return { moveTo: along(here, bearing(here, at), askFeet(ask, gap)) };
}

const askMove = (situation: AsCombatant<Bamf>, ask: Ask, run: boolean): Moving => ({
  ...askDestination(situation, ask),
  run,
  erratic: ask.flag('weaving', 'Weaving', ['erratically']),
});

const GAITS = constants(['WALKING', 'RUNNING']);

const movingOf = ({ move, deed }: Approach): Moving => ({
  ...(move && typeof move.to !== 'number' && { moveTo: move.to, run: true }),
  other: deed,
});

/** A move that goes with an attack or an activation. `usual` is what is done unless the player says otherwise. */
export function askMoveWith(situation: AsCombatant<Bamf>, ask: Ask, mayOverlap: boolean, usual: Approach = {}): Moving {
  const closes = (usual.move ?? usual.deed) !== undefined;
  const choices = closes ? [...GAITS, { value: 'STILL', label: 'Standing still' }] : GAITS;
  const gait = askOptional(ask, 'movement', 'Movement', choices, { without: closes ? 'Closing in' : 'Standing still' });
  if (!gait) return movingOf(usual);
  if (gait.value === 'STILL') return {};
  const moving = askMove(situation, ask, gait.value === 'RUNNING');
  return { ...moving, whileMoving: mayOverlap && ask.flag('on-the-way', 'On the way', ['meanwhile']) };
}

const going = (run: boolean): Pick<TurnDeed, 'snaps' | 'parts'> => ({
  snaps: 'OUT_OF_TURN',
  parts: (situation, ask, snap) => ({
    ...askMove(situation, ask, run),
    keepMoving: !snap && ask.flag('keep-moving', 'Keep moving'),
  }),
});

export const move = timingsOf({ key: 'move', label: 'Walk', verbs: ['move', 'walk'], ...going(false) });
export const run = timingsOf({ key: 'run', label: 'Run', verbs: ['run', 'dash'], ...going(true) });

export const flee = timingsOf({
  ...FLEEING,
  verbs: [...FLEEING.verbs, 'escape'],
  snaps: 'OUT_OF_TURN',
  parts: () => ({ flee: true }),
});
