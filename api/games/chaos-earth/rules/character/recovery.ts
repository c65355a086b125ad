import { refuse } from '../../../../kernel/rules/refusal';
import { passTime } from '../../../../kernel/rules/time/passing';
import type { TimeRules } from '../../../../kernel/rules/time/time-rules';
import { DAY } from '../../../../kernel/rules/time/units';
import type { ChaosCharacter, ChaosEarth, ChaosScene } from '../types';
import { conditionOf, type Sheet } from './sheet';

export const isMending = (sheet: Sheet): boolean =>
  conditionOf(sheet) !== 'DEAD' && [sheet.hitPoints, sheet.sdc].some(({ current, max }) => current < max);

/** Each full day since it was hurt gives back hit points and SDC, in a fight or out of one. */
export function recover(scene: ChaosScene, { sheet, id }: ChaosCharacter, seconds: number): void {
  if (!isMending(sheet)) return;
  const { hitPointsPerDay, sdcPerDay } = scene.campaign.settings.figures;
  const { hitPoints, sdc } = sheet;
  const before = conditionOf(sheet);
  const days = Math.floor((sheet.recovering + seconds) / DAY);
  hitPoints.current = Math.min(hitPoints.max, hitPoints.current + days * hitPointsPerDay);
  sdc.current = Math.min(sdc.max, sdc.current + days * sdcPerDay);
  sheet.recovering = isMending(sheet) ? (sheet.recovering + seconds) % DAY : 0;
  if (conditionOf(sheet) !== before) scene.emit({ type: 'CAME_ROUND', target: id });
}

export const CHAOS_EARTH_TIME: TimeRules<ChaosEarth> = {
  dueIn({ sheet }, { settings }) {
    if (!isMending(sheet)) return null;
    if (conditionOf(sheet) === 'STANDING') return Infinity;
    return Math.ceil((1 - sheet.hitPoints.current) / settings.figures.hitPointsPerDay) * DAY - sheet.recovering;
  },
  live: recover,
};

export function letTimePass(scene: ChaosScene, seconds: number): void {
  if (seconds === 0) refuse('BAD_USER_INPUT', null, 'Say how much time passes.');
  scene.emit({ type: 'TIME_PASSED', seconds });
  passTime(scene, CHAOS_EARTH_TIME, seconds);
}
