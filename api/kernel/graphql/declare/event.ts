import { InterfaceType } from 'type-graphql';
import type { Detail } from '../../rules/events';
import { Character } from '../types/character';
import { ExplainedRoll } from '../types/rolls';
import { Field, Maybe, Output } from './output';

@InterfaceType({
  description:
    'One thing that happened. Its concrete type has all that `text` says as fields; a client that does not know the type can still show `text`.',
})
export abstract class GameEvent {
  @Field(String, 'Such as `SKILL_CHECKED`. Expect new values.') type!: string;
  @Field(String, 'One line of plain text, with the arithmetic in it. To post it in a chat, use `chatText`.')
  text!: string;
  @Field([ExplainedRoll], 'The rolls behind it.') rolls!: ExplainedRoll[];
  @Maybe(Character, 'Who acted, if the caller may know.') actor!: Character | null;
  @Maybe(Character, 'Who was acted upon, if the caller may know.') target!: Character | null;
}

/** By the name of a type, its fields as they are when a teller leaves them out. */
const blanks = new Map<string, object>();

/**
 * Declares a family of events: those whose detail has the `kind` that the class is named for, with "Event" after it. A
 * field that is nullable or a list starts as null or empty, and a teller may leave it out.
 */
export const EventType =
  (description: string, ...interfaces: (abstract new () => object)[]) =>
  (family: new () => object): void => {
    blanks.set(family.name, new family());
    Output(description, { implements: [GameEvent, ...interfaces] })(family);
  };

/** Every field of a detail's own type. */
export function factsOf(detail: Detail): Record<string, unknown> & { kind: string } {
  const facts: Record<string, unknown> & { kind: string } = { ...blanks.get(`${detail.kind}Event`), kind: detail.kind };
  for (const [field, value] of Object.entries<unknown>(detail)) if (value !== undefined) facts[field] = value;
  return facts;
}
