// A form described as data. Its keys are those of the API's input, so a refusal finds its field.
import { spoken } from '../wording';
import type { Options } from './fields';

/** A record as a form holds it. Numbers and lists of words stay text until they are sent. */
export type Draft = Record<string, unknown>;

export interface About {
  help?: string;
  /** What a new record starts with. */
  initial?: unknown;
  /** The API cannot take it empty. */
  needed?: boolean;
  /** Folded away under "More". */
  rare?: boolean;
  /** Shown only if this holds for the record that it is in. */
  when?: (draft: Draft) => boolean;
}

type Kind =
  | { kind: 'text'; long?: boolean; rows?: number; hints?: string[] }
  | { kind: 'int' | 'ints' | 'words' | 'flag' }
  /** With `none`, which is what to call that, it may be left unchosen. */
  | { kind: 'choice'; options: Options<string>; none?: string }
  | { kind: 'choices'; options: Options<string> }
  /** For a choice among very many. With `repeats`, one can be picked again. */
  | { kind: 'picks'; options: Options<string>; repeats?: boolean }
  /** One that is `optional` may be null. Of a `patch`, only what has changed is sent. */
  | { kind: 'group'; shapes: Shapes; optional?: boolean; patch?: boolean }
  | { kind: 'list'; noun: string; shapes: Shapes };

export type Shape = Kind & About & { label: string };
export type Shapes = Record<string, Shape>;
/** With `satisfies`, it fails to compile once the API's input has a field that the form lacks. */
export type ShapesOf<Input> = Record<Exclude<keyof Input, Envelope>, Shape>;
type Envelope = 'campaignId' | 'expectedVersion' | 'idempotencyKey' | 'merge';

type More<Name> = About & Partial<Omit<Extract<Kind, { kind: Name }>, 'kind'>>;
/** Values to be spelled out, or with their labels, or pairs of both. */
type Offer = readonly string[] | Record<string, string> | Options<string>;

const optionsOf = (offer: Offer): Options<string> =>
  Array.isArray(offer)
    ? offer.map((each: string | [string, string]) => (typeof each === 'string' ? [each, spoken(each)] : each))
    : Object.entries(offer as Record<string, string>);

export const text = (label: string, more?: More<'text'>): Shape => ({ kind: 'text', label, ...more });
export const int = (label: string, more?: About): Shape => ({ kind: 'int', label, ...more });
export const ints = (label: string, more?: About): Shape => ({ kind: 'ints', label, ...more });
export const words = (label: string, more?: About): Shape => ({ kind: 'words', label, ...more });
export const flag = (label: string, more?: About): Shape => ({ kind: 'flag', label, ...more });

export function choice(label: string, offer: Offer, more?: More<'choice'>): Shape {
  return { kind: 'choice', label, options: optionsOf(offer), ...more };
}

export function choices(label: string, offer: Offer, more?: About): Shape {
  return { kind: 'choices', label, options: optionsOf(offer), ...more };
}

export function picks(label: string, offer: Offer, more?: More<'picks'>): Shape {
  return { kind: 'picks', label, options: optionsOf(offer), ...more };
}

export function group(label: string, shapes: Shapes, more?: More<'group'>): Shape {
  return { kind: 'group', label, shapes, ...more };
}

export function list(label: string, noun: string, shapes: Shapes, more?: About): Shape {
  return { kind: 'list', label, noun, shapes, ...more };
}
