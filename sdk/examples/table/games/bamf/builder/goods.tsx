import { useKept } from '../../../data/kept';
import { Flag, NumberField, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import type { Step } from './step';

/** What no catalog lists. */
export function Goods({ characterId, update, close }: Step & { close: () => void }) {
  const [goods, keep, drop] = useKept<{ item: string; quantity: number | null; money: boolean }>(
    `${characterId} goods`,
    { item: '', quantity: 1, money: false },
  );
  const { item, quantity, money } = goods;
  return (
    <Form
      submit="Add"
      onSubmit={() =>
        update({ items: [{ item, quantity, type: money ? 'MONEY' : 'GEAR' }] })
          .then(drop)
          .then(close)
      }
    >
      <TextField
        label="What it is"
        name="items.0.item"
        value={item}
        onChange={(typed) => keep({ ...goods, item: typed })}
      />
      <NumberField
        label="How many"
        name="items.0.quantity"
        value={quantity}
        onChange={(typed) => keep({ ...goods, quantity: typed })}
      />
      <Flag
        label="It is money"
        name="items.0.type"
        value={money}
        onChange={(ticked) => keep({ ...goods, money: ticked })}
      />
    </Form>
  );
}
