import { createHash } from 'node:crypto';
import { getOperationAST, parse } from 'graphql';
import type { z } from 'zod';
import { logFault } from '../../kernel/graphql/errors';
import type { Exchange } from '../../kernel/web/route';

export interface Tool<Input extends z.ZodObject = z.ZodObject, Given = unknown> {
  name: string;
  description: string;
  input: Input;
  writes?: boolean;
  /** Returns lines of text. */
  run(exchange: Exchange, input: Given): Promise<string[]>;
}

/** Whatever people have written stays on its own line, so that it cannot pass for one of the server's. */
export const tool = <Input extends z.ZodObject>(definition: Tool<Input, z.infer<Input>>): Tool => ({
  ...definition,
  run: async (exchange, input) =>
    (await definition.run(exchange, definition.input.parse(input))).map((line) =>
      line.replace(/[\n-\r\x85\u2028\u2029]+/g, ' '),
    ),
});

/** A GraphQL operation, which is run as the caller, just as if they had sent it. */
export function operation<Data>(text: string, shape: z.ZodType<Data>) {
  const document = parse(text);
  const hash = createHash('sha256').update(text).digest('hex');
  const definition = getOperationAST(document) ?? undefined;
  return async (exchange: Exchange, given: Record<string, unknown>): Promise<Data> => {
    const { data, errors: [error] = [] } = await exchange.executor.run({
      document,
      operation: definition,
      operationName: undefined,
      hash,
      variables: Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
      context: await exchange.context(),
    });
    // A command that has happened must be reported, even if what was read after it failed.
    const happened = text.startsWith('mutation') && data;
    if (error && !happened) throw error;
    if (error) logFault(exchange.request.log, error);
    return shape.parse(data);
  };
}
