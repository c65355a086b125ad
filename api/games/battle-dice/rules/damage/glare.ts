import { running } from '../character/items';
import type { Channel } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';

/** "Glare": more than this ruins a sensor for good. */
export const RUINOUS_GLARE = 150;

/** Tells of glare that overloads, and ruins the sensors that it is too much for. */
export function dazzle(scene: DiceScene, { id, sheet }: DiceCharacter, channel: Channel, glare: number): void {
  const ruined = glare > RUINOUS_GLARE;
  const exposed = running(sheet).filter(
    ({ gear, ruinedSensors }) =>
      gear.sensors.some((sensor) => sensor.channel === channel) && !ruinedSensors.includes(channel),
  );
  if (exposed.length === 0 && !sheet.trainedSenses.includes(channel)) return;
  for (const { ruinedSensors } of ruined ? exposed : []) ruinedSensors.push(channel);
  scene.emit({ type: 'GLARED', actor: id, channel, ruined, secrets: [{ kind: 'sheet', id }] });
}
