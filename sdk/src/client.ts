import { type ClientOptions, overlay } from './options.ts';
import { Transfers } from './transfer.ts';

/** A client of one bamf-server, as one caller, with a method for every query, mutation and subscription. */
export class BamfClient extends Transfers {
  /** A client of the same server, for another caller. */
  withToken(token: string): BamfClient {
    return new BamfClient({ ...this.options, token });
  }

  /** For an integration: a client that reads and plays as the member who is linked to this external id. */
  onBehalfOf(provider: string, externalId: string): BamfClient {
    return this.withHeader('bamf-on-behalf-of', [provider, externalId].map(encodeURIComponent).join('/'));
  }

  /** A client whose replies hold only what the whole table may know, and so are safe to post. */
  asTable(): BamfClient {
    return this.withHeader('bamf-audience', 'table');
  }

  /** A client like this one, but for `changes`. */
  withOptions(changes: Partial<ClientOptions>): BamfClient {
    return new BamfClient(overlay(this.options, changes));
  }

  private withHeader(name: string, value: string): BamfClient {
    return this.withOptions({ headers: { ...this.options.headers, [name]: value } });
  }
}
