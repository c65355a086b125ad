import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { OutwardState } from '../../../../kernel/rules/system';
import { OUTWARDLY } from '../damage/events';
import type { BattleDice, DiceCharacter } from '../types';
import { conditionOf } from './sheet';

export function outwardState({ sheet }: DiceCharacter, { settings }: CampaignRecord<BattleDice>): OutwardState {
  const { fire, cold, water, glue } = sheet;
  return {
    condition: OUTWARDLY[conditionOf(sheet, settings.figures)],
    afflictions: Object.entries({ fire: fire?.points ?? 0, cold: cold?.points ?? 0, water, glue }).flatMap(
      ([what, points]) => (points > 0 ? what : []),
    ),
  };
}
