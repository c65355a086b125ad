import { hasFields, isSameDocument } from '../../rules/stored/documents';

/** The order in which `jsonb` keeps the keys of an object: shorter ones first, and then by their bytes. */
export function inStoredOrder(one: string, other: string): number {
  const [length, otherLength] = [Buffer.byteLength(one), Buffer.byteLength(other)];
  if (length !== otherLength) return length - otherLength;
  const isAscii = length === one.length && length === other.length;
  return isAscii ? Number(one > other) - Number(one < other) : Buffer.compare(Buffer.from(one), Buffer.from(other));
}

/**
 * What Postgres would give back for a document that was written as `jsonb`, frozen. It shares its unchanged parts with
 * `earlier`, which must itself be such a reply, or undefined.
 */
export function readBack<Value>(value: Value, earlier: Value | undefined): Value;
export function readBack(value: unknown, earlier: unknown): unknown {
  if (!hasFields(value)) return JSON.parse(JSON.stringify(value ?? null)) as unknown;
  const partAt = (key: string | number) => {
    const before = hasFields(earlier) && Object.hasOwn(earlier, key) ? earlier[key] : undefined;
    const part = value[key] ?? null;
    return isSameDocument(part, before) ? before : readBack(part, before);
  };
  if (Array.isArray(value)) return Object.freeze(Array.from(value.keys(), partAt));
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.freeze(Object.fromEntries(keys.sort(inStoredOrder).map((key) => [key, partAt(key)])));
}
