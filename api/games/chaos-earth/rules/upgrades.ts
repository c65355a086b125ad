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

interface CharacterWithOneGemSession extends StoredDocument {
  player: string | null;
  sheet: { gemSession?: object | null };
}

/** Gem records by player. The default of 2 actions for the untrained barred the table's shot of 3, so it follows the new one. */
const gemsAndActions: Upgrade = {
  records: {
    campaign(old: StoredDocument & { settings: { figures: { untrainedAttacks: number } } }) {
      if (old.settings.figures.untrainedAttacks === 2) old.settings.figures.untrainedAttacks = 3;
      return old;
    },
    character: ({ sheet: { gemSession, ...sheet }, ...old }: CharacterWithOneGemSession) => ({
      ...old,
      sheet: { ...sheet, gemSessions: gemSession ? [{ ...gemSession, player: old.player }] : [] },
    }),
  },
};

export const CHAOS_EARTH_UPGRADES: readonly Upgrade[] = [timeAndPrices, gemsAndActions];
