import type { Spared } from './working-records';

/** Copying and comparing sheets is much of a small command's work, and most commands change none, nor any setting. */
const LEVELS: (Spared | undefined)[] = [
  () => 'BULK',
  ({ kind }) => (kind === 'campaign' || kind === 'character') && 'BULK',
  ({ kind }) => kind === 'campaign' && 'BULK',
  undefined,
];

const levelOf = new WeakMap<object, number>();

/** Plays a command with the large parts of its records frozen. One that writes to them throws, and gets more copies from then on. */
export async function sparingCopies<Played>(
  command: object,
  play: (spared: Spared | undefined) => Promise<Played>,
): Promise<Played> {
  for (let level = levelOf.get(command) ?? 0; ; levelOf.set(command, ++level)) {
    try {
      return await play(LEVELS[level]);
    } catch (error) {
      if (!(error instanceof TypeError) || !LEVELS[level]) throw error;
    }
  }
}
