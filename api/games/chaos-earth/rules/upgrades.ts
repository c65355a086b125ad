import type { StoredDocument, Upgrade } from '../../../kernel/rules/stored/upgrades';

interface Unpriced {
  kind: string;
  megaDamage: boolean;
}

const pricedWeapon = (weapon: Unpriced) => ({
  ...weapon,
  price: weapon.megaDamage ? 2000 : weapon.kind === 'MELEE' ? 50 : weapon.kind === 'RIFLE' ? 1000 : 500,
});
const pricedArmor = (armor: object) => ({ ...armor, price: 1000 });

interface OldCampaign extends StoredDocument {
  settings: { figures: object; switches: object; weapons: Unpriced[]; armor: object[] };
}

interface OldCharacter extends StoredDocument {
  sheet: { weapons: { model: Unpriced }[]; armor: object | null };
}

/** Time, recovery, prices, and a timer for each who joins. A campaign keeps the armor and the figures that it had. */
const timeAndPrices: Upgrade = {
  records: {
    campaign: ({ settings, ...old }: OldCampaign) => ({
      ...old,
      settings: {
        ...settings,
        figures: {
          ...settings.figures,
          ...{ meleeSeconds: 15, hitPointsPerDay: 2, sdcPerDay: 4, startingSpecialties: 1, startingCredits: 3000 },
        },
        switches: { ...settings.switches, criticalsFindGaps: true },
        weapons: settings.weapons.map(pricedWeapon),
        armor: settings.armor.map(pricedArmor),
      },
    }),
    character: ({ sheet, ...old }: OldCharacter) => ({
      ...old,
      sheet: {
        ...sheet,
        recovering: 0,
        weapons: sheet.weapons.map((weapon) => ({ ...weapon, model: pricedWeapon(weapon.model) })),
        armor: sheet.armor && pricedArmor(sheet.armor),
      },
    }),
    encounter: ({ fight, ...old }: StoredDocument & { fight: { fighters: object[] } }) => ({
      ...old,
      fight: { ...fight, fighters: fight.fighters.map((fighter) => ({ ...fighter, joinedMs: 0 })) },
    }),
  },
};

export const CHAOS_EARTH_UPGRADES: readonly Upgrade[] = [timeAndPrices];
