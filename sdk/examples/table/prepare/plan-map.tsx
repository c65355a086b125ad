import type { Position } from 'bamf-sdk';
import { useState } from 'react';
import { FieldMap } from '../map/field-map';
import { Choice } from '../parts/fields';
import type { Draft } from '../parts/shape';

interface Placed {
  name: string;
  side: string;
  position: Position | null;
}

/** A token for each that has a place, with its index as its id. */
export const tokensOf = (all: readonly Placed[]) =>
  all.flatMap(({ name, side, position }, index) =>
    position ? { id: `${index}`, name, side, x: position.x, y: position.y } : [],
  );

function placed(name: string, { side, position }: Draft): Placed {
  const at = position as Draft | null;
  return { name, side: String(side), position: at && { x: Number(at['x']) || 0, y: Number(at['y']) || 0 } };
}

interface Props {
  /** Of an encounter's form, with its `party` and its `groups`. */
  draft: Draft;
  change: (draft: Draft) => void;
  nameOf: (group: Draft) => string;
}

/** Fills in the places of an encounter's form by tapping. */
export function PlanMap({ draft, change, nameOf }: Props) {
  const [party, groups] = [draft['party'] as Draft, draft['groups'] as Draft[]];
  const [wanted, choose] = useState(1);
  const chosen = Math.min(wanted, groups.length);
  const all = [placed('The party', party), ...groups.map((group) => placed(nameOf(group), group))];
  function put({ x, y }: Position) {
    const position = { x: `${x}`, y: `${y}` };
    const [ours, ...theirs] = [party, ...groups].map((each, index) =>
      index === chosen ? { ...each, position } : each,
    );
    change({ ...draft, party: ours, groups: theirs });
  }
  return (
    <>
      <Choice
        label="Tap the map to place"
        name="map"
        hint="A token is where the first of its group stands. The others line up beside it."
        value={chosen}
        onChange={choose}
        options={all.map(({ name }, index) => [index, name])}
      />
      <FieldMap
        tokens={tokensOf(all)}
        fromId="0"
        selectedId={`${chosen}`}
        point={all[chosen]?.position ?? undefined}
        onPick={put}
        onSelect={(id) => choose(Number(id))}
      />
    </>
  );
}
