import { conditionOf, fullHitPoints, type KnownSpell, scoreOf } from '../character/sheet';
import { type CombatContext, nearestTo, type Participant } from '../combat/context';
import { checkDie } from '../scales';
import { castingTier } from '../skills/magic';
import { breathOf, chanceToBeat, FELLING, friendsOf, harmOf, type Move, poolOf, type Prospect } from './estimates';
import type { Outlook } from './weapons';

/** As many points as an action can put into a spell. */
export const MOST_SPELL_POINTS = 100;

/** "Powering Up Magic": pumped as far as the caster's breath goes, or weakened if the points are short. */
export function prospectOfSpell({ actor, foe, points: inHand }: Outlook, spell: KnownSpell): Prospect | null {
  const { casts } = actor.fighter.round;
  const perPoint = harmOf(spell) / spell.actionPoints;
  const unwinded = breathOf(actor) - 1;
  if (perPoint === 0 || (casts > 0 && unwinded < spell.actionPoints)) return null;
  const wanted = Math.min(Math.max(spell.actionPoints, unwinded), Math.ceil(FELLING / perPoint), MOST_SPELL_POINTS);
  const actionPoints = Math.min(inHand, wanted);
  if (actionPoints < 1) return null;
  const die = checkDie(castingTier(spell, casts));
  return {
    move: { action: { kind: 'CAST', spell: spell.key, target: foe.id, actionPoints } },
    chance: 1 - chanceToBeat(poolOf([die, die, die]), scoreOf(actor.sheet, 'will')),
    harm: perPoint * actionPoints,
  };
}

/** Once a round: for the nearest friend who has fallen, or else for a caster who is down to a third. */
export function healing(combat: CombatContext, actor: Participant): Move | null {
  const { sheet, fighter } = actor;
  const cure = sheet.spells.find(({ heals, damageType }) => heals && !damageType);
  if (!cure || fighter.round.casts > 0 || cure.actionPoints > fighter.actionPoints) return null;
  const fallen = friendsOf(combat, actor).filter((each) => conditionOf(each.sheet, combat.figures) === 'UNCONSCIOUS');
  const hurt = 3 * sheet.hitPointsLost >= 2 * fullHitPoints(sheet, combat.figures);
  const patient = nearestTo(actor, fallen) ?? (hurt ? actor : undefined);
  return patient
    ? { action: { kind: 'CAST', spell: cure.key, target: patient.id, actionPoints: cure.actionPoints } }
    : null;
}
