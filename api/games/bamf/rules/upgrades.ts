import type { StoredDocument, Upgrade } from '../../../kernel/rules/stored/upgrades';
import { clockFrom010 } from '../../../kernel/rules/time/upgrade';
import { EFFECT_WORKINGS } from './effects/upgrade';
import { SHARED_ORDERS } from './tactics/upgrade';

/** Whether a character is a draft goes from its sheet to its record. */
const draftOnTheRecord: Upgrade = {
  records: {
    character({ sheet: { status, ...sheet }, ...old }: StoredDocument & { sheet: { status: string } }) {
      return { ...old, sheet, ...(status === 'DRAFT' && { draft: { ready: false, note: null } }) };
    },
  },
};

const gearBudget: Upgrade = {
  records: {
    campaign: (old: StoredDocument & { settings: { creation: object } }) => ({
      ...old,
      settings: { ...old.settings, creation: { ...old.settings.creation, gearPoints: 40 } },
    }),
  },
};

/** The campaign's clock goes from the game's world to the kernel. */
const clockInTheKernel: Upgrade = {
  records: {
    world({ world: { clock, owed, ...world }, ...old }: StoredDocument & { world: { clock: number; owed: number } }) {
      return { ...old, world, ...clockFrom010(clock, owed) };
    },
  },
};

export const BAMF_UPGRADES: readonly Upgrade[] = [
  draftOnTheRecord,
  gearBudget,
  EFFECT_WORKINGS,
  clockInTheKernel,
  SHARED_ORDERS,
];
