import { inEffect, type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { combatSpeed, surfaceHitPoints } from '../character/vitals';
import { checkEffort } from '../checks/effort';
import { check } from '../skills/check';
import type { BamfScene } from '../types';
import { CRITICAL, damageMultiplier, MISS } from './attack-chart';
import { type Aimed, rollAttack } from './attack-roll';
import { chanceToKill, suffer, wound } from './damage';
import { defend } from './defense';
import { evasionShifts, isBlind } from './evading';
import type { Participant } from './participant';
import { type Blow, TARGET_SPEED } from './results';
import type { Swing } from './swing';
import { isMelee } from './wielding';

/** A critical that was rolled is never lowered beyond this. */
export const CRITICAL_FLOOR = 4;
/** The book does not say what it costs to fight without sight. */
const BLINDNESS = -2;

/** The usual roll of a swing. With the house rule, the target's speed tells here and not through evasion. */
export function aim(scene: BamfScene, { attacker, target, wielded, penalties = [], aid }: Swing): Aimed {
  if (!scene.campaign.settings.houseRules.speedOnTheRoll) return rollAttack(scene, attacker, wielded, penalties, aid);
  const speed = { name: TARGET_SPEED, amount: combatSpeed(target.character.sheet) ?? 0 };
  return rollAttack(scene, attacker, wielded, [speed, ...penalties], aid);
}

/** What lowers any attack of this combatant's, a thrown grenade too. */
export const handicapsOf = (attacker: Participant): Modifier[] =>
  inEffect(
    { name: 'no surface hit points', amount: surfaceHitPoints(attacker.character.sheet)?.current === 0 ? -2 : 0 },
    { name: 'blinded', amount: isBlind(attacker) ? BLINDNESS : 0 },
  );

/** One attack, from the roll to the wound. */
export function strike(scene: BamfScene, swing: Swing): Blow {
  const { attacker, target, wielded, segment } = swing;
  const aimed = swing.aimed ?? aim(scene, swing);
  const { shifts, defense, category } =
    aimed.category === MISS ? { shifts: [], defense: null, category: MISS } : judge(scene, swing, aimed);
  const { reckoning, damage } = damageOf(swing, category);
  const lands = category !== MISS && !swing.harmless;
  const stunOnly = wielded.weapon?.traits.includes('STUN_ONLY') ?? false;
  const stunCheck = lands && swing.stun && !stunOnly ? check(scene, attacker.character, wielded.rating) : null;
  const { fromBehind = false, offShieldSide = false } = swing.circumstances ?? {};
  const hurt = lands
    ? wound(scene, target.character, {
        damage,
        category,
        rating: wielded.damage,
        piercing: wielded.piercing,
        exposure: {
          melee: isMelee(wielded),
          frontal: !fromBehind,
          shieldSide: !fromBehind && !offShieldSide,
          by: attacker.character.id,
        },
        ignoresArmor: aimed.ignoresArmor ?? false,
        only: stunOnly || stunCheck?.success ? 'STUN' : undefined,
        lethality: chanceToKill(scene, wielded.lethality, category),
      })
    : null;
  const blow = {
    type: 'BLOW_STRUCK' as const,
    actor: attacker.character.id,
    target: target.character.id,
    segment,
    weapon: wielded.name,
    manner: swing.manner ?? '',
    rolls: aimed.rolls,
    rolledCategory: aimed.category,
    shifts,
    defense,
    category,
    reckoning,
    damage,
    stunCheck: stunCheck?.roll ?? null,
    wound: hurt,
  };
  scene.emit(blow);
  if (hurt) suffer(scene, target.character, hurt);
  if (defense) checkEffort(scene, target.character, true);
  if (target.fighter.situation.unaware) delete target.fighter.situation.unaware;
  return blow;
}

/** From the category that was rolled to the one that lands. */
function judge(scene: BamfScene, swing: Swing, aimed: Aimed): Pick<Blow, 'shifts' | 'defense' | 'category'> {
  const { attacker, target, wielded, circumstances, pullTo } = swing;
  const evades = !aimed.sure && !scene.campaign.settings.houseRules.speedOnTheRoll;
  const shifts = [
    ...(evades ? evasionShifts(target, wielded, circumstances?.fromBehind ?? false) : []),
    ...swing.shifts,
    ...handicapsOf(attacker),
  ];
  const floor = aimed.category === CRITICAL ? CRITICAL_FLOOR : MISS;
  const shifted = Math.min(CRITICAL, aimed.category + sumOf(shifts));
  const defense = Math.max(floor, shifted) > MISS && !aimed.sure && !swing.halved ? defend(scene, swing) : null;
  const defended = defense?.stops ? MISS : Math.max(floor, shifted - (defense?.category ?? 0));
  const full = Math.min(defended, wielded.row?.length ?? CRITICAL);
  const category = pullTo === undefined ? full : Math.max(MISS, Math.min(pullTo, full - 1));
  if (category < full) shifts.push({ name: 'pulled', amount: category - full });
  return { shifts, defense, category };
}

function damageOf({ wielded: { row, damage: rating }, extraDamage = 0, halved }: Swing, category: number) {
  if (category === MISS) return { reckoning: '', damage: 0 };
  const printed = row?.[category - 1];
  const whole = (printed ?? rating * damageMultiplier(category)) + extraDamage;
  const terms = `${printed ?? `${rating} × ${damageMultiplier(category)}`}${extraDamage > 0 ? ` + ${extraDamage}` : ''}`;
  if (halved) return { reckoning: `Half of ${terms} = `, damage: Math.round(whole / 2) };
  return { reckoning: printed === whole ? '' : `${terms} = `, damage: whole };
}
