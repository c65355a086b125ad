import { told } from '../../kernel/rules/events';
import { changed, changedFields, named } from '../../kernel/rules/facts/parts';
import { declareTellers } from '../../kernel/rules/tell';
import { listed } from '../../kernel/rules/text/wording';

type PackEvent =
  | { type: 'PACK_IMPORTED'; name: string; added: string[]; replaced: string[]; kept: string[] }
  /** The part of an import that the table can see in the catalogs. */
  | { type: 'HOMEBREW_IMPORTED'; names: string[] };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    packs: PackEvent;
  }
}

const MOST_NAMED = 10;

const some = (names: readonly string[]): string =>
  listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

declareTellers<PackEvent>({
  PACK_IMPORTED({ name, added, replaced, kept }, to) {
    const deeds = Object.entries({ added, replaced, kept }).filter(([, names]) => names.length > 0);
    const tally = deeds.map(([deed, names]) => `; ${deed}: ${some(names)}`).join('');
    return told(`${to.author} imports the pack of "${name}"${tally}.`, {
      kind: 'Change',
      thing: named(name),
      changes: deeds.flatMap(([deed, names]) => names.map((each) => changed(each, deed))),
    });
  },
  HOMEBREW_IMPORTED: ({ names }, to) =>
    told(`${to.author} puts ${some(names)} in the campaign’s catalogs.`, {
      kind: 'Change',
      changes: changedFields(names),
    }),
});
