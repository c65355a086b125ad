import 'reflect-metadata';
import {
  getMetadataStorage,
  IsOptional,
  NotEquals,
  ValidateIf,
  validateSync,
  type ValidationError,
} from 'class-validator';
import { Args, type ClassType, Field, InputType } from 'type-graphql';
import { Objections } from '../../rules/refusal';
import type { Kind } from './kinds';
import type { InputOf, Taking } from './values';

export const Input = (description: string): ClassDecorator => InputType({ description });

function inputField(
  kind: Kind,
  description: string,
  nullable: boolean,
  ...more: PropertyDecorator[]
): PropertyDecorator {
  return (target, key) => {
    for (const decorate of [Field(() => kind.type, { description, nullable }), ...kind.checks(false), ...more])
      decorate(target, key);
  };
}

export const Required = <Type extends object>(kind: Kind<Type>, description: string): Taking<InputOf<Type>> =>
  inputField(kind, description, false);

export const Optional = <Type extends object>(
  kind: Kind<Type>,
  description: string,
): Taking<InputOf<Type> | null | undefined> => inputField(kind, description, true, IsOptional());

/** May be null, but is never missing: the value that its property starts with is its default. */
export const Nullable = <Type extends object>(kind: Kind<Type>, description: string): Taking<InputOf<Type> | null> =>
  inputField(kind, description, true, IsOptional());

/** In an update: may be left out, but cannot be cleared with null. */
export const Omissible = <Type extends object>(
  kind: Kind<Type>,
  description: string,
): Taking<InputOf<Type> | undefined> =>
  inputField(
    kind,
    description,
    true,
    ValidateIf((_, value) => value !== undefined),
    NotEquals(null, { message: 'cannot be cleared; leave it out to keep it' }),
  );

/** A field's arguments, declared as a class and checked like an input. */
export const CheckedArgs = (type: ClassType) => Args(() => type, { validateFn: validate });

/** For arguments that are only ids, which need no check. */
export const UncheckedArgs = (type: ClassType) => Args(() => type);

// For each object that it checks, class-validator looks through every class that has checks, in search of its ancestors.
// They are all declared before the first request, and `validate` has no options that would change the answer.
const storage = getMetadataStorage();
const gatherChecks = storage.getTargetValidationMetadatas.bind(storage);
const checksByClass = new WeakMap<object, ReturnType<typeof gatherChecks>>();
storage.getTargetValidationMetadatas = (type, ...options) => {
  const checks = checksByClass.get(type) ?? gatherChecks(type, ...options);
  checksByClass.set(type, checks);
  return checks;
};

/** Refuses an input with every fault that class-validator finds in it. */
export function validate(input: object): void {
  const objections = new Objections();
  const gather = (
    { property, value, constraints = {}, contexts = {}, children = [] }: ValidationError,
    path: string[],
  ) => {
    const field = [...path, property].join('.');
    // Every check fails on a null, and only the one about null helps.
    const failed = Object.entries(constraints).filter(([check]) => value !== null || check === 'notEquals');
    for (const [check, message] of failed)
      objections.add(check in contexts ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT', field, `${field} ${message}.`);
    for (const child of children) gather(child, [...path, property]);
  };
  for (const error of validateSync(input, { forbidUnknownValues: false })) gather(error, []);
  objections.throwIfAny();
}
