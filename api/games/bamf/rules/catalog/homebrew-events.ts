import { told } from '../../../../kernel/rules/events';
import { keyFor, named } from '../../../../kernel/rules/facts/parts';
import type { Tellers } from '../../../../kernel/rules/tell';
import { type CatalogKind, NOUNS } from './catalog';

export type HomebrewEvent =
  | { type: 'HOMEBREW_SAVED'; catalog: CatalogKind; name: string; deed: 'ADDED' | 'CHANGED' | 'REPLACED' }
  | { type: 'HOMEBREW_REMOVED'; catalog: CatalogKind; name: string; restored: boolean };

export const HOMEBREW_TELLERS: Tellers<HomebrewEvent> = {
  HOMEBREW_SAVED({ catalog, name, deed }, { author }) {
    const entry = `the homebrew ${NOUNS[catalog]} "${name}"`;
    const text =
      deed === 'REPLACED'
        ? `${author} puts ${entry} in the place of the book's.`
        : `${author} ${deed === 'ADDED' ? 'adds' : 'changes'} ${entry}.`;
    return told(text, { kind: 'Document', ...named(name), catalog: keyFor(catalog), how: keyFor(deed) });
  },
  HOMEBREW_REMOVED: ({ catalog, name, restored }, { author }) =>
    told(`${author} removes the homebrew ${NOUNS[catalog]} "${name}"${restored ? ", and the book's is back" : ''}.`, {
      kind: 'Document',
      ...named(name),
      catalog: keyFor(catalog),
      how: restored ? 'restored' : 'removed',
    }),
};
