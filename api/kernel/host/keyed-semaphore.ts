/** Gives a permit back. Calling it again does nothing. */
export type Release = () => void;

/** So many permits for each key, given out in the order of asking. */
export class KeyedSemaphore {
  private readonly lines = new Map<string, { held: number; waiting: (() => void)[] }>();

  constructor(private readonly permits: number) {}

  async acquire(key: string): Promise<Release> {
    const line = this.lines.get(key) ?? { held: 0, waiting: [] };
    this.lines.set(key, line);
    if (line.held < this.permits) line.held++;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    let released = false;
    return () => {
      if (released) return;
      released = true;
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.held === 0) this.lines.delete(key);
    };
  }
}
