import type { StoredDocument, Upgrade } from '../../../../kernel/rules/stored/upgrades';

interface OrderBefore {
  deepBelow: number | null;
  surfaceBelow: number | null;
}

interface EncounterBefore extends StoredDocument {
  dueAt?: number;
  combatants: object[];
  fight: {
    segment: number;
    patience?: number;
    unattended?: number;
    fighters: { orders?: { list: OrderBefore[]; atOnce: boolean } }[];
  };
}

const withGauges = ({ deepBelow, surfaceBelow, ...order }: OrderBefore) => ({
  ...order,
  below: [
    { gauge: 'deep-hit-points', value: deepBelow },
    { gauge: 'surface-hit-points', value: surfaceBelow },
  ].filter(({ value }) => value !== null),
});

const withoutSegment = ({ segment, ...event }: { segment?: number }) => event;

/** Standing orders and the deadline on decisions go from the game's fight to the encounter. */
export const SHARED_ORDERS: Upgrade = {
  records: {
    encounter({ dueAt, combatants, fight: { patience, unattended, fighters, ...fight }, ...old }: EncounterBefore) {
      return {
        ...old,
        ...(patience !== undefined && { secondsToDecide: patience }),
        ...(unattended !== undefined && { unattended }),
        ...(dueAt !== undefined && { deadline: { at: dueAt, moment: String(fight.segment), deciders: [] } }),
        combatants: combatants.map((combatant, index) => {
          const orders = fighters[index]?.orders;
          return orders ? { ...combatant, orders: { ...orders, list: orders.list.map(withGauges) } } : combatant;
        }),
        fight: { ...fight, fighters: fighters.map(({ orders, ...fighter }) => fighter) },
      };
    },
  },
  events: { ORDERS_GIVEN: withoutSegment, ORDERS_FOLLOWED: withoutSegment },
};
