import type { StoredDocument, Upgrade } from '../../../kernel/rules/stored/upgrades';
import { clockFrom010 } from '../../../kernel/rules/time/upgrade';

// A step may run years from now, so it keeps its own copy of every figure.

const WEEK = 604_800;

const PRICES: Partial<Record<string, number>> = {
  knife: 5,
  sword: 10,
  club: 5,
  pistol: 15,
  rifle: 25,
  'anti-armor-rifle': 40,
  'automatic-rifle': 50,
  shotgun: 20,
  laser: 30,
  'ion-gun': 30,
  'frost-gun': 40,
  flamer: 45,
  'glue-gun': 15,
  'water-gun': 5,
  'flash-lamp': 10,
  screamer: 15,
  grenade: 5,
  'fabric-armor': 10,
  'ceramic-armor': 25,
  'energy-shield': 40,
  'reflex-enhancement': 25,
  'jet-pack': 35,
  wings: 15,
  'thermal-goggles': 10,
  'targeting-computer': 20,
  jammer: 15,
  'heat-damper': 10,
  cloak: 50,
  'light-gunner': 150,
};

interface UnpricedGear {
  key: string;
}

const priced = (gear: UnpricedGear) => ({ ...gear, price: PRICES[gear.key] ?? 25 });

interface SkillInWeeks {
  difficulty: number;
  idleWeeks: number;
}

/** One that is fading already loses its next point in a week. */
function inSeconds({ idleWeeks, ...skill }: SkillInWeeks) {
  const onset = (10 * WEEK) / skill.difficulty;
  return { ...skill, idleSeconds: idleWeeks * WEEK < onset ? idleWeeks * WEEK : onset - WEEK, recalled: false };
}

interface Campaign010 extends StoredDocument {
  settings: { figures: object; own: { gear: UnpricedGear[] } };
}

interface Character010 extends StoredDocument {
  sheet: { skills: SkillInWeeks[]; items: { gear: UnpricedGear }[]; growthTried?: string[] };
}

interface Encounter010 extends StoredDocument {
  combatants: { id: string; side: string }[];
  fight: { fighters: { round: { simultaneous: boolean; slot: { other: string | null } | null } }[] };
}

/** The campaign's time, the counts that go by it, and prices. */
const FROM_0_1_0: Upgrade = {
  records: {
    world: (old: StoredDocument & { world: { minutes: number } }) => ({
      ...old,
      world: {},
      ...clockFrom010(old.world.minutes * 60),
    }),
    campaign(old: Campaign010) {
      const { settings } = old;
      settings.figures = { ...settings.figures, creationFunds: 100, creationSpells: 2 };
      settings.own.gear = settings.own.gear.map(priced);
      return old;
    },
    character(old: Character010) {
      const { sheet } = old;
      delete sheet.growthTried;
      const skills = sheet.skills.map(inSeconds);
      const items = sheet.items.map((item) => ({ ...item, gear: priced(item.gear), overhauled: false }));
      return { ...old, sheet: { ...sheet, skills, items, restedSeconds: 0, recentCasts: 0, wetSeconds: 0 } };
    },
    encounter(old: Encounter010) {
      const { combatants, fight } = old;
      fight.fighters.forEach(({ round }, index) => {
        round.simultaneous &&= combatants.find(({ id }) => id === round.slot?.other)?.side !== combatants[index]?.side;
      });
      return old;
    },
  },
};

interface CappedCampaign extends StoredDocument {
  settings: { figures: { trackingCap: number; momentumCap: number; battleDiceFade: boolean } };
}

/** These defaults of 0.1.0 overruled the text. A figure that a game master changed stays. */
const BY_THE_TEXT: Upgrade = {
  records: {
    campaign(old: CappedCampaign) {
      const { figures } = old.settings;
      if (figures.trackingCap === 5) figures.trackingCap = 1000;
      if (figures.momentumCap === 1000) figures.momentumCap = 100_000;
      figures.battleDiceFade = true;
      return old;
    },
  },
};

/** The deadline on an answer becomes the encounter's deadline on decisions. */
const SHARED_DEADLINE: Upgrade = {
  records: {
    encounter: ({
      dueAt,
      fight: { timed, ...fight },
      ...old
    }: StoredDocument & { dueAt?: number; fight: { timed: string | null } }) => ({
      ...old,
      fight,
      ...(dueAt !== undefined && { deadline: { at: dueAt, moment: timed ?? '', deciders: [] } }),
    }),
  },
};

export const UPGRADES: readonly Upgrade[] = [FROM_0_1_0, BY_THE_TEXT, SHARED_DEADLINE];
