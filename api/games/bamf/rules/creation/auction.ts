import { requireUnarchived } from '../../../../kernel/rules/characters';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { lookUp, matching } from '../../../../kernel/rules/text/names';
import { counted } from '../../../../kernel/rules/text/wording';
import { catalogOf } from '../catalog/catalog';
import { can } from '../character/readiness';
import { tal } from '../character/vitals';
import { newAbility } from '../special-abilities/ability';
import { requireSpecialAbilitiesOn } from '../special-abilities/own-ability';
import { secretOf, setAbilityHidden } from '../special-abilities/secrecy';
import type { BamfCharacter, BamfScene } from '../types';
import type { Auction, Lot } from '../world';
import { isLatent, magnitudeOf, withCompanion } from './starting-abilities';

export function openAuction(
  scene: BamfScene,
  characters: readonly BamfCharacter[],
  wanted: readonly string[],
  rating: number | undefined,
): void {
  const { settings } = scene.campaign;
  requireSpecialAbilitiesOn(scene, 'specialAbilities');
  if (scene.world.auction) refuse('RULE_VIOLATION', null, 'An auction is running; finish or cancel it first.');
  const objections = new Objections();
  const bidders = characters.flatMap(
    (character, index) =>
      objections.attempt(() => {
        const field = `characterIds.${index}`;
        requireUnarchived(scene, character, field);
        const pool =
          tal(character.sheet) ??
          refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} lacks the scores behind TAL, and so cannot bid.`);
        const pointsLeft = Math.max(0, pool.max - character.sheet.creation.biddingPointsSpent);
        return { character: character.id, pointsLeft };
      }) ?? [],
  );
  const catalog = catalogOf(settings, 'specialAbilities');
  const lots = wanted
    .flatMap(
      (name, index) =>
        objections.attempt(() => lookUp(catalog, name, 'special ability', `specialAbilities.${index}`)) ?? [],
    )
    .sort((a, b) => magnitudeOf(a) - magnitudeOf(b))
    .map((definition) => ({
      key: definition.key,
      name: definition.name,
      abilities: withCompanion(settings, definition).map((each) => newAbility(each, rating)),
    }));
  objections.throwIfAny();
  scene.world.auction = { lots, bidders, bids: [] };
  scene.emit({ type: 'AUCTION_OPENED', lots: lots.map(({ name }) => name) });
}

/** With `expected`, a command that arrives after the hammer does not fall on the next lot. */
function onTheBlock(scene: BamfScene, expected?: string | null): { auction: Auction; lot: Lot } {
  const { auction } = scene.world;
  const lot = auction?.lots[0];
  if (!auction || !lot) refuse('RULE_VIOLATION', null, 'No auction is running.');
  const catalog = catalogOf(scene.campaign.settings, 'specialAbilities');
  if (expected != null && matching([lot], expected, catalog).length === 0)
    refuse('RULE_VIOLATION', 'specialAbility', `The lot on the block is ${lot.name}, not "${expected}".`);
  return { auction, lot };
}

/** Why a character cannot take a lot. Hidden abilities are left out of it, or a refusal would give them away. */
function obstacle(character: BamfCharacter, lot: Lot): string | undefined {
  const { sheet, archived, draft } = character;
  const held = sheet.specialAbilities.filter(({ hidden }) => !hidden);
  if (archived) return 'is archived';
  if (!draft && !can(character, 'LEARN')) return 'is dead';
  if (held.some(({ key }) => key === lot.key)) return `has ${lot.name} already`;
  if (!lot.abilities.some(isLatent)) return undefined;
  if (!draft) return 'is in play, and a latent ability is had only from creation';
  return held.some(isLatent) ? 'has a latent special ability already' : undefined;
}

export function bid(scene: BamfScene, character: BamfCharacter, amount: number, expected?: string | null): void {
  const { auction, lot } = onTheBlock(scene, expected);
  const { id } = character;
  const name = scene.nameOf(character);
  const { pointsLeft } =
    auction.bidders.find((bidder) => bidder.character === id) ??
    refuse('RULE_VIOLATION', 'characterId', `${name} is not in this auction.`);
  const objections = new Objections();
  const reason = obstacle(character, lot);
  const highest = auction.bids[0]?.amount ?? 0;
  if (reason) objections.add('RULE_VIOLATION', 'characterId', `${name} ${reason}.`);
  if (amount <= highest) objections.add('RULE_VIOLATION', 'amount', `The bid for ${lot.name} stands at ${highest}.`);
  if (amount > pointsLeft)
    objections.add('RULE_VIOLATION', 'amount', `${name} has ${counted(pointsLeft, 'bidding point')} left.`);
  objections.throwIfAny();
  auction.bids = [{ character: id, amount }, ...auction.bids.filter((each) => each.character !== id)];
  scene.emit({ type: 'BID_MADE', actor: id, name: lot.name, amount });
}

/** The lot goes to the highest bidder who can still take it, and only they pay. The bidders must be in the scene. */
export function closeLot(scene: BamfScene, expected?: string | null): void {
  const { auction, lot } = onTheBlock(scene, expected);
  const [sale] = auction.bids.flatMap(({ character, amount }) => {
    const buyer = scene.find('character', character);
    return buyer && !obstacle(buyer, lot) ? { buyer, amount } : [];
  });
  if (sale) {
    for (const bidder of auction.bidders) if (bidder.character === sale.buyer.id) bidder.pointsLeft -= sale.amount;
    deliver(scene, sale.buyer, lot, sale.amount);
  } else scene.emit({ type: 'LOT_UNSOLD', name: lot.name });
  auction.lots.shift();
  auction.bids = [];
  const next = auction.lots[0]?.name ?? null;
  if (next === null) scene.world.auction = null;
  scene.emit({ type: 'AUCTION_MOVED_ON', next });
}

/** What the buyer had unawares is revealed, at the rating that it has. */
function deliver(scene: BamfScene, buyer: BamfCharacter, lot: Lot, amount: number): void {
  const { specialAbilities, creation } = buyer.sheet;
  creation.biddingPointsSpent += amount;
  creation.chosenAbilities = creation.chosenAbilities.filter((key) => !lot.abilities.some((each) => each.key === key));
  const secrets = [secretOf(buyer, { key: lot.key, hidden: false })];
  scene.emit({ type: 'LOT_SOLD', actor: buyer.id, name: lot.name, amount, secrets });
  for (const ability of lot.abilities) {
    const held = specialAbilities.find(({ key }) => key === ability.key);
    if (!held) specialAbilities.push(ability);
    else if (held.hidden) setAbilityHidden(scene, buyer, held, false);
  }
}

/** What has been sold stays sold. */
export function cancelAuction(scene: BamfScene): void {
  onTheBlock(scene);
  scene.world.auction = null;
  scene.emit({ type: 'AUCTION_MOVED_ON', next: null });
}
