import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from '../support/load';
import { newMailbox } from '../support/mailbox';
import { bamf, startServer } from '../support/server';

/** The servers of a run, on one store. A front passes on whatever is not sent to one of them by name. */
export class Deployment {
  readonly replicas = [];
  /** The front's. */
  url;
  /** The replica that takes most requests. */
  private favoured = 0;
  private env;
  private mailbox;
  private front;
  private readonly killed = new Set();

  /** `onFault` is told of each error that a server logs, and of a server that ends by itself. */
  constructor(private readonly onFault) {}

  async start(store, replicas) {
    this.mailbox = await newMailbox();
    const origin = await this.openFront();
    this.url = `${origin}/graphql`;
    this.env = { ...store.env, ...this.mailbox.env, BAMF_PUBLIC_URL: origin };
    for (let place = 0; place < replicas; place++) await this.startReplica(place);
  }

  /** One replica takes most requests, so that it comes to remember much, which the other's writes then make stale. */
  pick(chance) {
    return chance.percent(92) ? this.replicas[this.favoured] : chance.pick(this.replicas);
  }

  /** Gives a replica most requests until `isBusy`, kills it without warning, and starts another in its place. */
  async kill(place, isBusy) {
    this.favoured = place;
    await until(isBusy);
    await this.stopReplica(this.replicas[place], 'SIGKILL');
    this.favoured = 0;
    await this.startReplica(place);
  }

  /** Reports the errors that have been logged since the last call. */
  readLogs(servers = this.replicas) {
    for (const { output } of servers) {
      const lines = output.stderr.split('\n');
      output.stderr = lines.pop();
      for (const line of lines) if (!line.includes('"level":"warn"')) this.onFault(summaryOf(line), line);
    }
    this.mailbox.mails.length = 0;
  }

  async verify() {
    const { status, stdout, stderr } = await bamf(['verify'], this.env);
    if (status === 0 && stdout.startsWith('Found no fault')) return;
    // Without its ids and numbers, a finding is of one kind with those like it.
    for (const finding of stdout.trim().split('\n'))
      this.onFault(`\`bamf verify\` failed: ${finding.replace(/\w*\d\w*/g, '…')}`, `${finding}\n${stderr}`);
  }

  async stop() {
    this.front?.close();
    await Promise.all(this.replicas.map((server) => this.stopReplica(server, 'SIGTERM')));
    await this.mailbox?.close();
  }

  private async startReplica(place) {
    const server = (this.replicas[place] = await startServer(this.env));
    void server.ended.then(({ status, stderr }) => {
      if (this.killed.delete(server)) return;
      this.onFault('A server ended by itself', `Status ${status}: ${stderr.slice(-4000)}`);
      return this.startReplica(place);
    });
  }

  private async stopReplica(server, signal) {
    this.killed.add(server);
    await server.stop(signal);
    this.readLogs([server]);
  }

  private async openFront() {
    this.front = createServer((client) => {
      const server = connect(Number(new URL(this.replicas[this.favoured].url).port), '127.0.0.1');
      client.on('error', () => server.destroy()).pipe(server);
      server.on('error', () => client.destroy()).pipe(client);
    });
    await once(this.front.listen(0, '127.0.0.1'), 'listening');
    // Passkeys need a name.
    return `http://localhost:${this.front.address().port}`;
  }
}

/** The same for each time that one fault is logged. */
const summaryOf = (line) => `Logged: ${/"stack":"(.*?\\n.*?)(\\n|")/.exec(line)?.[1] ?? line.slice(0, 200)}`;
