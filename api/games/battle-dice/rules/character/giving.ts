import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import type { DiceCharacter, DiceScene } from '../types';
import { itemOf } from './items';
import { requireAble } from './readiness';
import type { Item } from './sheet';

/** Hands items over as they are, by what it returns. A Gunner, a cloak or a jammer arrives switched off. */
export function planGift(
  scene: DiceScene,
  giver: DiceCharacter,
  taker: DiceCharacter,
  items: readonly Item[],
  field: string,
): () => void {
  if (taker === giver) refuse('RULE_VIOLATION', field, 'Nobody gives things to themselves.');
  if (taker.sheet.items.length + items.length > LIMITS.listLength)
    refuse('LIMIT_EXCEEDED', field, `A character has at most ${LIMITS.listLength} items.`);
  return () => {
    giver.sheet.items = giver.sheet.items.filter((item) => !items.includes(item));
    for (const item of items) {
      const { gunner, cloakUpkeep, jamming, name } = item.gear;
      const active = !gunner && cloakUpkeep === null && jamming.length === 0;
      taker.sheet.items.push({ ...item, id: scene.newId(), active });
      scene.emit({ type: 'ITEM_GIVEN', actor: giver.id, target: taker.id, item: name });
    }
  };
}

/** Outside a fight. */
export function handOver(scene: DiceScene, giver: DiceCharacter, taker: DiceCharacter, ids: readonly string[]): void {
  requireAble(scene, giver, 'SPEND_LEISURE');
  requireAble(scene, taker, 'BE_VISITED', 'recipientId');
  const items = new Set(ids.map((id, index) => itemOf(giver.sheet, id, `itemIds.${index}`)));
  planGift(scene, giver, taker, [...items], 'recipientId')();
}
