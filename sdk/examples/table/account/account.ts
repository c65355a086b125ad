import type { BamfClient } from 'bamf-sdk';
import type { AccountQuery } from '../generated/documents';

/** Who this tab is signed in as. */
export interface SignedIn {
  client: BamfClient;
  token: string;
  name: string;
  /** To be called after a change of name. */
  reread: () => void;
}

/** What each section of the account's page is given. */
export interface SectionProps {
  me: SignedIn;
  account: AccountQuery;
  reread: () => void;
}
