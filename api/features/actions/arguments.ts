import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { listOf, name, nested, prose } from '../../kernel/graphql/declare/kinds';
import { refuse } from '../../kernel/rules/refusal';
import type { Answers } from './form';

@Input('The value of one parameter of an action.')
export class ActionArgumentInput {
  @Required(name, 'The parameter’s `key`.') key!: string;
  @Required(
    listOf(prose),
    'The `value` of each choice, a number, a text, or `true` or `false`. All but SOME_OF take one.',
  )
  values!: string[];
}

export const Arguments = () =>
  Optional(listOf(nested(ActionArgumentInput)), 'A parameter without one takes its default.');

export function answersIn(given: readonly ActionArgumentInput[] | null | undefined): Answers {
  const answers = new Map(given?.map(({ key, values }) => [key, values]));
  if (answers.size < (given?.length ?? 0)) refuse('BAD_USER_INPUT', 'arguments', 'A parameter is given twice.');
  return answers;
}
