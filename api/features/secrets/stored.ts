import { told } from '../../kernel/rules/events';
import { changed } from '../../kernel/rules/facts/parts';
import type { Visibility } from '../../kernel/rules/records';
import { declareTellers } from '../../kernel/rules/tell';

const SHEET_DEEDS = {
  TABLE: 'shows the table',
  GAME_MASTER: 'keeps the table from',
  USUAL: 'leaves it to the usual rule who reads',
};

type SecrecyEvent =
  | { type: 'CHARACTER_HIDDEN' | 'CHARACTER_REVEALED'; actor: string }
  | { type: 'ALIAS_GIVEN' | 'IDENTITY_REVEALED'; actor: string; alias: string }
  | { type: 'SHEET_VISIBILITY_SET'; actor: string; visibility: Visibility | null }
  | { type: 'ENTRY_REVEALED'; sequence: number };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    secrets: SecrecyEvent;
  }
}

declareTellers<SecrecyEvent>({
  CHARACTER_HIDDEN: ({ actor }, to) => `${to.author} hides ${to.nameOf(actor)} from the table.`,
  CHARACTER_REVEALED: ({ actor }, to) => `${to.author} reveals ${to.nameOf(actor)}.`,
  ALIAS_GIVEN: ({ actor, alias }, to) =>
    told(`The table now knows ${to.nameOf(actor)} as ${alias}.`, {
      kind: 'Change',
      changes: [changed('alias', alias)],
    }),
  IDENTITY_REVEALED: ({ actor, alias }, to) =>
    told(`${alias} turns out to be ${to.nameOf(actor)}.`, { kind: 'Change', changes: [changed('alias', null, alias)] }),
  SHEET_VISIBILITY_SET: ({ actor, visibility }, to) =>
    told(`${to.author} ${SHEET_DEEDS[visibility ?? 'USUAL']} the sheet of ${to.nameOf(actor)}.`, {
      kind: 'Change',
      changes: [changed('sheetVisibility', visibility)],
    }),
  ENTRY_REVEALED: ({ sequence }, { author }) =>
    told(`${author} reveals entry ${sequence}.`, { kind: 'Entry', sequence }),
});
