import { type Detail, told } from '../../../../kernel/rules/events';
import { changed, changedFields, figures, named } from '../../../../kernel/rules/facts/parts';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed } from '../../../../kernel/rules/text/wording';
import { HOMEBREW_TELLERS, type HomebrewEvent } from '../catalog/homebrew-events';

interface Counted {
  quantity: number;
  /** In the actor's stack afterwards. */
  left: number;
}

export type Deed = { name: string } & (
  | ({ type: 'ITEM_GRANTED' } & Counted)
  | ({ type: 'ITEM_GIVEN' | 'ITEM_RECEIVED'; target: string } & Counted)
  | ({ type: 'ITEM_USED_UP'; reason: string | null } & Counted)
  | { type: 'ITEM_EQUIPPED' | 'ITEM_UNEQUIPPED'; worn: boolean }
  | { type: 'WEAPON_RELOADED'; rounds: number; magazine: number }
  | { type: 'ITEM_EDITED'; fields: string[]; renamed: string | null }
  | { type: 'ITEM_REPAIRED'; mended: number; wear: number; soak: number | null }
);

export type ItemEvent = (Deed & { actor: string }) | HomebrewEvent;

const some = ({ name, quantity }: { name: string; quantity: number }) =>
  quantity === 1 ? name : `${quantity} × ${name}`;

function counting(
  text: string,
  { name, quantity, left, reason }: Counted & { name: string; reason?: string | null },
  sign: 1 | -1,
) {
  const detail: Detail = { kind: 'BamfItem', ...named(name), change: sign * quantity, quantity: left, reason };
  const stock = sign > 0 ? (left > quantity ? `, and now has ${left}` : '') : left > 0 ? `, and has ${left} left` : '';
  return { text: `${text}${stock}.`, detail };
}

const FIELD_WORDS: Partial<Record<string, string>> = { roundsLeft: 'rounds', statBlock: 'stat block' };

export const ITEM_TELLERS: Tellers<ItemEvent> = {
  ...HOMEBREW_TELLERS,
  ITEM_GRANTED: (event, to) => counting(`${to.nameOf(event.actor)} gets ${some(event)}`, event, 1),
  ITEM_GIVEN: (event, to) =>
    counting(`${to.nameOf(event.actor)} hands ${some(event)} to ${to.nameOf(event.target)}`, event, -1),
  ITEM_RECEIVED: (event, to) =>
    counting(`${to.nameOf(event.actor)} gets ${some(event)} from ${to.nameOf(event.target)}`, event, 1),
  ITEM_USED_UP: (event, to) =>
    counting(
      `${to.nameOf(event.actor)} parts with ${some(event)}${event.reason ? ` (${event.reason})` : ''}`,
      event,
      -1,
    ),
  ITEM_EQUIPPED: ({ actor, name, worn }, to) =>
    told(`${to.nameOf(actor)} ${worn ? 'puts on' : 'readies'} ${name}.`, {
      kind: 'Item',
      ...named(name),
      how: worn ? 'put-on' : 'ready',
    }),
  ITEM_UNEQUIPPED: ({ actor, name, worn }, to) =>
    told(`${to.nameOf(actor)} ${worn ? 'takes off' : 'puts away'} ${name}.`, {
      kind: 'Item',
      ...named(name),
      how: worn ? 'take-off' : 'put-away',
    }),
  WEAPON_RELOADED: ({ actor, name, rounds, magazine }, to) =>
    told(`${to.nameOf(actor)} loads ${counted(rounds, 'round')} into ${name}, which now holds ${magazine}.`, {
      kind: 'Item',
      ...named(name),
      how: 'reload',
      figures: figures({ rounds, magazine }),
    }),
  ITEM_EDITED: ({ actor, name, fields, renamed }, to) =>
    told(
      `${to.author} changes the ${listed(fields.map((field) => FIELD_WORDS[field] ?? field))} of ${to.nameOf(actor)}'s ${name}${renamed === null ? '' : `, now called ${renamed}`}.`,
      {
        kind: 'Change',
        thing: named(name),
        changes:
          renamed === null
            ? changedFields(fields)
            : [changed('name', renamed, name), ...changedFields(fields.filter((field) => field !== 'name'))],
      },
    ),
  ITEM_REPAIRED({ actor, name, mended, wear, soak }, to) {
    const state = soak === null ? `its wear is ${wear}` : `it soaks ${soak - wear} of ${soak}`;
    return told(
      `${to.nameOf(actor)}'s ${name} is ${mended === 0 ? 'not repaired' : `repaired by ${counted(mended, 'point')}`}; ${state}.`,
      {
        kind: 'Item',
        ...named(name),
        how: 'repair',
        figures: figures({ mended, wear, soak, soakLeft: soak === null ? null : soak - wear }),
      },
    );
  },
};
