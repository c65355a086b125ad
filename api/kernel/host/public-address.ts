const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** Where people reach the server, without a slash at the end. No header of a request can make it another server's. */
export class PublicAddress {
  private listening: string | null = null;

  constructor(private readonly configured: string | null) {}

  listensAt(address: string): void {
    this.listening = address;
  }

  /** Null until a server without `BAMF_PUBLIC_URL` listens. */
  get known(): string | null {
    return this.configured ?? this.listening;
  }

  /** Without the setting, the server goes by each name of its own machine: a browser keeps its sign-ins for one name. */
  get all(): string[] {
    if (this.configured !== null) return [this.configured];
    if (this.listening === null) return [];
    const { port, origin } = new URL(this.listening);
    return [...new Set([origin, ...LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${port}`).origin)])];
  }

  /** The one of `all` that a request's Host header names, or else the first. */
  askedAs(host = ''): string {
    const { all } = this;
    const address = all.find((each) => each === `http://${host}`) ?? all[0];
    if (address === undefined) throw new Error('The server does not listen yet.');
    return address;
  }
}
