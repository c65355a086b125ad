import type { MergeInput, OwnChangeInput, RecordVersion } from '../generated/types.ts';

/** `expectedVersion` is held against the first of these that an input has. */
const TARGET_FIELDS = [
  'encounterId',
  'noteId',
  'postId',
  'recruitmentId',
  'tableId',
  'templateId',
  'preparedEncounterId',
  'characterId',
  'campaignId',
] as const;
/** How many versions are remembered. An edit that is staler than that is reported as a conflict. */
const REMEMBERED = 1000;
/** The longest list that the server takes. */
const MOST_NAMED = 100;

export type EditInput = Partial<Record<(typeof TARGET_FIELDS)[number], string | null>> & {
  expectedVersion?: number | null | undefined;
  merge?: MergeInput | null | undefined;
};

/**
 * What a queue's own edits have written, each as `id@version`, with `<previous` after it unless that is one less. An edit
 * may pass over these changes, and no others.
 */
export type OwnChanges = readonly string[];

/**
 * The input with its `expectedVersion` moved past each version in a row that the queue wrote itself. Its `merge` names the
 * queue's later changes, so that the server holds against it only other people's, and only those of the same part.
 */
export function rebased(own: OwnChanges, input: EditInput): EditInput {
  let { expectedVersion } = input;
  if (expectedVersion == null) return input;
  const target = TARGET_FIELDS.map((field) => input[field]).find((id) => id != null) ?? '';
  const ownChanges: OwnChangeInput[] = [];
  for (const [previousVersion, version] of changesOf(own, target)) {
    const last = ownChanges[ownChanges.length - 1];
    if (previousVersion === expectedVersion) expectedVersion = version;
    else if (previousVersion === last?.version) last.version = version;
    else if (previousVersion > expectedVersion) ownChanges.push({ previousVersion, version });
  }
  const merge = input.merge === null ? null : { ownChanges: ownChanges.slice(-MOST_NAMED) };
  return { ...input, expectedVersion, merge };
}

/** Each as the version before and the version after, oldest first. */
function changesOf(own: OwnChanges, target: string): [number, number][] {
  let changes: [number, number][] = [];
  for (const change of own) {
    const [id, version, previous = Number(version) - 1] = change.split(/[@<]/);
    if (id !== target) continue;
    // A change from a version that earlier ones had gone past shows that those were lost in a restore.
    changes = [...changes.filter(([from]) => from < Number(previous)), [Number(previous), Number(version)]];
  }
  return changes;
}

const changeOf = ({ recordId, version, previousVersion }: RecordVersion): string =>
  `${recordId}@${version}${(previousVersion ?? 0) === version - 1 ? '' : `<${previousVersion ?? 0}`}`;

export const withWritten = (own: OwnChanges, written: readonly RecordVersion[]): OwnChanges =>
  [...own, ...written.map(changeOf)].slice(-REMEMBERED);
