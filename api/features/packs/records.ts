import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import type { Packing } from '../../kernel/rules/stored/record-kinds';
import { refuseContent } from '../transfer/faults';
import { withIds } from '../transfer/renaming';
import type { PackedRecord } from './format';
import { comparing, pairByName, type Section } from './item';

const inUse = (records: Iterable<PackedRecord>): PackedRecord[] => [...records].filter(({ archived }) => !archived);
const archived = (records: readonly PackedRecord[]): PackedRecord[] => records.filter((each) => each.archived);
const nameOf = ({ name }: PackedRecord): string => name;

/** A pack's records of one kind, beside all that the campaign has of it. One that replaces its namesake takes that one's id. */
export function recordSection(
  scene: Pick<Scene, 'newId' | 'add'>,
  packing: Packing<PackedRecord>,
  incoming: readonly PackedRecord[],
  present: readonly PackedRecord[],
): Section {
  const { noun, most } = packing;
  const refuseCrowd = () =>
    refuse('LIMIT_EXCEEDED', 'document', `A campaign has at most ${most} ${noun}s; archive some first.`);
  const wanted = inUse(incoming);
  if (wanted.length > most) refuseCrowd();
  for (const [record, twin] of pairByName(wanted, wanted.toReversed(), nameOf))
    if (record !== twin) refuseContent(`it has the ${noun} "${record.name}" twice`);

  const pairs = new Map([
    ...pairByName(wanted, inUse(present), nameOf),
    ...pairByName(archived(incoming), archived(present), nameOf),
  ]);
  const ids = new Map(incoming.map((record) => [record.id, pairs.get(record)?.id ?? scene.newId()]));
  const after = new Map(present.map((record) => [record.id, record]));
  return {
    items: incoming.map((record) => {
      const relinked = withIds(record, ids);
      return {
        key: `${record.kind}/${record.id}`,
        noun,
        name: record.name,
        ...comparing(relinked, pairs.get(record)),
        open: false,
        take: () => void after.set(relinked.id, scene.add(relinked)),
      };
    }),
    requireSound() {
      if (inUse(after.values()).length > most) refuseCrowd();
      packing.requireSound?.([...after.values()]);
    },
  };
}
