import type { BamfCombatantHealthQuery, BamfEncounter, BamfFighter, Combatant, Encounter } from 'bamf-sdk';

type Health = NonNullable<BamfCombatantHealthQuery['encounter']>['combatants'];

/** All that is known of one combatant. */
export interface Fighter extends Omit<Combatant, 'orders'>, BamfFighter {
  health: Health[number]['character'] | undefined;
  awaited: boolean;
  /** The class that gives it its side's color. */
  tone: string;
}

export function toneOf({ combatants }: Encounter, side: string | undefined): string {
  return `side-${[...new Set(combatants.map((each) => each.side))].findIndex((each) => each === side) % 4}`;
}

export const lineupOf = (encounter: Encounter, { fighters }: BamfEncounter, health: Health = []): Fighter[] =>
  encounter.combatants.flatMap((combatant) => {
    const fighter = fighters.find(({ combatantId }) => combatantId === combatant.id);
    if (!fighter) return [];
    return {
      ...combatant,
      ...fighter,
      health: health.find(({ id }) => id === combatant.id)?.character,
      awaited: encounter.awaiting.some(({ id }) => id === combatant.id),
      tone: toneOf(encounter, combatant.side),
    };
  });
