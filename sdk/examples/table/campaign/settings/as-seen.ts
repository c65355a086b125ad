/** For the input of a change to the campaign's rules: it is refused if it would overwrite one made since they were read. */
export const asSeen = ({ id, version }: { id: string; version: number }) => ({
  campaignId: id,
  expectedVersion: version,
  merge: {},
});
