import { type HomebrewShelf, putByKey } from '../../kernel/rules/homebrew';
import { LIMITS } from '../../kernel/rules/limits';
import { refuse } from '../../kernel/rules/refusal';
import { copyOf } from '../../kernel/rules/stored/documents';
import { freeKey, type Named } from '../../kernel/rules/text/names';
import { comparing, pairByName, type Section } from './item';

interface Placement {
  entry: Named;
  existing: Named | undefined;
  key: string;
}

/**
 * An entry takes the place of its namesake, or else of the one with its key, which is then the same entry renamed. It takes that
 * one's key too, since sheets hold it.
 */
function placementsOn(shelf: HomebrewShelf, packed: unknown, settings: unknown): Placement[] {
  const [incoming, present] = [shelf.own(packed), shelf.all(settings)];
  if (incoming.length > LIMITS.listLength) refuseCrowd(shelf);
  const pairs = pairByName(incoming, present, (entry) => shelf.titleOf?.(entry) ?? entry.name);
  const paired = new Set(pairs.values());
  const taken = [...present, ...incoming];
  return incoming.map((entry) => {
    const holder = present.find(({ key }) => key === entry.key);
    const existing = pairs.get(entry) ?? (holder && !paired.has(holder) ? holder : undefined);
    const key = existing?.key ?? (holder ? freeKey(entry.key, taken) : entry.key);
    taken.push({ ...entry, key });
    return { entry, existing, key };
  });
}

function refuseCrowd({ noun }: HomebrewShelf): never {
  refuse(
    'LIMIT_EXCEEDED',
    'document',
    `A campaign has at most ${LIMITS.listLength} of its own in the ${noun} catalog.`,
  );
}

/** `packed` are the settings that a pack holds, and `settings` those of the campaign, which taking an item changes. */
export function homebrewSections(shelves: readonly HomebrewShelf[], packed: unknown, settings: unknown): Section[] {
  const placed = shelves.map((shelf) => ({ shelf, placements: placementsOn(shelf, packed, settings) }));
  const keys = new Map(
    placed.flatMap(({ shelf, placements }) => placements.map(({ entry, key }) => [`${shelf.key}/${entry.key}`, key])),
  );
  return placed.map(({ shelf, placements }) => ({
    items: placements.map(({ entry, existing, key }) => {
      const relinked = { ...copyOf(entry), key };
      shelf.relink?.(relinked, (other, wanted) => keys.get(`${other}/${wanted}`) ?? wanted);
      return {
        key: `${shelf.key}/${entry.key}`,
        noun: shelf.noun,
        name: shelf.titleOf?.(entry) ?? entry.name,
        ...comparing(relinked, existing),
        open: !shelf.secret,
        take() {
          putByKey(shelf.stored(settings), relinked);
          shelf.afterPutting?.(settings, relinked);
        },
      };
    }),
    requireSound() {
      if (shelf.stored(settings).length > LIMITS.listLength) refuseCrowd(shelf);
    },
  }));
}
