import { hasTwoSides, openEncounter, requireRunning } from '../../../../kernel/rules/fights/encounters';
import { enlist, requireRoomForCombatants } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import { spelledAs } from '../../../../kernel/rules/text/names';
import { listed } from '../../../../kernel/rules/text/wording';
import { figuresOf } from '../campaign/catalog';
import { requireAble } from '../character/readiness';
import { meetSurroundings } from '../damage/inflict';
import type { Radiation } from '../scales';
import type { DiceCharacter, DiceEncounter, DiceScene, Given } from '../types';
import { CombatContext, type Participant } from './context';
import { type Fighter, levelFlight, type Medium, newRoundTally, newTurnTally, type Point } from './fight';
import { play } from './flow';
import { collide, feetTravelled } from './striking';
import { rollActionPoints } from './turns';

export type Stance = Given<{ position: Point; level: number; group: string; unaware: boolean }>;
export type Entrant = { character: DiceCharacter; side: string } & Stance;
export type Surroundings = Given<{ background: Radiation[]; medium: Medium; answerSeconds: number }>;

/** As those in it spell it. */
const groupNamed = (fighters: readonly Fighter[], wanted: string | null | undefined): string | null =>
  wanted == null
    ? null
    : spelledAs(
        fighters.flatMap(({ group }) => group ?? []),
        wanted,
      );

function newFighter({ position, level, group, unaware }: Stance): Fighter {
  const place = { x: position?.x ?? 0, y: position?.y ?? 0 };
  return {
    group: group ?? null,
    position: place,
    level: level ?? 0,
    actionPoints: 0,
    unaware: unaware ?? false,
    withdrawn: false,
    watching: false,
    lastIntent: 'ATTACK',
    lostRound: null,
    flight: levelFlight(),
    turn: newTurnTally(place),
    round: newRoundTally(),
    sustaining: null,
    unfinished: null,
    flooded: [],
    glared: [],
  };
}

export function startEncounter(
  scene: DiceScene,
  name: string,
  entrants: readonly Entrant[],
  surroundings: Surroundings,
): DiceEncounter {
  if (!hasTwoSides(entrants)) refuse('RULE_VIOLATION', 'combatants', 'A fight takes two sides.');
  const { background, answerSeconds } = figuresOf(scene);
  const encounter = openEncounter(scene, name, {
    round: 1,
    phase: 'DECLARING',
    background: structuredClone(background),
    medium: 'AIR',
    answerSeconds,
    fighters: [],
    queue: [],
    frames: [],
    serial: 0,
    kept: [],
  });
  surround(encounter, surroundings);
  admit(scene, encounter, entrants);
  return encounter;
}

/** Whoever joins after initiative has a pool to defend with, and a turn from the next round on. */
export function admit(scene: DiceScene, encounter: DiceEncounter, entrants: readonly Entrant[]): void {
  requireRunning(encounter);
  requireRoomForCombatants(encounter.combatants.length + entrants.length, 'combatants');
  const underWay = encounter.combatants.length > 0;
  entrants.forEach((entrant, index) => {
    const field = `combatants.${index}.characterId`;
    requireAble(scene, entrant.character, 'CHECK', field);
    const group = groupNamed(encounter.fight.fighters, entrant.group);
    const { side } = enlist(scene, encounter, {
      ...entrant,
      field,
      newFighter: () => newFighter({ ...entrant, group }),
    });
    if (underWay) scene.emit({ type: 'COMBATANT_JOINED', actor: entrant.character.id, side });
  });
  const combat = new CombatContext(scene, encounter);
  play(combat, () => {
    for (const entrant of combat.participants.slice(-entrants.length)) {
      meetSurroundings(scene, entrant.character);
      rollActionPoints(combat, entrant, true);
    }
  });
}

/** Channels that are not given keep their background. */
function surround({ fight }: DiceEncounter, { background, medium, answerSeconds }: Surroundings): void {
  const levels = new Map([...fight.background, ...(background ?? [])].map(({ channel, points }) => [channel, points]));
  fight.background = [...levels].map(([channel, points]) => ({ channel, points }));
  fight.medium = medium ?? fight.medium;
  fight.answerSeconds = answerSeconds ?? fight.answerSeconds;
}

export function setSurroundings(combat: CombatContext, surroundings: Surroundings): void {
  const { scene, encounter, fight } = combat;
  surround(encounter, surroundings);
  if (surroundings.answerSeconds != null) delete encounter.deadline;
  const { background, medium } = structuredClone(fight);
  scene.emit({ type: 'SURROUNDINGS_SET', background, medium, secrets: [{ kind: 'record', id: encounter.id }] });
  for (const each of combat.participants) if (combat.can(each, 'BE_CAUGHT')) meetSurroundings(scene, each.character);
}

export type Adjustment = Stance & Given<{ actionPoints: number; withdrawn: boolean; stressed: boolean }>;

export function adjustFighter(
  { scene, fight }: CombatContext,
  { fighter, character }: Participant,
  given: Adjustment,
): void {
  const { position, level, group, unaware, actionPoints, withdrawn, stressed } = given;
  const changes = Object.entries({ position, level, unaware, actionPoints, withdrawn, stressed })
    .filter(([, value]) => value != null)
    .map(([field]) => field)
    .concat(group === undefined ? [] : 'group');
  if (changes.length === 0) refuse('BAD_USER_INPUT', null, 'Give something to change.');
  if (position) fighter.position = fighter.turn.origin = { x: position.x, y: position.y };
  if (level != null) [fighter.level, fighter.flight] = [level, levelFlight()];
  if (group !== undefined) fighter.group = groupNamed(fight.fighters, group);
  if (stressed != null) fighter.lostRound = stressed ? fight.round : null;
  fighter.unaware = unaware ?? fighter.unaware;
  fighter.actionPoints = actionPoints ?? fighter.actionPoints;
  fighter.withdrawn = withdrawn ?? fighter.withdrawn;
  if (withdrawn === false || (withdrawn && fighter.exit === 'FLEEING')) delete fighter.exit;
  scene.emit({ type: 'COMBATANT_UPDATED', actor: character.id, changed: listed(changes) });
}

export function crash(combat: CombatContext, mover: Participant): void {
  const feetMoved = feetTravelled(mover);
  combat.requireAble(mover, 'BE_CAUGHT');
  if (feetMoved < 10)
    refuse(
      'RULE_VIOLATION',
      'combatantId',
      `${combat.nameOf(mover)} has moved ${feetMoved} ft this round; it takes 10 to be hurt.`,
    );
  collide(combat, mover);
  mover.fighter.flight.airspeed = 0;
}
