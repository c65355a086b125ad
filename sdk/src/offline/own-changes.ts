import type { Connection } from '../connection.ts';

/** `expectedVersion` is held against the first of these that an input has. */
const TARGET_FIELDS = ['encounterId', 'noteId', 'characterId', 'campaignId'] as const;
/** How many versions and entries are remembered. An edit that is staler than that is reported as a conflict. */
const REMEMBERED = 1000;

const HISTORY = 'query($id:ID!){character(id:$id){history(last:100){nodes{version entry{id}}}}}';
interface History {
  character: { history: { nodes: { version: number; entry: { id: string } | null }[] } | null } | null;
}

export type EditInput = Partial<Record<(typeof TARGET_FIELDS)[number], string | null>> & {
  expectedVersion?: number | null | undefined;
};

/** What a queue's own edits have written. An edit may pass over these changes, and over no others. */
export interface OwnChanges {
  /** Each as `id@version`. */
  versions: string[];
  entryIds: string[];
}

const targetOf = (input: EditInput) => TARGET_FIELDS.map((field) => input[field]).find((id) => id != null);

/** The input's `expectedVersion`, moved past each version in a row that the queue wrote itself. */
export function rebased({ versions }: OwnChanges, input: EditInput): number | null | undefined {
  let version = input.expectedVersion;
  while (version != null && versions.includes(`${targetOf(input) ?? ''}@${version + 1}`)) version++;
  return version;
}

/** Adds what an edit's payload shows that it wrote. */
export function withPayload(own: OwnChanges, input: EditInput, payload: object): OwnChanges {
  const { replayed, entry } = payload as { replayed: boolean; entry?: { id: string } | null };
  const written = Object.entries(payload).flatMap(([field, value]) =>
    ([value].flat() as ({ id?: string; version?: number } | null)[]).flatMap((record) => {
      if (record?.id === undefined || record.version === undefined) return [];
      if (record.id !== targetOf(input)) return [];
      const expected = input.expectedVersion;
      // A replay shows records as they are now, and a command need not change all that it shows. For a character the
      // history settles such doubts.
      if (field.startsWith('character') && (replayed || expected == null)) return [];
      if (expected != null) return record.version > expected ? `${record.id}@${expected + 1}` : [];
      // Many commands, such as the passing of time, show the campaign and leave it as it was.
      return replayed || field === 'campaign' ? [] : `${record.id}@${record.version}`;
    }),
  );
  return {
    versions: [...own.versions, ...written].slice(-REMEMBERED),
    entryIds: [...own.entryIds, ...(entry ? [entry.id] : [])].slice(-REMEMBERED),
  };
}

/** Adds the versions of the input's character that its history puts down to the queue's entries, such as an award's. */
export async function withHistory(own: OwnChanges, input: EditInput, connection: Connection): Promise<OwnChanges> {
  const id = targetOf(input);
  if (id === undefined || id !== input.characterId || own.entryIds.length === 0) return own;
  const { character } = await connection.request<History>(HISTORY, { id }, { maxRetries: 0 });
  const written = (character?.history?.nodes ?? [])
    .filter(({ entry }) => entry && own.entryIds.includes(entry.id))
    .map(({ version }) => `${id}@${version}`);
  return { ...own, versions: [...new Set([...own.versions, ...written])].slice(-REMEMBERED) };
}
