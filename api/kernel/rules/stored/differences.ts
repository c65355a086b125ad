/** One thing that differs between two views of a record. */
export interface Difference {
  /** From the outside in, with the items of lists by name: `["skills", "Stealth", "rating"]`. */
  path: string[];
  /** Null where there was, or is, nothing. */
  from: string | null;
  to: string | null;
}

/** A value's parts by identity, each with its label. */
type Parts = Map<string, { label: string; value: unknown }>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const firstText = (...values: unknown[]): string | undefined => values.find((value) => typeof value === 'string');
const IDENTIFIERS = ['id', 'key'];

/** Null for a value that is compared whole. Items with no identity are tables derived from other fields, and are passed over. */
function partsOf(value: unknown): Parts | null {
  if (isObject(value)) return new Map(Object.entries(value).map(([label, part]) => [label, { label, value: part }]));
  if (!Array.isArray(value) || !value.every(isObject)) return null;
  return new Map(
    value.flatMap((item) => {
      const identity = firstText(item.id, item.key);
      return identity === undefined
        ? []
        : [[identity, { label: firstText(item.name) ?? identity, value: item }] as const];
    }),
  );
}

function shown(value: unknown): string | null {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map(shown).join(', ') || null;
  if (!isObject(value)) return null;
  const plain = Object.entries(value).filter(
    ([field, part]) => !IDENTIFIERS.includes(field) && typeof part !== 'object' && part !== undefined && part !== false,
  );
  return plain.map(([field, part]) => `${field} ${shown(part) ?? ''}`).join(', ');
}

/** What changed, for any rule system's view: it needs only that the items of lists have an `id` or a `key`. */
export function differences(before: unknown, after: unknown, path: string[] = []): Difference[] {
  const [old, now] = [partsOf(before), partsOf(after)];
  if (!old || !now) {
    const [from, to] = [shown(before), shown(after)];
    return from === to ? [] : [{ path, from, to }];
  }
  return [...new Map([...old, ...now])].flatMap(([identity, { label }]) =>
    differences(old.get(identity)?.value, now.get(identity)?.value, [...path, label]),
  );
}

export const differenceText = ({ path, from, to }: Difference): string =>
  `${path.join(' › ')}: ${from ?? 'none'} → ${to ?? 'none'}`;

/** Reads back what `differenceText` wrote. */
export function differenceIn(text: string): Difference {
  const arrow = text.lastIndexOf(' → ');
  const colon = text.indexOf(': ', text.lastIndexOf(' › ', arrow) + 1);
  if (colon < 0 || arrow < colon) return { path: [text], from: null, to: null };
  const valueOf = (words: string) => (words === 'none' ? null : words);
  return {
    path: text.slice(0, colon).split(' › '),
    from: valueOf(text.slice(colon + 2, arrow)),
    to: valueOf(text.slice(arrow + 3)),
  };
}
