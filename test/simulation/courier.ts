import { setTimeout } from 'node:timers/promises';
import { getNamedType, parse, print, separateOperations, stripIgnoredCharacters } from 'graphql';
import { quickTransport } from '../support/quick-transport';
import { schema } from '../support/schema';

const LONGEST_OUTAGE_MS = 180_000;
const MUTATION = /^mutation[^{]*\{ ?(\w+)\(input: ?\$input\) ?\{/;

export const payloadFieldsOf = (mutation) =>
  getNamedType(schema.getMutationType().getFields()[mutation].type).getFields();

const documents = new Map();

/** Events are most of what an SDK method costs a server to compile, and the audit reads them all in any case. */
function withoutEvents(query) {
  const [used] = Object.values(separateOperations(parse(query.replace('entry{...JournalEntry}', ' '))));
  return stripIgnoredCharacters(print(used));
}

/** Whoever wrote a mutation, its reply must say what the checks need. */
function withReceipt(query) {
  if (!documents.has(query)) {
    const [opening, mutation] = MUTATION.exec(query);
    const { entry, token, code, codes, secret } = payloadFieldsOf(mutation);
    const receipt = entry ? 'replayed entry{id sequence at}written{recordId version previousVersion}' : 'replayed ';
    const text = opening + receipt + query.slice(opening.length);
    documents.set(query, {
      mutation,
      text: mutation === 'performText' ? text : withoutEvents(text),
      issuesSecret: Boolean(token ?? code ?? codes ?? secret),
    });
  }
  return documents.get(query);
}

/**
 * Carries the requests of one campaign's clients, each to any replica, and again until it is answered. Some commands it
 * sends twice at once, and of some it loses the reply.
 */
export class Courier {
  /** `witness` is told of each command, with all the replies that it got. */
  constructor(
    private readonly deployment,
    private readonly chance,
    private readonly report,
    private readonly witness,
  ) {}

  /** A transport for the SDK, to one replica if that is given. */
  transport(replica = undefined) {
    return ({ headers, body, mutates }) =>
      mutates ? this.command({ headers, body, replica }) : this.deliver({ headers, body, replica });
  }

  private async command({ headers, body, replica }) {
    const { mutation, text, issuesSecret } = withReceipt(body.query);
    const request = { headers, body: { ...body, query: text }, replica };
    const mishap = this.chance.weighted({ none: 97, lost: 2, doubled: issuesSecret ? 0 : 1 });
    const answers = await this.sendWith(mishap, request);
    const replies = answers.map(({ reply, inDoubt }) => ({
      payload: reply.errors ? null : reply.data[mutation],
      error: reply.errors?.[0],
      inDoubt,
    }));
    this.witness({ mutation, input: body.variables.input, issuesSecret, replies, inOrder: mishap !== 'doubled' });
    // A secret that is issued again replaces the first.
    return answers.findLast(({ reply }) => !reply.errors) ?? answers[0];
  }

  private async sendWith(mishap, request) {
    if (mishap === 'doubled') {
      this.report.count('commands sent twice at once');
      return Promise.all([this.deliver(request), this.deliver(request)]);
    }
    if (mishap === 'lost') {
      this.report.count('replies lost');
      return [await this.deliver(request), await this.deliver(request)];
    }
    return [await this.deliver(request)];
  }

  private async deliver({ headers, body, replica }) {
    const { deployment, chance } = this;
    const giveUpAt = Date.now() + LONGEST_OUTAGE_MS;
    for (let tries = 0; ; tries++) {
      const { url } =
        deployment.replicas[replica] ?? (tries > 0 ? chance.pick(deployment.replicas) : deployment.pick(chance));
      const answer = await this.attempt({ url, headers, body });
      const reply = answer && JSON.parse(answer.text);
      if (reply && reply.errors?.[0].extensions?.code !== 'UNAVAILABLE') {
        this.lookForFailure(answer, reply, body);
        return { ...answer, reply, inDoubt: tries > 0 };
      }
      if (Date.now() > giveUpAt) throw new Error(`No server answers: ${answer?.text}`);
      if (tries === 0) this.report.count('requests retried through an outage');
      await setTimeout(Math.min(500, 10 * 2 ** tries));
    }
  }

  /** Null if no answer came. */
  private async attempt(exchange) {
    const patience = new AbortController();
    const timer = globalThis.setTimeout(() => {
      this.report.fault(
        `A server hung on ${exchange.body.query.slice(0, 80)}`,
        JSON.stringify(exchange.body.variables),
      );
      patience.abort();
    }, LONGEST_OUTAGE_MS);
    const answer = await quickTransport({ ...exchange, signal: patience.signal }).catch(() => null);
    clearTimeout(timer);
    return answer;
  }

  private lookForFailure({ headers }, { errors = [] }, { query, variables }) {
    const failure = errors.find(({ extensions }) => /^(INTERNAL|GRAPHQL)_/.test(extensions?.code ?? 'INTERNAL_'));
    if (!failure) return;
    const request = `Request ${headers.get('x-request-id')}: ${query.slice(0, 200)} ${JSON.stringify(variables)}`;
    this.report.fault(`${failure.extensions?.code} at ${failure.path?.join('.')}: ${failure.message}`, request);
  }
}
