import type { StoredDocument, Upgrade } from '../../../kernel/rules/stored/upgrades';

/** Whether a character is a draft goes from its sheet to its record. */
const draftOnTheRecord: Upgrade = {
  records: {
    character({ sheet: { status, ...sheet }, ...old }: StoredDocument & { sheet: { status: string } }) {
      return { ...old, sheet, ...(status === 'DRAFT' && { draft: { ready: false, note: null } }) };
    },
  },
};

export const BAMF_UPGRADES: readonly Upgrade[] = [draftOnTheRecord];
