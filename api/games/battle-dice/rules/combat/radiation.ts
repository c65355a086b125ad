import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { Sensor } from '../campaign/gear';
import { bestOf, running } from '../character/items';
import { dazzle } from '../damage/glare';
import { carried } from '../damage/surroundings';
import { type Channel, CHANNELS, pointsOn } from '../scales';
import type { CombatContext, Lineup, Participant } from './context';

const OVERLOAD = 20;
const DIM = 3;
const TRAINED_RATE = 2;

const carrying = ({ fight }: Lineup, channel: Channel): number =>
  channel === 'SONIC' ? carried(fight.medium, 'SONIC') : 1;

const fromGear = ({ sheet }: Participant, part: 'jamming' | 'damping', channel: Channel): number =>
  bestOf(sheet, (gear) => pointsOn(gear[part], channel));

const backgroundOn = (lineup: Lineup, channel: Channel): number =>
  pointsOn(lineup.fight.background, channel) * carrying(lineup, channel);

const jammingOn = (lineup: Lineup, channel: Channel): number =>
  sum(
    lineup.participants
      .filter((each) => each.sheet.items.some(({ gear }) => gear.jamming.length > 0) && lineup.can(each, 'BE_CAUGHT'))
      .map((each) => fromGear(each, 'jamming', channel)),
  ) * carrying(lineup, channel);

/** Without gear that radiates, a living body is warm and otherwise blends in. */
export function emissionOf(lineup: Lineup, source: Participant, channel: Channel): number {
  const own = running(source.sheet).reduce((total, { gear }) => total + pointsOn(gear.emissions, channel), 0);
  if (own !== 0) return own * carrying(lineup, channel);
  return channel === 'THERMAL' && source.sheet.living ? lineup.figures.bodyHeat : backgroundOn(lineup, channel);
}

function contrastOf(lineup: Lineup, source: Participant, channel: Channel): number {
  const difference = emissionOf(lineup, source, channel) - backgroundOn(lineup, channel);
  const masking = jammingOn(lineup, channel) + fromGear(source, 'damping', channel) * carrying(lineup, channel);
  return Math.max(0, Math.abs(difference) - masking);
}

/** "Glare": the most that falls on someone's sensors. */
function glareOn(combat: CombatContext, watcher: Participant, channel: Channel): number {
  return Math.max(
    Math.abs(backgroundOn(combat, channel) + jammingOn(combat, channel)),
    pointsOn(watcher.fighter.flooded, channel),
    ...combat.othersThan(watcher).map((source) => Math.abs(emissionOf(combat, source, channel))),
  );
}

function sensorsOf({ sheet }: Participant): Sensor[] {
  const sensors = sheet.trainedSenses.map((channel) => ({ channel, rate: TRAINED_RATE }));
  for (const { gear, ruinedSensors } of running(sheet))
    for (const sensor of gear.sensors) if (!ruinedSensors.includes(sensor.channel)) sensors.push(sensor);
  return sensors;
}

/** "Tracking": the bonus of the best sensor, and whether bad light still hinders. */
export function track(
  combat: CombatContext,
  tracker: Participant,
  target: Participant,
): { bonus: number; poorLight: boolean } {
  const readings = sensorsOf(tracker)
    .filter(
      ({ channel }) => pointsOn(tracker.fighter.glared, channel) === 0 && glareOn(combat, tracker, channel) <= OVERLOAD,
    )
    .map(({ channel, rate }) => contrastOf(combat, target, channel) / rate);
  const best = Math.max(0, ...readings);
  const light = Math.max(
    backgroundOn(combat, 'LUMINESCENCE') + jammingOn(combat, 'LUMINESCENCE'),
    pointsOn(tracker.fighter.flooded, 'LUMINESCENCE'),
  );
  return {
    bonus: Math.min(Math.floor(best), combat.figures.trackingCap),
    poorLight: best === 0 && (light < DIM || light > OVERLOAD),
  };
}

/** At the end of a round: each round of overload is paid for with one more of blindness. */
export function sufferGlare(combat: CombatContext, watcher: Participant): void {
  const { fighter, character } = watcher;
  const sensors = sensorsOf(watcher);
  if (sensors.length + fighter.glared.length + fighter.flooded.length === 0) return;
  fighter.glared = CHANNELS.flatMap((channel) => {
    const exposed = combat.can(watcher, 'BE_CAUGHT') && sensors.some((sensor) => sensor.channel === channel);
    const glare = exposed ? glareOn(combat, watcher, channel) : 0;
    if (glare > OVERLOAD) dazzle(combat.scene, character, channel, glare);
    const points = pointsOn(fighter.glared, channel) + (glare > OVERLOAD ? 1 : -1);
    return points > 0 ? { channel, points } : [];
  });
  fighter.flooded = [];
}
