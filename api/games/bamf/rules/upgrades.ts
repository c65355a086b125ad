import type { StoredDocument, Upgrade } from '../../../kernel/rules/stored/upgrades';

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

export const BAMF_UPGRADES: readonly Upgrade[] = [draftOnTheRecord, gearBudget];
