// Patches are stored and exported, so their meaning never changes; docs/portable-data.md specifies it.
// No library fits. fast-json-patch rewrites a list from the first item that moved, and jsondiffpatch aligns lists in
// quadratic time. Both pass over or refuse a field named `__proto__`, and neither keeps keys in the order of `jsonb`.
import { frozen, hasFields, isSameDocument } from '../../rules/stored/documents';
import { inStoredOrder, readBack } from './jsonb';

/**
 * What changed in an object, by field, or in a list, by the place that an item had. `[value]` sets that part, `[]` takes
 * it out, and another patch changes it within. In a list, `"+3": [a, b]` puts items in before the one that was at 3.
 */
export interface Patch {
  [part: string]: Patch | unknown[];
}

type Change = Patch[string];
type Fields = Record<string, unknown>;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const fieldOf = (fields: Fields, key: string): unknown => (Object.hasOwn(fields, key) ? fields[key] : undefined);

export const patchBetween = (before: object, after: object): Patch => objectPatch({ ...before }, { ...after });

function objectPatch(before: Fields, after: Fields): Patch {
  const changes: [string, Change][] = [];
  for (const key in before) if (before[key] !== undefined && fieldOf(after, key) === undefined) changes.push([key, []]);
  for (const key in after) {
    const old = fieldOf(before, key);
    if (after[key] !== undefined && !isSameDocument(old, after[key])) changes.push([key, changeOf(old, after[key])]);
  }
  return Object.fromEntries(changes);
}

function changeOf(before: unknown, after: unknown): Change {
  if (isList(before) || isList(after)) return isList(before) && isList(after) ? listPatch(before, after) : [after];
  return hasFields(before) && hasFields(after) ? objectPatch(before, after) : [after];
}

/** Walks both lists once. Where they differ, it takes the shorter way to an item that both have. */
function listPatch(before: readonly unknown[], after: readonly unknown[]): Patch {
  const patch: Patch = {};
  let [end, newEnd] = [before.length, after.length];
  while (end > 0 && newEnd > 0 && isSameDocument(before[end - 1], after[newEnd - 1]))
    [end, newEnd] = [end - 1, newEnd - 1];
  const [old, now] = [new Items(before, end), new Items(after, newEnd)];

  function nextStep(): 'KEEP' | 'CHANGE' | 'PUT_IN' | 'TAKE_OUT' {
    if (old.left === 0 || now.left === 0) return old.left === 0 ? 'PUT_IN' : 'TAKE_OUT';
    if (isSameDocument(old.peek(), now.peek())) return 'KEEP';
    // The usual case, which is worth telling without the text of every item.
    if (old.left === now.left && (old.left === 1 || isSameDocument(old.peek(1), now.peek(1)))) return 'CHANGE';
    const [toPutIn, toTakeOut] = [now.distanceTo(old.text()), old.distanceTo(now.text())];
    if (toPutIn === toTakeOut) return toPutIn === Infinity ? 'CHANGE' : 'TAKE_OUT';
    return toPutIn < toTakeOut ? 'PUT_IN' : 'TAKE_OUT';
  }

  while (old.left + now.left > 0) {
    const step = nextStep();
    if (step === 'CHANGE') patch[old.place] = changeOf(old.peek(), now.peek());
    if (step === 'TAKE_OUT') patch[old.place] = [];
    if (step === 'PUT_IN') {
      const added = (patch[`+${old.place}`] ??= []);
      if (isList(added)) added.push(now.peek());
    }
    if (step !== 'PUT_IN') old.place++;
    if (step !== 'TAKE_OUT') now.place++;
  }
  return patch;
}

/** A place in a list that only moves on, up to `end`. */
class Items {
  place = 0;
  private readonly texts: string[] = [];
  /** Where each text is yet to come, the last first. */
  private places: Map<string, number[]> | undefined;

  constructor(
    private readonly list: readonly unknown[],
    private readonly end: number,
  ) {}

  get left(): number {
    return this.end - this.place;
  }

  peek(ahead = 0): unknown {
    return this.list[this.place + ahead];
  }

  text(place = this.place): string {
    return (this.texts[place] ??= JSON.stringify(this.list[place] ?? null));
  }

  distanceTo(text: string): number {
    const places = (this.places ??= this.index()).get(text) ?? [];
    while ((places.at(-1) ?? Infinity) < this.place) places.pop();
    return (places.at(-1) ?? Infinity) - this.place;
  }

  private index(): Map<string, number[]> {
    const index = new Map<string, number[]>();
    for (let place = this.end - 1; place >= this.place; place--) {
      const places = index.get(this.text(place)) ?? [];
      places.push(place);
      index.set(this.text(place), places);
    }
    return index;
  }
}

/** A patch that is malformed, or was made for another document. */
export class UnfitPatch extends Error {
  constructor(readonly where: string) {
    super(`The patch does not fit ${where}`);
  }
}

/**
 * The document after each patch in turn, frozen, as Postgres would give it back. It freezes `document`, and shares
 * with it all that the patches leave alone.
 */
export function patched<Value extends object>(document: Value, patches: readonly unknown[]): Value;
export function patched(document: object, patches: readonly unknown[]): unknown {
  return settled(patches.reduce((draft, patch) => draftWith(draft, patch, 'patch'), frozen(document)));
}

// Until it is settled, an object that a patch has reached is a `Map`, and such a list is not frozen.

function draftWith(value: unknown, patch: unknown, name: string): unknown {
  if (!hasFields(value) || !hasFields(patch) || isList(patch)) throw new UnfitPatch(`at "${name}"`);
  if (isList(value)) return listWith(value, patch);
  const fields: Map<unknown, unknown> = value instanceof Map ? value : new Map(Object.entries(value));
  for (const [key, change] of Object.entries(patch)) {
    const part = partWith(fields.get(key), change, key);
    if (part === undefined) fields.delete(key);
    else fields.set(key, part);
  }
  return fields;
}

/** Undefined for a part that is taken out. */
function partWith(part: unknown, change: unknown, name: string): unknown {
  if (!isList(change)) return draftWith(part, change, name);
  if (change.length === 1) return readBack(change[0], undefined);
  if (change.length > 1 || part === undefined) throw new UnfitPatch(`at "${name}"`);
  return undefined;
}

const PLACE = /^\+?(0|[1-9]\d*)$/;

function listWith(list: unknown[], patch: Fields): unknown[] {
  const items = Object.isFrozen(list) ? [...list] : list;
  const added = new Map<number, unknown[]>();
  let shrinks = false;
  for (const [key, change] of Object.entries(patch)) {
    const place = PLACE.test(key) ? Number(key) : Infinity;
    if (key.startsWith('+') && place <= items.length && isList(change)) added.set(place, readBack(change, undefined));
    else if (key.startsWith('+') || place >= items.length) throw new UnfitPatch(`at "${key}"`);
    else {
      items[place] = partWith(items[place], change, key);
      shrinks ||= items[place] === undefined;
    }
  }
  if (added.size === 0 && !shrinks) return items;
  const spliced: unknown[] = [];
  for (let place = 0; place <= items.length; place++) {
    for (const item of added.get(place) ?? []) spliced.push(item);
    if (items[place] !== undefined) spliced.push(items[place]);
  }
  return spliced;
}

const isDraft = (value: unknown): value is Map<string, unknown> => value instanceof Map;

function settled(value: unknown): unknown {
  if (isList(value) && !Object.isFrozen(value)) return Object.freeze(value.map(settled));
  if (!isDraft(value)) return value;
  const keys = [...value.keys()].sort(inStoredOrder);
  return Object.freeze(Object.fromEntries(keys.map((key) => [key, settled(value.get(key))])));
}
