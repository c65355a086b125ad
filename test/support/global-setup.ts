import { newMailbox } from './mailbox';
import { newStore, startServer } from './server';

/** One server for every test that needs no settings of its own; each test makes its own users and campaign. */
export default async function setUp() {
  const store = await newStore();
  const server = await startServer({ ...store.env, ...(await newMailbox()).env });
  process.env.BAMF_TEST_URL = server.url;
  globalThis.shared = { store, server };
}
