import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import type { DiceCharacter, DiceScene } from '../types';
import { itemOf } from './items';
import { requireAble } from './readiness';

/** Hands items over as they are, outside a fight. A Gunner, a cloak or a jammer arrives switched off. */
export function handOver(scene: DiceScene, giver: DiceCharacter, taker: DiceCharacter, ids: readonly string[]): void {
  requireAble(scene, giver, 'SPEND_LEISURE');
  if (taker === giver) refuse('RULE_VIOLATION', 'recipientId', 'Nobody gives things to themselves.');
  requireAble(scene, taker, 'BE_VISITED', 'recipientId');
  const items = new Set(ids.map((id, index) => itemOf(giver.sheet, id, `itemIds.${index}`)));
  if (taker.sheet.items.length + items.size > LIMITS.listLength)
    refuse('LIMIT_EXCEEDED', 'recipientId', `A character has at most ${LIMITS.listLength} items.`);
  giver.sheet.items = giver.sheet.items.filter((item) => !items.has(item));
  for (const item of items) {
    const { gunner, cloakUpkeep, jamming, name } = item.gear;
    const active = !gunner && cloakUpkeep === null && jamming.length === 0;
    taker.sheet.items.push({ ...item, id: scene.newId(), active });
    scene.emit({ type: 'ITEM_GIVEN', actor: giver.id, target: taker.id, item: name });
  }
}
