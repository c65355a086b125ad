import { type Ask, constants } from '../../../kernel/graphql/declare/questions';
import { TORSO } from '../rules/campaign/catalog';
import { BARE_HANDS, isMelee, type Weapon } from '../rules/campaign/gear';
import { distanceBetween, feetBetween } from '../rules/combat/context';
import { MOST_RANGED_AIM } from '../rules/combat/exchange';
import { reachOf } from '../rules/combat/range';
import { wayToReach } from '../rules/combat/routes';
import { worthOf } from '../rules/tactics/estimates';
import type { BattleDiceActionInput, BattleDiceBidInput } from '../types/action-input';
import { deed } from './deed';
import { fighterIn, type Fighting, othersIn } from './fighter';
import { going } from './movement';
import { askPoints, itemChoices, shelved } from './questions';

const group = 'Attacks';
export const UNARMED = { value: 'unarmed', label: 'Bare hands', aliases: ['fists', 'unarmed'], weapon: BARE_HANDS };

type Kind = (weapon: Weapon) => boolean;
const isArea: Kind = ({ traits }) => traits.includes('AREA');
const isExplosive: Kind = ({ traits }) => traits.includes('EXPLOSIVE');
const isRanged: Kind = (weapon) => !isMelee(weapon) && !isArea(weapon);
const isSustained: Kind = ({ sustain }) => sustain !== null;
const firesBlind: Kind = (weapon) => isSustained(weapon) && weapon.traits.includes('SPREAD');

/** A line that names no weapon means the first that will do. So the most harmful come first, but bursts and explosives last. */
export function weaponsIn(situation: Fighting, wanted: Kind) {
  const { sheet } = situation.character;
  const rank = (weapon: Weapon) => (isExplosive(weapon) ? -2 : weapon.sustain ? -1 : worthOf(sheet, weapon));
  return itemChoices(situation, sheet.items)
    .flatMap(({ value, label, item: { gear } }) => (gear.weapon ? { value, label, weapon: gear.weapon } : []))
    .filter(({ weapon }) => wanted(weapon))
    .sort((a, b) => rank(b.weapon) - rank(a.weapon));
}

export const askWeapon = <Each extends { value: string; label: string }>(ask: Ask, weapons: readonly Each[]): Each =>
  ask.oneOf('weapon', 'Weapon', weapons, { word: 'with', implied: true });

export const idOfWeapon = ({ value }: { value: string }): string | null => (value === UNARMED.value ? null : value);

const has = (wanted: Kind) => (situation: Fighting) =>
  situation.character.sheet.items.some(({ gear: { weapon } }) => weapon && wanted(weapon));

const ifNone = 'There is no foe in sight.';

/** A friend is a choice only on request, so that no default falls on one. */
function targetsIn(situation: Fighting, ask: Ask) {
  const others = othersIn(situation);
  const anyone = others.some(({ friend }) => friend) && ask.flag('friendly', 'Friendly fire');
  return others.filter(({ friend }) => anyone || !friend);
}

export function askBid(situation: Fighting, ask: Ask, weapon: Weapon): BattleDiceBidInput {
  const { actionPoints } = fighterIn(situation).actor.fighter;
  if (!isMelee(weapon))
    return { aim: askPoints(ask, 'aim', 'Points for aim', Math.min(actionPoints, MOST_RANGED_AIM)) };
  return {
    aim: askPoints(ask, 'aim', 'Points for aim', actionPoints),
    power: askPoints(ask, 'power', 'Points for more damage', actionPoints),
    followThrough: ask.flag('follow', 'Follow through'),
  };
}

const STYLES = constants(['PLAIN', 'CHARGE', 'RAM'] as const);

type Held = ReturnType<typeof weaponsIn>[number];

/** With a target out of the weapon's reach, it closes in first. A weapon that reaches as it is comes before one that does not. */
function askAttack(situation: Fighting, ask: Ask, onTurn: boolean, weapons: Held[]): BattleDiceActionInput {
  const { combat, actor } = fighterIn(situation);
  const { value: targetId, other } = ask.oneOf('target', 'Target', targetsIn(situation, ask), { ifNone });
  const reaches = (weapon: Weapon) => distanceBetween(actor, other) <= reachOf(combat, weapon);
  const readiest = weapons.filter(({ weapon }) => weapon !== BARE_HANDS && !isExplosive(weapon) && reaches(weapon));
  const chosen = askWeapon(ask, [...new Set([...readiest, ...weapons])]);
  const { weapon } = chosen;
  const to = onTurn ? wayToReach(combat, actor, other, reachOf(combat, weapon)) : null;
  const move = to && going(situation, to);
  if (weapon.sustain) return { ...move, sustain: { weaponId: chosen.value, sweep: [{ targetId }] } };
  const { turn, position } = actor.fighter;
  const ranUp = isMelee(weapon) && (to !== null || feetBetween(turn.origin, position) > 0);
  return {
    ...move,
    attack: {
      targetId,
      weaponId: idOfWeapon(chosen),
      part: ask.oneOf('part', 'Body part', shelved(situation, 'bodyParts'), { word: 'in', default: TORSO }).value,
      style: ranUp ? ask.oneOf('style', 'Style', STYLES, { default: 'PLAIN' }).value : null,
      furtherAttacks: isMelee(weapon) ? askPoints(ask, 'further', 'Further attacks to pay for now', 20) : null,
      bid: ask.flag('later', 'Bid later') ? null : askBid(situation, ask, weapon),
    },
  };
}

export const attack = deed({
  key: 'attack',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Attack',
  group,
  verbs: ['attack', 'hit', 'strike'],
  action: (situation, ask, onTurn) =>
    askAttack(situation, ask, onTurn, [...weaponsIn(situation, (weapon) => !isArea(weapon)), UNARMED]),
});

export const shoot = deed({
  key: 'shoot',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Shoot or throw',
  group,
  verbs: ['shoot', 'fire', 'throw'],
  offered: has(isRanged),
  action: (situation, ask, onTurn) => askAttack(situation, ask, onTurn, weaponsIn(situation, isRanged)),
});

export const sweep = deed({
  key: 'sweep',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Sweep with sustained fire',
  group,
  verbs: ['sweep', 'spray'],
  offered: has(isSustained),
  action(situation, ask) {
    const targets = ask.someOf('targets', 'Targets', targetsIn(situation, ask), { most: 20, ifNone });
    const weaponId = askWeapon(ask, weaponsIn(situation, isSustained)).value;
    const points = ask.number('shares', 'Shares for each', { word: 'shares', min: 1, max: 100, default: 1 });
    const close = situation.scene.sight.gameMaster && ask.flag('close', 'Close together');
    return { sustain: { weaponId, sweep: targets.map(({ value }) => ({ targetId: value, points })), close } };
  },
});

export const fireBlind = deed({
  key: 'fire-blind',
  label: 'Fire blind',
  group,
  verbs: ['fire blind', 'blind fire'],
  offered: has(firesBlind),
  action(situation, ask) {
    const { x, y } = fighterIn(situation).actor.fighter.position;
    const ways = [
      ...othersIn(situation).map(({ value, label, other }) => ({ value, label, point: other.fighter.position })),
      { value: 'north', label: 'North', point: { x, y: y + 1 } },
      { value: 'east', label: 'East', point: { x: x + 1, y } },
      { value: 'south', label: 'South', point: { x, y: y - 1 } },
      { value: 'west', label: 'West', point: { x: x - 1, y } },
    ];
    const blindToward = ask.oneOf('toward', 'Toward', ways, { word: 'at' }).point;
    return { sustain: { weaponId: askWeapon(ask, weaponsIn(situation, firesBlind)).value, blindToward } };
  },
});

export const setOff = deed({
  key: 'set-off',
  label: 'Set off an area weapon',
  group,
  verbs: ['set off', 'use', 'fire'],
  offered: has(isArea),
  action: (situation, ask) => ({ areaWeaponId: ask.oneOf('weapon', 'Weapon', weaponsIn(situation, isArea)).value }),
});
