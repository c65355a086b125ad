import type { FastifyRequest } from 'fastify';
import type { PlainRequest } from '../kernel/graphql/execution/known-documents';
import { checkPersistedQuery } from '../kernel/graphql/execution/persisted-queries';
import { checkDocumentText } from '../kernel/graphql/limits/document-text';

/** The checks that come before Apollo's. A persisted document has passed them on its way in. */
export function checkGraphQLRequest({ method, url, body }: FastifyRequest): void {
  const sent = method === 'GET' ? fromUrl(url) : body;
  const text = member(sent, 'query');
  if (typeof text === 'string') checkDocumentText(text);
  checkPersistedQuery(member(member(sent, 'extensions'), 'persistedQuery'), text);
}

const member = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value ? Reflect.get(value, name) : undefined;

/** As Apollo reads it: Fastify leaves a whole value undecoded if one escape in it is malformed. */
function fromUrl(url: string): object {
  const { searchParams } = new URL(url, 'http://localhost');
  const query = searchParams.get('query') ?? undefined;
  try {
    return { query, extensions: JSON.parse(searchParams.get('extensions') ?? '{}') as unknown };
  } catch {
    // Apollo refuses it.
    return { query };
  }
}

/** Null for a request that is at all unusual or malformed, which is then Apollo's to read. */
export function plainRequestOf({ method, url, headers, body }: FastifyRequest): PlainRequest | null {
  const sent = method === 'POST' ? body : method === 'GET' && !('content-type' in headers) ? parametersOf(url) : null;
  if (!isRecord(sent)) return null;
  const { query: text, operationName = null, variables = null, extensions = null } = sent;
  if (operationName !== null && typeof operationName !== 'string') return null;
  if ((variables !== null && !isRecord(variables)) || (extensions !== null && !isRecord(extensions))) return null;
  const persisted = extensions?.persistedQuery;
  const hash = text === undefined && member(persisted, 'version') === 1 && member(persisted, 'sha256Hash');
  const document = typeof hash === 'string' ? { hash } : typeof text === 'string' && !persisted && { text };
  return document ? { document, operationName: operationName ?? undefined, variables: variables ?? {} } : null;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parametersOf(url: string): object | null {
  const parameters = new Map<string, unknown>();
  for (const [name, text] of new URL(url, 'http://localhost').searchParams) {
    const value = name === 'variables' || name === 'extensions' ? recordIn(text) : text;
    if (value === null || parameters.has(name)) return null;
    parameters.set(name, value);
  }
  return Object.fromEntries(parameters);
}

function recordIn(json: string): object | null {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}
