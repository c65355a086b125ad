import { fold, keyOf, lookUp, type Named } from '../../core/names';
import { Objections } from '../../core/refusal';
import type { BamfScene } from '../types';
import { type CatalogEntries, catalogOf, type CatalogKind, NOUNS } from './catalog';
import { saveHomebrew } from './homebrew';

/** Which entry is meant, and where its figures start from. */
export interface Naming {
  name: string;
  /** An entry to rename. */
  replaces?: string | null;
  basedOn?: string | null;
  /** Skills of one name in two categories are two entries. */
  category?: string | null;
}

export interface Workshop<Entry> {
  scene: BamfScene;
  objections: Objections;
  /** The entry as it stands, if this is a change to one. */
  former: Entry | undefined;
}

/** How a game master's words become an entry of one catalog. */
export interface Recipe<Kind extends CatalogKind, Changes> {
  kind: Kind;
  /** What one that is made from nothing starts as. */
  blank: CatalogEntries[Kind];
  /** The fields that such a one cannot do without, by their paths. */
  needs(changes: Changes): Record<string, unknown>;
  revise(base: CatalogEntries[Kind], changes: Changes, workshop: Workshop<CatalogEntries[Kind]>): CatalogEntries[Kind];
}

type Filed = Named & { category?: string | null };

/** A skill's key is that which a sheet gives it: its category's and its own, or `custom` where it has none. */
const naturalKey = ({ name, category }: Filed): string =>
  category === undefined ? keyOf(name) : `${category === null ? 'custom' : keyOf(category)}.${keyOf(name)}`;

/** Adds an entry, or changes the one of that name. An entry keeps its key for good. Returns the key. */
export function writeHomebrew<Kind extends CatalogKind, Changes>(
  scene: BamfScene,
  recipe: Recipe<Kind, Changes>,
  changes: Changes & Naming,
): string {
  const { kind } = recipe;
  const { replaces, basedOn } = changes;
  const catalog = catalogOf(scene.campaign.settings, kind);
  const objections = new Objections();
  const former = objections.attempt(() =>
    replaces == null ? namesake(catalog, changes, NOUNS[kind]) : lookUp(catalog, replaces, NOUNS[kind], 'replaces'),
  );
  const model = basedOn == null ? former : objections.attempt(() => lookUp(catalog, basedOn, NOUNS[kind], 'basedOn'));
  objections.throwIfAny();

  for (const [field, value] of Object.entries(model ? {} : recipe.needs(changes)))
    if (value === undefined) objections.add('BAD_USER_INPUT', field, `A new ${NOUNS[kind]} needs ${field}.`);
  const name = replaces == null && former ? former.name : changes.name;
  const revised = { ...recipe.revise(model ?? recipe.blank, changes, { scene, objections, former }), name };
  const wanted = fold(naturalKey(revised));
  const rival = catalog.find((other) => other !== former && [other.key, naturalKey(other)].map(fold).includes(wanted));
  if (rival)
    objections.add('RULE_VIOLATION', 'name', `"${name}" would be taken for ${rival.name}, whose key is ${rival.key}.`);
  objections.throwIfAny();

  const key = former?.key ?? naturalKey(revised);
  saveHomebrew(scene, kind, { ...revised, key });
  return key;
}

function namesake<Entry extends Filed>(catalog: readonly Entry[], { name, category }: Naming, noun: string) {
  const found = catalog.filter(
    (entry) =>
      fold(entry.name) === fold(name) &&
      (category === undefined || fold(entry.category ?? '') === fold(category ?? '')),
  );
  return found.length === 0 ? undefined : lookUp(found, name, noun, 'name');
}

/** Builds each member of a list, and objects to those that fail or come twice. */
export function builtFrom<Wanted, Built>(
  list: readonly Wanted[],
  path: string,
  objections: Objections,
  build: (wanted: Wanted, field: string) => Built,
  identify: (built: Built) => string,
): Built[] {
  const seen = new Set<string>();
  return list.flatMap((wanted, index) => {
    const field = `${path}.${index}`;
    const built = objections.attempt(() => build(wanted, field));
    if (built === undefined) return [];
    const identity = identify(built);
    if (seen.has(fold(identity))) objections.add('BAD_USER_INPUT', field, `${identity} is listed twice.`);
    seen.add(fold(identity));
    return [built];
  });
}
