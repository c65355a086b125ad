import type { Encounter } from 'bamf-sdk';
import type { ActionProps } from '../actions/action-form';
import { type Asking, Parameter } from '../actions/parameter';
import { FieldMap } from '../map/field-map';
import { pointAsChosen } from './aiming';
import { tokensOf } from './tokens';

/** Asks for any action's point on the map, with the area that it would cover. A `fixed` point was chosen already. */
export function askOnMap(encounter: Encounter, actor?: { id: string }, fixed = false): ActionProps['ask'] {
  function across(asking: Asking) {
    const { parameter, parameters, chosen, choose } = asking;
    if (fixed && !parameter.area) return null;
    const along = parameters.find(({ key }) => key === 'y');
    return (
      <>
        <FieldMap
          sides={encounter}
          tokens={tokensOf(encounter)}
          fromId={actor?.id}
          point={{ x: Number(chosen['x']) || 0, y: Number(chosen['y']) || 0 }}
          area={parameter.area}
          onPick={fixed ? undefined : (point) => choose(pointAsChosen(point))}
        />
        {!fixed && along && (
          <div className="grid">
            <Parameter {...asking} />
            <Parameter {...asking} parameter={along} values={chosen['y'] ?? []} onChange={(y) => choose({ y })} />
          </div>
        )}
      </>
    );
  }
  return { x: across, y: () => null };
}
