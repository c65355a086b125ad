import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type ExecutionResult, Kind, type OperationDefinitionNode, OperationTypeNode } from 'graphql';
import { Counter } from 'prom-client';
import type { RequestContext } from '../kernel/graphql/context';
import { refusalFor } from '../kernel/graphql/errors';
import type { Executor } from '../kernel/graphql/execution/executor';
import { literalsOf, type Operation } from '../kernel/graphql/execution/known-documents';
import { watched } from '../kernel/graphql/execution/repeatable';
import { AUDIENCE_HEADER, ON_BEHALF_HEADER } from '../kernel/identity/acting';
import type { Caller } from '../kernel/identity/caller';
import type { Confirmation } from '../kernel/identity/credential';
import { likelyQuestions } from '../kernel/reading/foresight';
import type { Db } from '../kernel/store/connection/database';
import type { Answer, Question } from '../kernel/store/look-ups/questions';
import { Reading, stillHolds } from '../kernel/store/look-ups/reading';
import { type KeptReplies, LARGEST_KEPT_REPLY, ownBuffer, type Reply, type Run } from './kept-replies';
import { markCompressed, tagOf } from './small-replies';

export interface Shared {
  db: Db;
  executor: Executor;
  kept: KeptReplies;
  /** The caller with the request's acting headers. */
  acting: (caller: Caller, request: FastifyRequest) => Caller;
  contextFor: (caller: Caller, reply: FastifyReply, db?: Db) => RequestContext;
}

/** What a query's one statement has found. */
interface Opening extends Confirmation {
  questions: readonly Question[];
  answers: Answer[];
}

const queries = new Counter({
  name: 'bamf_queries_total',
  help: 'Queries over HTTP, by whether their reply was a kept one or was made by running them.',
  labelNames: ['reply'],
});
for (const reply of ['kept', 'made']) queries.inc({ reply }, 0);

/** Every header that is read on the way to a reply's body. A resolver is given none. */
const KEYED_HEADERS = [
  'authorization',
  AUDIENCE_HEADER,
  ON_BEHALF_HEADER,
  'accept',
  'accept-encoding',
  'x-no-compression',
  'content-type',
];

const keyOf = ({ method, url, headers, json }: FastifyRequest): string =>
  hash('sha256', JSON.stringify([method, url, ...KEYED_HEADERS.map((name) => headers[name])]) + (json ?? ''), 'base64');

/** Runs the operation of one HTTP request, or finds that the reply to its last run still stands. */
export class GraphQLExchange {
  private readonly request = this.reply.request;
  private readonly key = keyOf(this.request);
  private opening: Opening | undefined;
  /** Of a query that has run without errors. */
  private run: (Omit<Run, 'reply'> & { repeatable: boolean }) | undefined;

  constructor(
    private readonly shared: Shared,
    private readonly reply: FastifyReply,
  ) {}

  /** The body of the kept reply, with its headers set, if the caller is the same and all that it went by is unchanged. */
  async keptBody(): Promise<Buffer | undefined> {
    const run = this.shared.kept.find(this.key);
    if (!run) return undefined;
    const { caller, mark, answers } = await this.open(run.trace.questions);
    const { reply, trace, metered } = run;
    if (!reply || mark !== run.mark || !stillHolds(trace, answers)) return undefined;
    if (metered.length > 0 && !(await this.isAffordable(caller, run))) return undefined;
    queries.inc({ reply: 'kept' });
    return this.bodyOf(run, reply);
  }

  perform(operation: Operation): Promise<ExecutionResult> {
    return operation.operation?.operation === OperationTypeNode.QUERY ? this.read(operation) : this.write(operation);
  }

  /** What to send for the text of the result. It is kept if it may be. */
  finish(text: string, type: string): string | Buffer {
    if (!this.run) return text;
    const { repeatable, ...facts } = this.run;
    const tag = () => (this.request.method === 'GET' ? tagOf(text) : undefined);
    const reply = repeatable && text.length <= LARGEST_KEPT_REPLY ? { type, body: ownBuffer(text), tag: tag() } : null;
    const run = { ...facts, reply };
    if (reply || run.trace.questions.length > 0) this.shared.kept.keep(this.key, run);
    return reply ? this.bodyOf(run, reply) : text;
  }

  private bodyOf(run: Run, kept: Reply): Buffer {
    const { reply, key, shared } = this;
    reply.header('content-type', kept.type);
    if (kept.tag) reply.header('etag', kept.tag);
    if (kept.encoding) markCompressed(reply, kept.encoding);
    else
      reply.onCompressed = (body, encoding) =>
        shared.kept.keep(key, { ...run, reply: { ...kept, body: ownBuffer(body), encoding } });
    return kept.body;
  }

  /** If it is not, the query is run, and is refused in the usual way. */
  private async isAffordable(caller: Caller, { metered }: Run): Promise<boolean> {
    const { meter } = this.shared.contextFor(caller, this.reply);
    const spent = await Promise.allSettled(metered.flatMap((campaignId) => meter?.(campaignId) ?? []));
    return spent.every(({ status }) => status === 'fulfilled');
  }

  private async open(questions: readonly Question[]): Promise<Opening> {
    const { caller, mark, answers } = await this.request.admission.confirm(questions);
    return (this.opening = { caller, mark, questions, answers });
  }

  private guess({ document, variables }: Operation): Question[] {
    const { presumed } = this.request.admission.credential;
    const caller = presumed && this.shared.acting(presumed, this.request);
    if (!caller || !('id' in caller) || caller.suspended) return [];
    return likelyQuestions(caller, [...Object.values(variables), ...literalsOf(document)]);
  }

  private async read(operation: Operation): Promise<ExecutionResult> {
    const { db, executor, contextFor } = this.shared;
    const { caller, mark, questions, answers } = this.opening ?? (await this.open(this.guess(operation)));
    const reading = new Reading(db, questions, answers);
    const context = watched(contextFor(caller, this.reply, reading), reading);
    const { meter } = context;
    const metered: Run['metered'][number][] = [];
    context.meter &&= async (campaignId) => {
      // A copy, which does not keep the request's text alive.
      metered.push(structuredClone(campaignId));
      await meter?.(campaignId);
    };
    const result = await executor.run({ ...operation, context });
    queries.inc({ reply: 'made' });
    const { trace, repeatable } = reading;
    if (trace && !result.errors && caller.kind !== 'REJECTED')
      this.run = { principalId: 'id' in caller ? caller.id : '', mark, trace, metered, repeatable };
    return result;
  }

  /** A command that confirms its bearer in its own statement starts from the presumed one, and writes nothing if that is wrong. */
  private async write(operation: Operation): Promise<ExecutionResult> {
    const { executor, contextFor } = this.shared;
    const { admission } = this.request;
    const runAs = (caller: Caller) => executor.run({ ...operation, context: contextFor(caller, this.reply) });
    const user = this.confirmsBearer(operation.operation) && admission.credential.presumeUser();
    if (!user) return runAs(await admission.caller());
    const result = await runAs(user);
    if (user.presumption.confirmed) {
      admission.confirmed();
      return result;
    }
    const { caller, mark } = await admission.confirm([]);
    // A write whose answer was lost may have been made.
    const mayHaveWritten = result.errors?.some((error) => refusalFor(error).code === 'UNAVAILABLE');
    return mark === user.presumption.mark || mayHaveWritten ? result : runAs(caller);
  }

  private confirmsBearer(operation: OperationDefinitionNode | undefined): boolean {
    const [field, other] = operation?.operation === OperationTypeNode.MUTATION ? operation.selectionSet.selections : [];
    if (other || field?.kind !== Kind.FIELD) return false;
    return (
      this.shared.executor.schema.getMutationType()?.getFields()[field.name.value]?.extensions.confirmsBearer === true
    );
  }
}
