import { type Kind, plain } from '../../../kernel/graphql/declare/kinds';
import { enumOf } from '../../../kernel/graphql/declare/output';
import type { EnumType } from '../../../kernel/graphql/declare/values';
import type { AttributeGroup } from '../rules/campaign/entries';
import type { ArmorKind, DamageType, Material, WeaponTrait } from '../rules/campaign/gear';
import type { Condition, Handling, ItemState } from '../rules/character/sheet';
import type { Outcome } from '../rules/combat/events';
import type { Reply } from '../rules/combat/exchange';
import type { ActionKind, Answer, Exchange, Intent, Medium, Phase, Place } from '../rules/combat/fight';
import type { PendingView } from '../rules/combat/view';
import type { Channel, Size, Speed, Tier } from '../rules/scales';
import type { Improvement, Method } from '../rules/skills/events';

/** An enum as a kind of input. Its `type` serves for output too. */
function choice<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Kind<EnumType<Value>> {
  const type = enumOf(`BattleDice${name}`, description, values);
  return plain(type);
}

export const tier = choice<Tier>('Tier', 'How hard a check is, with the dice of an attribute check.', {
  VERY_EASY: '3d4.',
  EASY: '3d6.',
  MEDIUM: '3d8.',
  DIFFICULT: '3d10.',
  VERY_DIFFICULT: '3d12.',
  HEROIC: '3d20.',
  IMPOSSIBLE: '3d100.',
});

export const speed = choice<Speed>('Speed', 'How fast an action is, for pre-empting.', {
  VERY_FAST: 'Bullets and explosions.',
  QUICK: 'Blocking, or throwing a switch.',
  NORMAL: 'An attack.',
  SLOW: 'Movement, a charge, or a small spell.',
  EXTREMELY_SLOW: 'What takes a whole turn.',
});

export const size = choice<Size>('Size', 'A row of the range table.', {
  VERY_SMALL: 'A hand.',
  SMALL: 'A head.',
  MEDIUM: 'A person’s torso.',
  LARGE: 'A Gunner.',
  HUGE: 'A building.',
});

export const channel = choice<Channel>('Channel', 'A kind of radiation.', {
  THERMAL: 'Heat, which can be negative.',
  LUMINESCENCE: 'Light.',
  ELECTROMAGNETIC: 'What machines give off.',
  SONIC: 'Sound.',
});

export const medium = choice<Medium>('Medium', 'What surrounds a fight.', {
  AIR: 'Sound ×1.',
  WATER: 'Sound ×5, and neither fire nor glue.',
  ROCK: 'Sound ×2.',
  VACUUM: 'No sound, and nothing burns on.',
});

export const group = choice<AttributeGroup>('AttributeGroup', 'It sets how hard an attribute’s self growth is.', {
  BODY: 'Easy, by default.',
  MIND: 'Very difficult, by default.',
  SPIRIT: 'Impossible, by default.',
});

export const damageType = choice<DamageType>('DamageType', 'What kind of harm is dealt.', {
  PIERCING: 'Bullets and points.',
  SLASHING: 'Edges.',
  BLUDGEONING: 'Blunt force.',
  FIRE: 'Burns on from round to round.',
  FREEZING: 'Deals half, takes action points, and lingers.',
  WATER: 'Puts out fire, washes off glue, and harms some equipment.',
  GLUE: 'Comes off the action points in hand, and every roll of Battle Dice.',
  IONIZATION: 'Drains and disables powered items, and deals a quarter.',
  LIGHT: 'Dazzles, and deals a tenth.',
  SONIC: 'Deafens sensors, and deals a fifteenth as blast.',
  LASER: 'Takes no penalty for range but the target’s apparent size.',
  BLAST: 'Hits the whole target, leaks through armor, and is doubled on bare flesh.',
});

export const trait = choice<WeaponTrait>('WeaponTrait', 'How a weapon’s damage is delivered.', {
  ARMOR_PIERCING: 'Physical armor stops only 1 point.',
  SPREAD: 'Double at short range, and halved in each band after it.',
  AREA: 'Hits everyone around its user.',
  EXPLOSIVE: 'Explodes where it hits.',
});

export const armorKind = choice<ArmorKind>('ArmorKind', 'In the order in which a hit meets them.', {
  ENERGY: 'Takes everything until its rating is used up.',
  CERAMIC: 'Stops up to its protection, and wears.',
  FABRIC: 'Stops up to its rating, and never wears.',
});

export const material = choice<Material>('Material', 'A row of the water chart.', {
  SEALED: 'Water does nothing to it.',
  ELECTRONIC: 'Water ionizes it.',
  SOLUBLE: 'Water dissolves it.',
  POROUS: 'Wood, cloth or bare metal, which water harms in an hour.',
});

export const itemState = choice<ItemState>('ItemState', 'Whether an item works.', {
  WORKING: 'It does.',
  JAMMED: 'Until it is repaired.',
  DISABLED: 'By ionization, until it is repaired.',
  FROZEN: 'Until it is repaired or thaws.',
  BROKEN: 'Until it is overhauled.',
  DESTROYED: 'Nothing of use is left.',
});

export const handling = choice<Handling>('Handling', 'Something done with an item.', {
  ACTIVATE: 'Draw it, wear it, climb into it or switch it on.',
  DEACTIVATE: 'The opposite.',
  RELOAD: 'Fill its magazine.',
});

export const condition = choice<Condition>('Condition', 'Whether a character can act.', {
  CONSCIOUS: 'They can.',
  UNCONSCIOUS: 'No hit points are left.',
  DEAD: 'No Body is left.',
});

export const method = choice<Method>('TrainingMethod', 'How learning points are spent.', {
  ALONE: 'Each counts once.',
  TEACHER: 'Each counts twice, up to the teacher’s rank.',
  CLASS: 'Each counts three times, for the first ranks only.',
});

export const improvement = choice<Improvement>('SpellImprovement', 'How a spell grows.', {
  QUICKER: 'By one speed.',
  EASIER: 'By one tier.',
});

export const intent = choice<Intent>('Intent', 'What a combatant means to do in a round.', {
  ATTACK: 'Any attack with a weapon or the body.',
  MOVE: 'On the ground or in the air.',
  CAST: 'A spell.',
  OTHER: 'A repair, handling an item, or a task.',
});

export const place = choice<Place>('Place', 'When to take a turn.', {
  FIRST: 'As early as those who are faster allow.',
  SECOND: 'After one other.',
  LAST: 'At the end.',
  WITH: 'At once with another. A foe who knocks one out in that turn does not cost one’s own.',
  AFTER: 'Straight after another.',
  HOLD: 'When one chooses, such as after some event.',
});

export const phase = choice<Phase>('Phase', 'The part of the round.', {
  DECLARING: 'Send `declareBattleDiceIntent`.',
  ORDERING: 'Send `chooseBattleDiceSlot`.',
  ACTING: 'Turns are taken.',
});

export const style = choice<Exchange['style']>('AttackStyle', 'How a melee attack is made.', {
  PLAIN: 'From where one stands.',
  CHARGE: 'With 1 more damage for each foot of the run-up.',
  RAM: 'With the body: Speed × Body ÷ 1d4.',
});

const REPLIES: Record<Reply['answer'], string> = {
  TAKE: 'Spend nothing.',
  EVADE: 'Seal a bid, which may be of nothing.',
  PARRY: 'For 1 point, block it with a weapon.',
  COUNTER: 'For 1 point, match skills: the winner strikes.',
};
export const reply = choice('Reply', 'How to meet an attack.', REPLIES);
export const answer = choice<Answer>('Answer', 'How an attack is met.', {
  ...REPLIES,
  PREEMPT: 'With something faster.',
  UNAWARE: 'Not at all: the target does not see it coming.',
});

export const stage = choice<PendingView['stage']>('Stage', 'What an action waits for.', {
  WATCH: 'The watchers’ `preemptBattleDiceAction`.',
  ANSWER: 'The target’s `answerBattleDiceAttack` or `preemptBattleDiceAction`.',
  BID: 'The attacker’s `sealBattleDiceBid`.',
  FOLLOW_THROUGH: 'The attacker’s `followBattleDiceHit`.',
});

export const actionKind = choice<ActionKind>('ActionKind', 'A kind of action.', {
  MOVE: 'On the ground.',
  FLY: 'In the air.',
  PULL_OUT: 'Of a dive or a fall.',
  FLEE: 'A run from the fight.',
  ATTACK: 'One blow or shot.',
  SUSTAIN: 'A round of sustained fire.',
  AREA: 'An area weapon.',
  CAST: 'A spell.',
  REPAIR: 'Of an item.',
  HANDLE: 'An item.',
  GIVE: 'An item, to another.',
  TASK: 'Anything else.',
});

export const outcome = choice<Outcome>('Outcome', 'What came of an attack.', {
  HIT: 'Where it was aimed.',
  NEAR_MISS: 'It hit the next larger part.',
  MISS: 'Nothing.',
  PARRIED: 'It was blocked.',
  COUNTERED: 'The defender strikes back instead.',
});
