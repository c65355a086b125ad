import type { RecordVersion } from '../generated/types.ts';

/** `expectedVersion` is held against the first of these that an input has. */
const TARGET_FIELDS = [
  'encounterId',
  'noteId',
  'postId',
  'recruitmentId',
  'templateId',
  'preparedEncounterId',
  'characterId',
  'campaignId',
] as const;
/** How many versions are remembered. An edit that is staler than that is reported as a conflict. */
const REMEMBERED = 1000;

export type EditInput = Partial<Record<(typeof TARGET_FIELDS)[number], string | null>> & {
  expectedVersion?: number | null | undefined;
};

/**
 * What a queue's own edits have written, each as `id@version`, with `<previous` after it unless that is one less. An edit
 * may pass over these changes, and no others.
 */
export type OwnChanges = readonly string[];

/** The input's `expectedVersion`, moved past each version in a row that the queue wrote itself. */
export function rebased(own: OwnChanges, input: EditInput): number | null | undefined {
  const target = TARGET_FIELDS.map((field) => input[field]).find((id) => id != null) ?? '';
  // Of two changes from one version, the earlier was lost in a restore.
  const following = new Map<number, number>();
  for (const change of own) {
    const [id, version, previous = Number(version) - 1] = change.split(/[@<]/);
    if (id === target) following.set(Number(previous), Number(version));
  }
  let version = input.expectedVersion;
  while (version != null && following.has(version)) version = following.get(version);
  return version;
}

const changeOf = ({ recordId, version, previousVersion }: RecordVersion): string =>
  `${recordId}@${version}${(previousVersion ?? 0) === version - 1 ? '' : `<${previousVersion ?? 0}`}`;

export const withWritten = (own: OwnChanges, written: readonly RecordVersion[]): OwnChanges =>
  [...own, ...written.map(changeOf)].slice(-REMEMBERED);
