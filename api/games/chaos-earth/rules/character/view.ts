import type { CampaignRecord } from '../../../../kernel/rules/records';
import { GEMS, GIFT_GEMS } from '../gems/triggers';
import { handlingOf } from '../shots/handling';
import { shotTable } from '../shots/table';
import type { ChaosCharacter, ChaosEarth } from '../types';
import { affinityFor, attacksOf, conditionOf, modelOf, skillsOf } from './sheet';

export type SheetView = ReturnType<typeof viewSheet>;

export function viewSheet({ sheet, balances, player }: ChaosCharacter, { settings }: CampaignRecord<ChaosEarth>) {
  const { recovering: _, gemSessions, ...shown } = sheet;
  const own = gemSessions.find((each) => each.player === player);
  return {
    ...shown,
    condition: conditionOf(sheet),
    attacksPerMelee: attacksOf(sheet, settings),
    skills: skillsOf(sheet, settings),
    weapons: sheet.weapons.map((carried) => {
      const model = modelOf(carried, settings);
      return { ...model, ...handlingOf(sheet, model, settings), id: carried.id, loaded: carried.loaded };
    }),
    luck: affinityFor(sheet, ['luck']),
    strange: affinityFor(sheet, ['strange']),
    gems: balances[GEMS] ?? 0,
    giftOnlyGems: balances[GIFT_GEMS] ?? 0,
    gemSession: own ? { number: own.number, earned: own.earned, hasGiven: own.hasGiven } : null,
    shotTable: (weapon: string) => shotTable(sheet, weapon, settings),
  };
}
