import { prepare } from './idempotency.ts';
import { type Operation, resultAt, textOf, type TypedDocument } from './operation.ts';
import { type ClientOptions, overlay, type RequestOptions } from './options.ts';
import { type Page, type PageArguments, type Pages, pages } from './pages.ts';
import { within, withRetries } from './retry.ts';
import { withToken } from './token-source.ts';
import { failureOf, headersOf, parseReply, post, unanswered } from './transport.ts';

/** The smallest client: it sends the operations that you import from `bamf-sdk/operations`, and your own. */
export class Connection {
  constructor(protected readonly options: ClientOptions) {
    if (!options.url) throw new TypeError('A client needs a `url`, such as http://127.0.0.1:4000/graphql.');
  }

  /** The same for every token of one user or integration. Undefined if the token does not say, as those of 0.1.0 do not. */
  get tokenHolder(): string | undefined {
    return /^bamf_(\w+)\./.exec(this.options.token ?? this.options.session?.lastToken ?? '')?.[1];
  }

  /** Sends a query with its variables, or a mutation with its input. */
  call<Variables extends PageArguments, Result extends Page | null>(
    operation: Operation<'pages', Variables, Result>,
    variables: NoInfer<Variables>,
    options?: RequestOptions,
  ): Pages<Result>;
  call<Variables, Result>(
    operation: Operation<'query' | 'mutation', Variables, Result>,
    variables: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Result>;
  call(
    { kind, path, definition }: Operation<'pages' | 'query' | 'mutation', never, unknown>,
    given: object,
    options?: RequestOptions,
  ): Promise<unknown> {
    const send = async (variables: object) =>
      resultAt(path, await this.request(textOf(definition), variables, options));
    if (kind === 'pages') return pages(given, (cursor) => send({ ...given, ...cursor }) as Promise<Page | null>);
    return send(kind === 'mutation' ? { input: given } : given);
  }

  /**
   * Sends a document of your own, and returns its `data`. A mutation gets an idempotency key, and is retried, if its
   * `input` is a variable.
   */
  async request<Data = unknown, Variables extends object = object>(
    document: TypedDocument<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Data> {
    const settings = overlay(this.options, options);
    const { url, signal, timeoutMs = 30_000, transport = post } = settings;
    const query = document.toString();
    const prepared = prepare(query, variables ?? {});
    const exchange = {
      url,
      body: { query, variables: prepared.variables },
      mutates: prepared.mutates,
      fetch: settings.fetch ?? fetch,
    };
    const send = async (token: string | undefined) => {
      const headers = headersOf({ ...settings, token });
      const answer = await within(timeoutMs, signal, (signal) =>
        transport({ ...exchange, headers, signal }).catch(unanswered(url)),
      );
      const reply = parseReply(answer.text);
      if (reply?.errors?.[0] || !reply?.data) throw failureOf(url, answer, reply);
      return reply.data as Data;
    };
    return withRetries(settings, prepared, () => withToken(settings, send));
  }
}
