import { isSameDocument } from './documents';

/** The way to one part of a document. An item of a list goes by its own name, and not by its place. */
export type Path = readonly string[];

const NAMING_FIELDS = ['id', 'key', 'name'];
/** Stands for the order of a list's items. No name holds a NUL. */
const ORDER = '\0';

type Parts = Map<string, unknown>;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Null for a list whose items have no names of their own, and which therefore changes only as a whole. */
function itemsOf(list: readonly unknown[]): Parts | null {
  const items: Parts = new Map();
  for (const item of list) {
    const names = isObject(item) ? NAMING_FIELDS.map((field): unknown => Reflect.get(item, field)) : [];
    const name = names.find((each) => typeof each === 'string');
    if (name === undefined || items.has(name)) return null;
    items.set(name, item);
  }
  return items;
}

function partsOf(value: unknown): Parts | null {
  if (Array.isArray(value)) return itemsOf(value);
  return isObject(value) ? new Map(Object.entries(value)) : null;
}

const sharedNames = (one: Parts, other: Parts) => [...one.keys()].filter((name) => other.has(name));

/** The smallest parts in which two stored states differ. Unlike `differences`, which is for showing, it passes over nothing. */
export function changedParts(before: unknown, after: unknown, path: Path = []): Path[] {
  if (isSameDocument(before, after)) return [];
  // A list that is stored only once it has an item was empty until then.
  const [old, now] = [before ?? (Array.isArray(after) ? [] : null), after ?? (Array.isArray(before) ? [] : null)].map(
    partsOf,
  );
  if (!old || !now) return [path];
  const reordered = Array.isArray(after) && !isSameDocument(sharedNames(old, now), sharedNames(now, old));
  return [
    ...(reordered ? [[...path, ORDER]] : []),
    ...[...new Set([...old.keys(), ...now.keys()])].flatMap((name) =>
      changedParts(old.get(name), now.get(name), [...path, name]),
    ),
  ];
}

/** Whether two paths are the same, or one leads into the other. */
export const overlap = (one: Path, other: Path): boolean =>
  one.every((name, depth) => depth >= other.length || name === other[depth]);
