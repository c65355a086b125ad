import type { BamfItem } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { counted, dotted } from '../../../wording';
import { Deed, useOffered } from '../../common/offers';
import type { Part } from './part';
import { EditItem, useMayRule } from './rulings';

const HANDLINGS = [
  ['equip', 'Equip'],
  ['unequip', 'Put away'],
  ['load-weapon', 'Reload'],
  ['use-up', 'Use up or drop'],
  ['give', 'Give'],
  ['trade', 'Trade'],
  ['repair', 'Repair'],
  ['note-item', 'Note'],
] as const;

export const itemName = ({ name, quantity }: BamfItem): string => (quantity === 1 ? name : `${quantity} × ${name}`);

const detailsOf = ({ equipped, weapon, protection, wear, note }: BamfItem) =>
  dotted(
    equipped && 'equipped',
    weapon?.roundsLeft != null && `${counted(weapon.roundsLeft, 'round')} left`,
    protection && `soak ${protection.soak}${wear > 0 ? ` of ${protection.fullSoak}` : ''}`,
    protection?.blocks != null && `blocks on ${protection.blocks} or less`,
    protection?.soaks != null && `soaks up to ${protection.soaks}`,
    wear > 0 && `wear ${wear}`,
    note,
  );

export const Belongings = (part: Part) => (
  <Card
    title="Belongings"
    aside={
      <Deed does="grant-item" given={{ character: part.character.id }} title={`Grant ${part.character.name} an item`}>
        Grant
      </Deed>
    }
  >
    {part.sheet.items.length === 0 && <p className="muted">No arms, armor or money. The game master grants them.</p>}
    <ul className="belongings">
      {part.sheet.items.map((item) => (
        <li key={item.id}>
          <Item item={item} {...part} />
        </li>
      ))}
    </ul>
  </Card>
);

function Item(props: Part & { item: BamfItem }) {
  const { item } = props;
  const offered = useOffered();
  const mayRule = useMayRule(props);
  const given = { item: item.id };
  const handlings = HANDLINGS.filter(([of]) => offered({ does: of, given }));
  const line = (
    <>
      <span>{itemName(item)}</span> <small>{detailsOf(item)}</small>
    </>
  );
  if (handlings.length === 0 && !mayRule) return <div>{line}</div>;
  return (
    <details>
      <summary>{line}</summary>
      <div className="buttons">
        {handlings.map(([of, verb]) => (
          // Equip and Put away are one button, which keeps the focus.
          <Deed key={of === 'unequip' ? 'equip' : of} does={of} given={given} title={`${verb}: ${item.name}`}>
            {verb}
          </Deed>
        ))}
        {mayRule && <EditItem {...props} />}
      </div>
    </details>
  );
}
