import type { Action, OrdinaryGear } from 'bamf-sdk';
import { ActionButton } from '../actions/action-button';
import { Card } from '../parts/card';

/** What a character carries that no rule cares about. */
export function Gear({ gear, actions }: { gear: readonly OrdinaryGear[]; actions: readonly Action[] }) {
  if (gear.length === 0) return null;
  const [add, remove] = ['add-gear', 'remove-gear'].map((key) => actions.find((action) => action.key === key));
  return (
    <Card
      title="Ordinary gear"
      aside={
        add && (
          <ActionButton action={add} className="small screen-only" label={add.label}>
            Add
          </ActionButton>
        )
      }
    >
      <ul className="rows">
        {gear.map(({ name, quantity }) => (
          <li key={name}>
            <span>{quantity > 1 ? `${name} ×${quantity}` : name}</span>
            {remove && (
              <ActionButton
                action={remove}
                given={{ gear: [name] }}
                className="small screen-only"
                label={`Use up ${name}`}
              >
                Use up
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
