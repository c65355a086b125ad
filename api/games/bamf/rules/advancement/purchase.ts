import { sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { counted } from '../../../../kernel/rules/text/wording';
import { requireLearner } from '../character/readiness';
import type { BamfCharacter, BamfScene } from '../types';
import { newSpecialAbility } from './gaining';
import { scoreRoll, skillRoll, specialAbilityRoll } from './improvement';
import { knack, knackSlot } from './knacks';
import type { Offer, Seller, Wanted } from './offer';
import { PLUS_POINTS, plusPointsOf } from './plus-points';
import { sideEffectRoll } from './side-effects';

const SELLERS = {
  IMPROVE_SKILL: skillRoll,
  IMPROVE_ABILITY_SCORE: scoreRoll,
  IMPROVE_SPECIAL_ABILITY: specialAbilityRoll,
  BUY_KNACK_SLOT: knackSlot,
  USE_KNACK_SLOT: knack,
  BUY_DOWN_SIDE_EFFECT: sideEffectRoll,
  GAIN_SPECIAL_ABILITY: newSpecialAbility,
} satisfies Record<string, Seller>;
export type Purchase = keyof typeof SELLERS;

export function offerOf(scene: BamfScene, character: BamfCharacter, purchase: Purchase, wanted: Wanted): Offer {
  const { price } = wanted;
  if (price != null && !scene.sight.gameMaster) refuse('FORBIDDEN', 'price', 'Only a game master may set a price.');
  requireLearner(scene, character);
  const offer = SELLERS[purchase](scene, character, wanted);
  return price == null ? offer : { ...offer, items: [{ name: 'the game master’s price', amount: price }] };
}

/** Apart from `offerOf`, so that a quote can give the price beside the reason why it cannot be paid. */
export function requireFunds(scene: BamfScene, character: BamfCharacter, { name, items }: Offer): void {
  const [cost, left] = [sumOf(items), plusPointsOf(character)];
  if (left >= cost) return;
  refuse(
    'RULE_VIOLATION',
    'characterId',
    `${name} costs ${counted(cost, 'plus point')}; ${scene.nameOf(character)} has ${left} left.`,
  );
}

/** "Plus Points": they are gone whether or not a roll that they bought succeeds. */
export function buy(scene: BamfScene, character: BamfCharacter, purchase: Purchase, wanted: Wanted = {}): void {
  const offer = offerOf(scene, character, purchase, wanted);
  requireFunds(scene, character, offer);
  const cost = sumOf(offer.items);
  if (cost > 0) scene.post(character, PLUS_POINTS, -cost, offer.reason ?? offer.name);
  offer.deliver(cost);
}

/** In a hundred. */
export const chanceOf = ({ hurdle }: Offer): number | undefined =>
  hurdle && Math.min(100, 100 - hurdle.target + sumOf(hurdle.bonuses));
