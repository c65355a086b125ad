import { bamf } from './bamf/system';
import { battleDice } from './battle-dice/system';
import { chaosEarth } from './chaos-earth/system';
import type { RuleSystem } from './core/system';

export const RULE_SYSTEMS: readonly RuleSystem[] = [bamf, battleDice, chaosEarth];

export function ruleSystem(key: string): RuleSystem {
  const system = RULE_SYSTEMS.find((each) => each.key === key);
  if (!system) throw new Error(`This version of the server has no rule system ${key}.`);
  return system;
}
