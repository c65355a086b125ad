import type { Action, BamfItem } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { counted, dotted } from '../../../wording';
import { Offer, offered } from '../offer';
import type { Part } from './part';

const HANDLINGS = [
  ['equip', 'Equip'],
  ['unequip', 'Put away'],
  ['load-weapon', 'Reload'],
  ['use-up', 'Use up or drop'],
  ['give', 'Give'],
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

export const Belongings = ({ character: { id, name }, sheet: { items }, actions }: Part) => (
  <Card
    title="Belongings"
    aside={
      <Offer actions={actions} of="grant-item" given={{ character: id }} title={`Grant ${name} an item`}>
        Grant
      </Offer>
    }
  >
    {items.length === 0 && <p className="muted">No arms, armor or money. The game master grants them.</p>}
    <ul className="belongings">
      {items.map((item) => (
        <li key={item.id}>
          <Item item={item} actions={actions} />
        </li>
      ))}
    </ul>
  </Card>
);

function Item({ item, actions }: { item: BamfItem; actions: readonly Action[] }) {
  const given = { item: item.id };
  const handlings = HANDLINGS.filter(([of]) => offered({ actions, of, given }));
  const line = (
    <>
      <span>{itemName(item)}</span> <small>{detailsOf(item)}</small>
    </>
  );
  if (handlings.length === 0) return <div>{line}</div>;
  return (
    <details>
      <summary>{line}</summary>
      <div className="buttons">
        {handlings.map(([of, verb]) => (
          // Equip and Put away are one button, which keeps the focus.
          <Offer
            key={of === 'unequip' ? 'equip' : of}
            actions={actions}
            of={of}
            given={given}
            title={`${verb}: ${item.name}`}
          >
            {verb}
          </Offer>
        ))}
      </div>
    </details>
  );
}
