import type { RuleSystem } from './system';
import { coreEventTypes } from './tell';

/** The JSON Schemas of the files that are exported from some games, as `npm run generate` writes them. */
export type ExportSchemas = Record<'campaign' | 'character' | 'pack', object>;

/** The games that the kernel was handed. */
export class RuleSystems {
  constructor(
    readonly all: readonly RuleSystem[],
    readonly exportSchemas: ExportSchemas,
  ) {}

  find(key: unknown): RuleSystem | undefined {
    return this.all.find((system) => system.key === key);
  }

  get(key: string): RuleSystem {
    const system = this.find(key);
    if (!system) throw new Error(`This version of the server has no rule system ${key}.`);
    return system;
  }

  /** Of every game, and those that all share. */
  eventTypes(): string[] {
    return [...new Set([...coreEventTypes(), ...this.all.flatMap(({ eventTypes }) => eventTypes)])].sort();
  }
}
