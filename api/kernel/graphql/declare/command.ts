import {
  Arg,
  type ClassType,
  Ctx,
  Extensions,
  InputType,
  Mutation as MutationField,
  ObjectType,
  Resolver,
} from 'type-graphql';
import { isDelegable, type Permission } from '../../identity/permission';
import { type AccountCommand, type AccountOutcome, runAccountCommand } from '../../pipeline/account-command';
import { type Outcome, runCommand } from '../../pipeline/command';
import type { Command, CommandInput } from '../../pipeline/play';
import type { SystemTypes } from '../../rules/records';
import { listed, spoken } from '../../rules/text/wording';
import type { RequestContext } from '../context';
import { measured } from '../execution/command-metrics';
import { validate } from './input';

/** How a command looks in the schema. The two classes give only fields: each mutation gets types of its own name. */
interface Shape<Input, Payload extends ClassType = ClassType> {
  description: string;
  input: new () => Input;
  payload: Payload;
  /** A refusal nulls the whole of `data`, and not only this field. */
  nonNull?: boolean;
}

/** Holds the payload to what `run` returns, once that is inferred: the compiler looks at the other properties first. */
type Fits<Payload, Given extends { result: unknown }> = unknown extends Given['result']
  ? unknown
  : Payload extends new (outcome: Given) => object
    ? unknown
    : { 'needs a payload that takes': Given['result'] };

/** A command with the class of its input. */
export type Mutation<Input, Result, T extends SystemTypes> = Command<Input, Result, T> & { input: new () => Input };

const resolvers = new WeakMap<object, ClassType>();

/** A command that a member runs on a campaign, with its mutation. */
export function command<
  Input extends CommandInput,
  Payload extends ClassType,
  Result,
  T extends SystemTypes = SystemTypes,
>(
  definition: Shape<Input, Payload> & Command<NoInfer<Input>, Result, T> & Fits<Payload, Outcome<Result>>,
): Mutation<Input, Result, T> {
  const description = definition.forwards ? definition.description : `${definition.description} ${whoMay(definition)}`;
  const resolver = resolverOf<Input>(
    { ...definition, description, confirmsBearer: true },
    ({ runtime, caller }, input) => runCommand(runtime, caller, definition, input),
  );
  resolvers.set(definition, resolver);
  return definition;
}

/** A command that needs no seat in a campaign, with its mutation. */
export function accountCommand<Input extends CommandInput, Payload extends ClassType, Result>(
  definition: Shape<Input, Payload> & AccountCommand<NoInfer<Input>, Result> & Fits<Payload, AccountOutcome<Result>>,
): AccountCommand<Input, Result> {
  const resolver = resolverOf<Input>(definition, ({ runtime, caller }, input) =>
    runAccountCommand(runtime, caller, definition, input),
  );
  resolvers.set(definition, resolver);
  return definition;
}

/** The mutations of all the commands that these files export, so that a new one needs no listing. */
export const mutationsOf = (...files: Record<string, unknown>[]): ClassType[] =>
  files
    .flatMap((file) => Object.values(file))
    .flatMap((exported) => (exported instanceof Object ? (resolvers.get(exported) ?? []) : []));

function whoMay(definition: { allow: Permission; permanent?: boolean }): string {
  const { roles, scope } = definition.allow;
  const scopes = [scope ?? [], isDelegable(definition) ? 'RUN_TABLE' : []].flat();
  const integrations = scopes.length > 0 ? [`integrations with ${listed(scopes, 'or')}`] : [];
  return `For ${listed([...roles.map((role) => `${spoken(role)}s`), ...integrations])}.`;
}

function resolverOf<Input extends object>(
  { name, confirmsBearer = false, ...shape }: Shape<Input> & { name: string; confirmsBearer?: boolean },
  run: (request: RequestContext, input: Input) => Promise<{ replayed: boolean }>,
): ClassType {
  const title = name.charAt(0).toUpperCase() + name.slice(1);
  const inputFields: ClassType = shape.input;

  @InputType(`${title}Input`, { description: `What \`${name}\` takes.` })
  class NamedInput extends inputFields {}

  @ObjectType(`${title}Payload`, { description: `What \`${name}\` returns.`, simpleResolvers: true })
  class NamedPayload extends shape.payload {}

  @Resolver()
  class CommandResolver {
    @MutationField(() => NamedPayload, { name, description: shape.description, nullable: !shape.nonNull })
    @Extensions({ confirmsBearer })
    async resolve(
      @Arg('input', () => NamedInput, { description: 'What to do.', validateFn: validate }) input: Input,
      @Ctx() request: RequestContext,
    ): Promise<object> {
      return new shape.payload(await measured(name, () => run(request, input)));
    }
  }
  return CommandResolver;
}
