import type { VeilRecord } from '../records';
import type { Scene } from '../scene';

/** The id of the record that keeps an entry secret, if it was run in secret. */
export const veilOf = (sequence: number): string => `veil${sequence}`;

/** Every roll and event of the command from here on is for game masters alone, until its entry is revealed. */
export function drawVeil(scene: Scene, sequence: number): void {
  const { id } = scene.add<VeilRecord>({ kind: 'veil', id: veilOf(sequence), visibility: 'GAME_MASTER' });
  scene.keepSecret({ kind: 'record', id });
}
