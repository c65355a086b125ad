// From what is saved to what a form holds, and from there to what is sent.
import { BadUserInputError, type Violation } from 'bamf-sdk';
import type { Draft, Shape, Shapes } from './shape';

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What a form opens with. Without `saved`, it is that of a new record. */
export function draftOf(shapes: Shapes, saved: object = {}): Draft {
  return Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, held(shape, (saved as Draft)[key])]));
}

function held(shape: Shape, saved: unknown): unknown {
  const value = saved === undefined ? shape.initial : saved;
  switch (shape.kind) {
    case 'text':
    case 'int':
      return String((value as string | number | null) ?? '');
    case 'ints':
    case 'words':
      return ((value as unknown[] | null) ?? []).join(', ');
    case 'flag':
      return value ?? false;
    case 'choice':
      return value ?? (shape.none === undefined ? shape.options[0]?.[0] : null);
    case 'choices':
    case 'picks':
      return value ?? [];
    case 'group':
      return shape.optional && !value ? null : draftOf(shape.shapes, value ?? {});
    case 'list':
      return ((value as object[] | null) ?? []).map((each) => draftOf(shape.shapes, each));
  }
}

const patched = (shape: Shape | undefined) => (shape?.kind === 'group' && shape.patch ? shape.shapes : null);

/** The fields that differ. */
export function changesOf(shapes: Shapes, before: Draft, draft: Draft): Draft {
  const changes: Draft = {};
  for (const [key, value] of Object.entries(draft)) {
    if (same(value, before[key])) continue;
    const inner = patched(shapes[key]);
    changes[key] = inner ? changesOf(inner, before[key] as Draft, value as Draft) : value;
  }
  return changes;
}

export function withChanges(shapes: Shapes, before: Draft, changes: Draft): Draft {
  const draft = { ...before };
  for (const [key, value] of Object.entries(changes)) {
    const inner = patched(shapes[key]);
    draft[key] = inner ? withChanges(inner, before[key] as Draft, value as Draft) : value;
  }
  return draft;
}

/** The fields that two sets of changes both touch, and set differently, with the values of the second. */
export function clashesOf(shapes: Shapes, ours: Draft, theirs: Draft): { shape: Shape; value: unknown }[] {
  return Object.entries(shapes).flatMap(([key, shape]) => {
    if (!(key in ours && key in theirs) || same(ours[key], theirs[key])) return [];
    const inner = patched(shape);
    return inner ? clashesOf(inner, ours[key] as Draft, theirs[key] as Draft) : [{ shape, value: theirs[key] }];
  });
}

/**
 * What to send: given the draft that the form opened with, only what has changed, and otherwise all that is filled in.
 * It throws a refusal for what GraphQL could not carry; every other check is the server's.
 */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- `ShapesOf` ties the shapes to their input.
export function inputOf<Input = Draft>(shapes: Shapes, draft: Draft, before?: Draft): Input {
  const faults: Violation[] = [];
  const input = record(shapes, draft, before, [], faults);
  if (faults[0]) throw new BadUserInputError(faults[0].message, faults);
  return input as Input;
}

type Path = (string | number)[];

function record(shapes: Shapes, draft: Draft, before: Draft | undefined, path: Path, faults: Violation[]): Draft {
  const input: Draft = {};
  for (const [key, shape] of Object.entries(shapes)) {
    if (shape.when?.(draft) === false || (before && same(before[key], draft[key]))) continue;
    const value = sent(shape, draft[key], before?.[key], [...path, key], faults);
    const message = shape.kind === 'choice' ? 'Choose one.' : 'Fill this in.';
    if (value === null && shape.needed) faults.push({ field: [...path, key].join('.'), message });
    if (value !== null || before) input[key] = value;
  }
  return input;
}

function sent(shape: Shape, value: unknown, before: unknown, path: Path, faults: Violation[]): unknown {
  const typed = typeof value === 'string' ? value.trim() : '';
  function whole(digits: string): number {
    const plain = digits.replace('−', '-');
    if (!/^[+-]?\d{1,9}$/.test(plain)) {
      const why = /^[+-]?\d+$/.test(plain) ? 'is too large' : 'is not a whole number';
      faults.push({ field: path.join('.'), message: `“${digits}” ${why}.` });
    }
    return Number(plain);
  }
  switch (shape.kind) {
    case 'text':
      return typed || (shape.long && !shape.needed && before !== undefined ? '' : null);
    case 'int':
      return typed ? whole(typed) : null;
    case 'ints':
      return typed.match(/[^\s,;/]+/g)?.map(whole) ?? [];
    case 'words':
      return typed.split(',').flatMap((word) => word.trim() || []);
    case 'group':
      return value && record(shape.shapes, value as Draft, shape.patch ? (before as Draft) : undefined, path, faults);
    case 'list':
      return (value as Draft[]).map((each, index) => record(shape.shapes, each, undefined, [...path, index], faults));
    case 'flag':
    case 'choice':
    case 'choices':
    case 'picks':
      return value;
  }
}
