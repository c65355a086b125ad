import { type NodeParser, ObjectProperty, ObjectType, type SubNodeParser, ts } from 'ts-json-schema-generator';

/** The generator reads only the first declaration of an interface. This reads those that `declare module` adds too. */
export function mergedInterfaces(program: ts.Program, parser: () => NodeParser): SubNodeParser {
  const declarationsOf = ({ name }: ts.InterfaceDeclaration) =>
    program.getTypeChecker().getSymbolAtLocation(name)?.declarations?.filter(ts.isInterfaceDeclaration) ?? [];
  return {
    supportsNode: (node) =>
      ts.isInterfaceDeclaration(node) &&
      !program.isSourceFileDefaultLibrary(node.getSourceFile()) &&
      declarationsOf(node).length > 1,
    createType(node: ts.InterfaceDeclaration, context) {
      for (const { name } of node.typeParameters ?? []) context.pushParameter(name.text);
      const properties = declarationsOf(node)
        .flatMap(({ members }) => members.filter(ts.isPropertySignature))
        .flatMap(({ name, type }) =>
          type ? new ObjectProperty(name.getText(), parser().createType(type, context), true) : [],
        );
      return new ObjectType(`merged-${node.name.text}-${context.getCacheKey()}`, [], properties, false);
    },
  };
}
