import { inEffect, type Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { catalogOf } from '../catalog/catalog';
import type { SpecialAbilityDefinition } from '../catalog/special-ability';
import { definitionOf, newAbility, type SpecialAbility } from '../special-abilities/ability';
import { knownAbilities, requireSpecialAbilitiesOn } from '../special-abilities/own-ability';
import { setAbilityHidden } from '../special-abilities/secrecy';
import type { BamfCharacter, BamfScene } from '../types';
import { abilitySecrets } from './hidden-purchases';
import { named, type Seller } from './offer';

/** "Gaining Special Abilities". */
const PRICES = { inGroup: 5, outOfGroup: 20, eachPointShort: 2 };
const MASTERY = 75;

/** Appendix C lists a pair, such as leaving the body and returning to it, as one ability. */
const ratingAmong = (held: readonly SpecialAbility[], ability: SpecialAbility): number =>
  Math.max(ability.rating, held.find(({ key }) => key === definitionOf(ability).companion)?.rating ?? 0);

/**
 * The lowest rating measures it, and a new ability starts at 1%: so each time that 75% is reached pays off only once.
 * Hidden abilities never count, whoever asks, since the price goes into a ledger that the player reads.
 */
function priceOf(scene: BamfScene, character: BamfCharacter, { group }: SpecialAbilityDefinition): Modifier[] {
  const held = character.sheet.specialAbilities.filter(({ hidden }) => !hidden);
  if (held.length === 0) {
    refuse(
      'RULE_VIOLATION',
      'characterId',
      `${scene.nameOf(character)} knows of no special ability to build on. A game master can set a price for a first one.`,
    );
  }
  const inGroup = group !== null && held.some((ability) => definitionOf(ability).group === group);
  const short = Math.max(0, MASTERY - Math.min(...held.map((ability) => ratingAmong(held, ability))));
  return inEffect(
    inGroup ? { name: 'in group', amount: PRICES.inGroup } : { name: 'out of group', amount: PRICES.outOfGroup },
    { name: `lowest rating ${short} short of ${MASTERY}%`, amount: short * PRICES.eachPointShort },
  );
}

export const newSpecialAbility: Seller = (scene, character, wanted) => {
  requireSpecialAbilitiesOn(scene);
  const catalog = catalogOf(scene.campaign.settings, 'specialAbilities');
  const definition = lookUp(catalog, named(wanted, 'specialAbility'), 'special ability', 'specialAbility');
  const { name } = definition;
  const known = knownAbilities(scene, character);
  const isNew = ({ key }: SpecialAbilityDefinition) => !known.some((ability) => ability.key === key);
  if (definition.type === 'LATENT')
    refuse('RULE_VIOLATION', 'specialAbility', `${name} is latent, and is chosen only when a character is created.`);
  if (!isNew(definition)) refuse('RULE_VIOLATION', 'specialAbility', `${scene.nameOf(character)} has ${name} already.`);
  const companions = catalog.filter(
    (each) => each !== definition && each.key === definition.companion && each.type !== 'LATENT' && isNew(each),
  );
  return {
    name,
    reason: 'A new special ability',
    items: wanted.price == null ? priceOf(scene, character, definition) : [],
    deliver(cost) {
      gain(scene, character, definition, cost);
      for (const companion of companions) gain(scene, character, companion, null);
    },
  };
};

/** One that the character had unawares cannot be refused without giving it away. It is discovered, at the rating that it has. */
function gain(scene: BamfScene, character: BamfCharacter, definition: SpecialAbilityDefinition, cost: number | null) {
  const { specialAbilities } = character.sheet;
  const ability = specialAbilities.find(({ key }) => key === definition.key) ?? newAbility(definition);
  if (ability.hidden) setAbilityHidden(scene, character, ability, false);
  else specialAbilities.push(ability);
  scene.emit({
    type: 'SPECIAL_ABILITY_GAINED',
    actor: character.id,
    name: ability.name,
    rating: ability.rating,
    cost,
    secrets: abilitySecrets(character, ability),
  });
}
