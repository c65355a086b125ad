import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import type { Ask, Choice } from '../../../../kernel/graphql/declare/questions';
import { isFirearm, type WeaponTrait } from '../../rules/catalog/weapons';
import type { Sheet } from '../../rules/character/sheet';
import { STANCE_KINDS, TECHNIQUE_KEYS } from '../../rules/combat/options';
import { hasRounds, ROUNDS } from '../../rules/combat/shooting';
import { STANCES } from '../../rules/combat/stance';
import { armOf } from '../../rules/combat/steps/attack';
import { TECHNIQUES } from '../../rules/combat/techniques';
import { attacksWith, isMelee, wield } from '../../rules/combat/wielding';
import { type Weapon, weaponsOf } from '../../rules/items/item';
import { hasFeat } from '../../rules/martial-arts/artistry';
import { armsOf } from '../../rules/tactics/blows';
import { approach } from '../../rules/tactics/closing';
import { blastAround } from '../../rules/combat/steps/grenade';
import type { Bamf } from '../../rules/types';
import { BamfActionInput } from '../../types/combat/action-input';
import { askAtPoint, askOptional, askPoint, itemChoices, valuesOf } from '../choices';
import { timingsOf } from './deed';
import { askGuard, stanceChoices } from './defending';
import { askTarget, BARE_HANDS, confirmTargets, fieldOf, NO_TARGET, othersOf } from './field';
import { askMoveWith } from './moving';

/** The best first. */
function askWeapon(situation: AsCombatant<Bamf>, ask: Ask, sheet: Sheet) {
  const arms = new Set([...armsOf(sheet), wield(sheet, null)].map(({ weapon }) => weapon));
  const choices = [...arms].flatMap<{ item: Weapon | null } & Choice>((weapon) =>
    weapon ? itemChoices(situation, [weapon]) : BARE_HANDS,
  );
  return ask.oneOf('weapon', 'Weapon', choices, { word: 'with', implied: true });
}

/** How one blow or shot is made. It asks only about what the weapon and the sheet have. */
function askManner(ask: Ask, sheet: Sheet, weapon: Weapon | null) {
  const has = (trait: WeaponTrait) => weapon?.traits.includes(trait) ?? false;
  const techniques = TECHNIQUE_KEYS.filter((key) => TECHNIQUES[key].isKnown(sheet)).map((value) => ({
    value,
    label: TECHNIQUES[value].name,
  }));
  const technique = askOptional(ask, 'technique', 'Technique', techniques, { without: 'Plain' })?.value;
  const lifts = technique === 'TELEKINESIS' && weapon === null;
  return {
    technique,
    weight: lifts ? ask.number('weight', 'Weight', { min: 1, max: 100, default: 1, word: 'weight' }) : undefined,
    brace: (weapon !== null && isFirearm(weapon) && ask.flag('brace', 'Braced', ['brace'])) || undefined,
    burst: (has('BURST') && ask.flag('burst', 'Burst')) || undefined,
    thrown: (has('THROWABLE') && ask.flag('thrown', 'Thrown', ['throwing'])) || undefined,
    stun: ask.flag('stun', 'To stun', ['stun']) || undefined,
    pullTo: ask.flag('pulled', 'Pulled')
      ? ask.number('pull-to', 'Highest category', { min: 0, max: 5, default: 1, word: 'category' })
      : undefined,
  };
}

/** One attack, for what is no whole action. */
export function askBlow(situation: AsCombatant<Bamf>, ask: Ask) {
  const { sheet } = fieldOf(situation).actor.character;
  const target = askTarget(situation, ask);
  const { value, item: weapon } = askWeapon(situation, ask, sheet);
  const manner = askManner(ask, sheet, weapon);
  const wielded = armOf(sheet, weapon, { target: target.participant.fighter.id, weapon: null, ...manner });
  return { sheet, target, weapon, wielded, blow: { targetId: target.value, weaponId: weapon && value, ...manner } };
}

function askOffHand(situation: AsCombatant<Bamf>, ask: Ask, sheet: Sheet, weapon: Weapon | null) {
  const fits = weapon?.kind === 'MELEE' && hasFeat(sheet, 'DUAL_WEAPONS');
  const others = fits ? weaponsOf(sheet).filter((each) => each !== weapon && each.kind === 'MELEE') : [];
  return askOptional(ask, 'second-weapon', 'Second weapon', itemChoices(situation, others), { word: 'plus' });
}

const ATTACKING_STANCES = STANCE_KINDS.filter((kind) => STANCES[kind].attacks);

/** By default it closes in, reloads if it must, and strikes every blow that the combatant has. */
function wholeAttack(situation: AsCombatant<Bamf>, ask: Ask): BamfActionInput {
  const { sheet, target, weapon, wielded, blow } = askBlow(situation, ask);
  const offHand = askOffHand(situation, ask, sheet, weapon);
  const stance = askOptional(ask, 'stance', 'Stance', stanceChoices(sheet, ATTACKING_STANCES))?.value;
  const arms = offHand ? [wielded, wield(sheet, offHand.item)] : [wielded];
  const attacks = attacksWith(sheet, arms) + (stance ? STANCES[stance].extra : 0);
  const technique = blow.technique && TECHNIQUES[blow.technique];
  const spare = technique?.cost === 'ALL' ? 0 : Math.max(0, attacks - (technique?.cost ?? 1));
  const power =
    spare > 0 && wielded.martial && hasFeat(sheet, 'POWER_ATTACK')
      ? ask.number('power', 'Attacks given up for power', { min: 0, max: spare, default: 0, word: 'power' })
      : 0;
  const most = 1 + spare - power;
  const usual = isMelee(wielded) ? Math.max(1, most - Number(stance === 'GUARDED')) : 1;
  const count = most > 1 ? ask.number('blows', 'Attacks', { min: 1, max: most, default: usual, word: 'blows' }) : 1;
  const bystanders = othersOf(situation).filter(({ value }) => value !== target.value);
  const others =
    count > 1 && bystanders.length > 0
      ? ask.someOf('more-targets', 'Further targets', bystanders, { word: 'and', default: [], most: count - 1 })
      : [];
  const targets = [target, ...others];

  // A move of an art goes with the first blow only.
  const later = { ...blow, technique: technique?.martial ? undefined : blow.technique };
  const moreAttacks = Array.from({ length: count - 1 }, (_, index) => ({
    ...later,
    targetId: targets[Math.floor(((index + 1) * targets.length) / count)]?.value ?? target.value,
    weaponId: offHand && index === 0 ? offHand.value : blow.weaponId,
  }));
  const isEmpty = weapon !== null && !hasRounds(weapon, blow.burst ? ROUNDS.burst : ROUNDS.shot);
  const { combat, actor } = fieldOf(situation);
  const parts = {
    ...askMoveWith(situation, ask, !isMelee(wielded), approach(combat, actor, target.participant, wielded)),
    stance: stance && askGuard(situation, ask, stance),
    reloadId: isEmpty ? blow.weaponId : null,
    attack: { ...blow, power: power || undefined },
    moreAttacks,
  };
  confirmTargets(ask, targets);
  return parts;
}

export const attack = timingsOf({
  key: 'attack',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Attack',
  verbs: ['attack', 'hit', 'strike', 'shoot', 'fire'],
  snaps: 'HOLDING',
  parts: wholeAttack,
});

const automatics = (situation: AsCombatant<Bamf>) =>
  itemChoices(
    situation,
    weaponsOf(situation.character.sheet).filter(({ traits }) => traits.includes('AUTOMATIC')),
  );

export const spray = timingsOf({
  key: 'spray',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Spray',
  verbs: ['spray'],
  snaps: 'HOLDING',
  offered: (situation) => automatics(situation).length > 0,
  parts(situation, ask) {
    const targets = ask.someOf('targets', 'Targets', othersOf(situation), { ifNone: NO_TARGET });
    const weaponId = ask.oneOf('weapon', 'Weapon', automatics(situation), { word: 'with', implied: true }).value;
    const degrees = ask.number('degrees', 'Degrees of arc', { min: 1, max: 360, default: 45, word: 'degrees' });
    const moving = askMoveWith(situation, ask, true);
    confirmTargets(ask, targets);
    return { ...moving, spray: { weaponId, degrees, targetIds: valuesOf(targets) } };
  },
});

const grenades = (situation: AsCombatant<Bamf>) =>
  itemChoices(
    situation,
    weaponsOf(situation.character.sheet).filter(({ kind }) => kind === 'GRENADE'),
  );

export const grenade = timingsOf({
  key: 'throw-grenade',
  rolls: ['ATTACK', 'DAMAGE'],
  label: 'Throw a grenade',
  verbs: ['throw', 'lob'],
  snaps: 'HOLDING',
  offered: (situation) => grenades(situation).length > 0,
  parts(situation, ask) {
    const { combat, actor } = fieldOf(situation);
    const weaponId = ask.oneOf('weapon', 'Grenade', grenades(situation)).value;
    const here = combat.positionOf(actor);
    if (here && askAtPoint(ask)) return { grenade: { weaponId, at: askPoint(ask, here, blastAround) } };
    const target = askTarget(situation, ask, 'at');
    confirmTargets(ask, [target]);
    return { grenade: { weaponId, targetId: target.value } };
  },
});
