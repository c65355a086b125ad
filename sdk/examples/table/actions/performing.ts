import type { BamfClient, PerformActionInput } from 'bamf-sdk';
import { type Performed, PerformMutationDocument } from '../generated/documents';

/** Arguments by the keys of their parameters. */
export type Chosen = Record<string, string[]>;

export const argumentsOf = (chosen: Chosen) => Object.entries(chosen).map(([key, values]) => ({ key, values }));

export const perform = async (client: BamfClient, input: PerformActionInput): Promise<Performed> =>
  (await client.request(PerformMutationDocument, { input })).performAction;
