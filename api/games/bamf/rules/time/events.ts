import { inEffect, modifiersText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { gauge } from '../../../../kernel/rules/facts/parts';
import type { Tellers } from '../../../../kernel/rules/tell';
import { clockText, durationText } from '../../../../kernel/rules/time/units';

export type TimeEvent =
  | { type: 'TIME_PASSED'; seconds: number; clock: number }
  | { type: 'TIME_TOLD'; target: string; tal: number; surface: number; deep: number };

export const TIME_TELLERS: Tellers<TimeEvent> = {
  TIME_PASSED: ({ seconds, clock }) =>
    told(`Time passes: ${durationText(seconds)}. It is ${clockText(clock)}.`, { kind: 'Time', seconds, clock }),
  TIME_TOLD: ({ target, tal, surface, deep }, to) =>
    told(
      `For ${to.nameOf(target)} that makes ${modifiersText(inEffect({ name: 'TAL', amount: tal }, { name: 'surface', amount: surface }, { name: 'deep', amount: deep }))}.`,
      {
        kind: 'Gauge',
        gauges: [gauge('tal', tal), gauge('surface-hit-points', surface), gauge('deep-hit-points', deep)],
      },
    ),
};
