import { combatantAction } from '../../../kernel/graphql/declare/action';
import { answerBattleDiceAttack, followBattleDiceHit, sealBattleDiceBid } from '../commands/attacks';
import { preemptBattleDiceAction } from '../commands/turns';
import { BARE_HANDS, isMelee } from '../rules/campaign/gear';
import { MOST_EVASION, prepaidFor } from '../rules/combat/exchange';
import { askBid, askWeapon, idOfWeapon, UNARMED, weaponsIn } from './attacks';
import { at, fighterIn, type Fighting, itsIds, priceIn, stageIn } from './fighter';
import { askPoints } from './questions';

// Of the attack under way, these read the weapon alone. Its bids stay sealed.

const weaponIn = (situation: Fighting) => stageIn(situation).exchange?.arms.weapon ?? BARE_HANDS;
const facesBlow = (situation: Fighting) => at('ANSWER')(situation) && isMelee(weaponIn(situation));
const answering = { group: 'Answers', decides: true };
const bidding = { group: 'Attacks', decides: true };

export const evade = combatantAction({
  ...answering,
  key: 'evade',
  label: 'Evade',
  verbs: ['evade', 'dodge'],
  command: answerBattleDiceAttack,
  offered: at('ANSWER'),
  input(situation, ask) {
    const { actionPoints } = fighterIn(situation).actor.fighter;
    const max = Math.min(actionPoints, MOST_EVASION);
    return {
      ...itsIds(situation),
      answer: 'EVADE' as const,
      evasion: ask.number('evasion', 'Points for evasion', { min: 0, max, default: 1, implied: true }),
      soak: facesBlow(situation) ? askPoints(ask, 'soak', 'Points to soak damage', actionPoints) : 0,
    };
  },
  quote(situation, input) {
    const [evasion, soak] = [input.evasion ?? 0, input.soak ?? 0];
    return [
      priceIn(situation, evasion + soak),
      evasion > 0 && (facesBlow(situation) ? `-${evasion} to be hit` : `divides the shot by ${1 + evasion}`),
      soak > 0 && `-${soak} damage`,
    ]
      .filter(Boolean)
      .join(', ');
  },
});

export const parry = combatantAction({
  ...answering,
  key: 'parry',
  rolls: ['DEFENSE'],
  label: 'Parry',
  verbs: ['parry', 'block'],
  command: answerBattleDiceAttack,
  offered: (situation) => facesBlow(situation) && weaponsIn(situation, isMelee).length > 0,
  input: (situation, ask) => ({
    ...itsIds(situation),
    answer: 'PARRY' as const,
    weaponId: askWeapon(ask, weaponsIn(situation, isMelee)).value,
  }),
  quote: (situation) => `${priceIn(situation, 1)}, must beat the attacker’s Dexterity`,
});

export const counter = combatantAction({
  ...answering,
  key: 'counter',
  rolls: ['DEFENSE'],
  label: 'Counterattack',
  verbs: ['counter', 'counterattack'],
  command: answerBattleDiceAttack,
  offered: facesBlow,
  input: (situation, ask) => ({
    ...itsIds(situation),
    answer: 'COUNTER' as const,
    weaponId: idOfWeapon(askWeapon(ask, [...weaponsIn(situation, isMelee), UNARMED])),
  }),
  quote: (situation) => `${priceIn(situation, 1)}, the higher roll strikes`,
});

export const take = combatantAction({
  ...answering,
  key: 'take-attack',
  label: 'Spend nothing against it',
  verbs: ['take it', 'pass'],
  command: answerBattleDiceAttack,
  offered: at('ANSWER'),
  input: (situation) => ({ ...itsIds(situation), answer: 'TAKE' as const }),
});

export const letPass = combatantAction({
  ...answering,
  key: 'let-pass',
  label: 'Let it pass',
  verbs: ['pass', 'let it pass'],
  command: preemptBattleDiceAction,
  offered: at('WATCH'),
  input: itsIds,
});

export const bid = combatantAction({
  ...bidding,
  key: 'bid',
  label: 'Bid for the attack',
  verbs: ['bid', 'pass'],
  command: sealBattleDiceBid,
  offered: at('BID'),
  input: (situation, ask) => ({ ...itsIds(situation), bid: askBid(situation, ask, weaponIn(situation)) }),
  quote: (situation, { bid: { aim, power } }) => priceIn(situation, (aim ?? 0) + (power ?? 0)),
});

export const followThrough = combatantAction({
  ...bidding,
  key: 'follow-through',
  label: 'Follow the hit through',
  verbs: ['follow through', 'follow', 'pass'],
  command: followBattleDiceHit,
  offered: at('FOLLOW_THROUGH'),
  input(situation, ask) {
    const [{ actor }, { exchange }] = [fighterIn(situation), stageIn(situation)];
    const prepaid = exchange ? prepaidFor(actor, exchange) : 0;
    const max = Math.floor(actor.fighter.actionPoints / 2);
    return {
      ...itsIds(situation),
      extraDamage: ask.number('damage', 'Damage to buy', { min: 0, max, default: 0 }),
      sacrifice: prepaid > 0 ? askPoints(ask, 'sacrifice', 'Attacks to give up', prepaid) : 0,
    };
  },
  quote: (situation, { extraDamage, sacrifice }) =>
    `${priceIn(situation, 2 * (extraDamage ?? 0))}, +${(extraDamage ?? 0) + 2 * (sacrifice ?? 0)} damage`,
});
