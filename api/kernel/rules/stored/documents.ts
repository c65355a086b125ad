// Records are JSON documents. These do for them what `structuredClone` and comparing their text would, at less cost.

type Fields = Record<string, unknown>;

export const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Freezes a value and all that it holds, so that it can be shared. */
export function frozen<Value>(value: Value): Value {
  if (hasFields(value) && !Object.isFrozen(value)) for (const each of Object.values(Object.freeze(value))) frozen(each);
  return value;
}

/** A copy that may be changed. */
export function copyOf<Value>(value: Value): Value;
export function copyOf(value: unknown): unknown {
  if (!hasFields(value)) return value;
  if (Array.isArray(value)) return value.map<unknown>(copyOf);
  const copy = { ...value };
  for (const key in copy) if (hasFields(copy[key])) copy[key] = copyOf(copy[key]);
  return copy;
}

/** Likewise, but it shares some fields with the original. */
export function copyAround<Value extends object>(value: Value, shared: ReadonlySet<string>): Value {
  const copy = { ...value };
  for (const key in copy) if (!shared.has(key)) copy[key] = copyOf(copy[key]);
  return copy;
}

/** Whether two would be stored alike: the order of keys does not count, and an undefined field is an absent one. */
export function isSameDocument(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!hasFields(one) || !hasFields(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other)) return false;
    if (one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) if (!isSameDocument(one[index], other[index])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in one) {
    if (one[key] === undefined) continue;
    if (!isSameDocument(one[key], other[key]) || (key === '__proto__' && !Object.hasOwn(other, key))) return false;
    unmatched++;
  }
  for (const key in other) if (other[key] !== undefined) unmatched--;
  return unmatched === 0;
}
