import {
  type DirectiveNode,
  type DocumentNode,
  getDirectiveValues,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  visit,
} from 'graphql';

/** The values of the variables that `@skip` and `@include` read. */
type Conditions = Record<string, boolean>;

const isCondition = ({ name }: DirectiveNode): boolean =>
  name.value === GraphQLSkipDirective.name || name.value === GraphQLIncludeDirective.name;

const namesOf = new WeakMap<DocumentNode, Set<string>>();

function conditionNames(document: DocumentNode): Set<string> {
  const known = namesOf.get(document);
  if (known) return known;
  const names = new Set<string>();
  visit(document, {
    Directive(node) {
      const value = node.arguments?.[0]?.value;
      if (isCondition(node) && value?.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  namesOf.set(document, names);
  return names;
}

export function conditionsOf(
  document: DocumentNode,
  { variableDefinitions = [] }: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Conditions {
  const defaultOf = (name: string): boolean => {
    const given = variableDefinitions.find(({ variable }) => variable.name.value === name)?.defaultValue;
    return given?.kind === Kind.BOOLEAN && given.value;
  };
  return Object.fromEntries(
    [...conditionNames(document)].map((name) => [
      name,
      Object.hasOwn(variables, name) ? variables[name] === true : defaultOf(name),
    ]),
  );
}

/** A copy of the document that has what its `@skip` and `@include` let through, and neither of them. */
export function withConditionsApplied(document: DocumentNode, conditions: Conditions): DocumentNode {
  function applied(node: SelectionNode): SelectionNode | null {
    const skipped = getDirectiveValues(GraphQLSkipDirective, node, conditions)?.if === true;
    const excluded = getDirectiveValues(GraphQLIncludeDirective, node, conditions)?.if === false;
    return skipped || excluded ? null : { ...node, directives: node.directives?.filter((each) => !isCondition(each)) };
  }
  return visit(document, {
    Field: { leave: applied },
    FragmentSpread: { leave: applied },
    InlineFragment: { leave: applied },
  });
}
