import { isEnumType, isIntrospectionType } from 'graphql';
import { schema } from '../support/schema';

test('every type, field, argument and enum value has a description', () => {
  const parts = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => [
      [type.name, type],
      ...(isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {})).flatMap((member) => [
        [`${type.name}.${member.name}`, member],
        ...(member.args ?? []).map((argument) => [`${type.name}.${member.name}(${argument.name})`, argument]),
      ]),
    ]);

  expect(parts.map(([name]) => name)).toEqual(
    expect.arrayContaining(['DateTime', 'Role.PLAYER', 'RollDiceInput.notation', 'Query.campaign(id)']),
  );
  expect(parts.filter(([, { description }]) => !description?.trim()).map(([name]) => name)).toEqual([]);
});
