import { refuse } from '../../../../../kernel/rules/refusal';
import { sameName } from '../../../../../kernel/rules/text/names';
import { planGift } from '../../character/giving';
import { itemOf, planHandling } from '../../character/items';
import { planFieldRepair } from '../../damage/repair';
import { shifted, SPEEDS } from '../../scales';
import { cast, spellOf } from '../../skills/magic';
import { distanceBetween } from '../context';
import type { Planner } from './plan';

export const planCast: Planner<'CAST'> = (combat, caster, action) => {
  const spell = spellOf(combat.scene, caster.character, action.spell, 'action.cast.spell');
  const target = action.target === null ? caster : combat.get(action.target);
  if (spell.damageType && action.target === null)
    refuse('BAD_USER_INPUT', 'action.cast.targetId', `${spell.name} needs a target.`);
  combat.requireAble(target, 'BE_TARGETED', 'action.cast.targetId');
  const { round } = caster.fighter;
  const actionPoints = action.actionPoints ?? spell.actionPoints;
  return {
    cost: actionPoints,
    speed: shifted(SPEEDS, spell.speed, round.casts > 0 ? -1 : 0),
    intent: 'CAST',
    perform: () =>
      cast(combat.scene, caster.character, {
        spell,
        actionPoints,
        target: target.character,
        earlier: round.casts++,
        mayGrow: true,
      }),
  };
};

export const planRepair: Planner<'REPAIR'> = ({ scene }, { sheet, fighter, character }, action) => {
  const field = 'action.repairItemId';
  const repair = planFieldRepair(scene, character, itemOf(sheet, action.item, field), field);
  if (fighter.turn.repairTried) refuse('RULE_VIOLATION', field, 'There is one try at a repair in a turn.');

  function perform(): void {
    fighter.turn.repairTried = true;
    repair();
  }
  return { cost: 1, speed: 'NORMAL', intent: 'OTHER', perform };
};

export const planHandle: Planner<'HANDLE'> = ({ scene }, { sheet, character }, { item, how }) => ({
  cost: 1,
  speed: how === 'RELOAD' ? 'NORMAL' : 'QUICK',
  intent: 'OTHER',
  perform: planHandling(scene, character, itemOf(sheet, item, 'action.handle.itemId'), how, 'action.handle.how'),
});

/** The text has no rule for it. Only a friend takes what is held out, so nobody can be loaded down against their will. */
export const planGive: Planner<'GIVE'> = (combat, giver, action) => {
  const [itemField, field] = ['action.give.itemId', 'action.give.targetId'];
  const [item, taker] = [itemOf(giver.sheet, action.item, itemField), combat.get(action.target)];
  if (item.gear.gunner) refuse('RULE_VIOLATION', itemField, 'A Gunner cannot change hands in a fight.');
  // Its check for a jam comes at the end of the round.
  if (giver.fighter.sustaining?.weapon === item.id && giver.fighter.sustaining.shots !== null)
    refuse('RULE_VIOLATION', itemField, `The ${item.gear.name} is firing until the round ends.`);
  combat.requireAble(taker, 'STAND', field);
  if (taker.side !== giver.side) refuse('RULE_VIOLATION', field, `${combat.nameOf(taker)} is on another side.`);
  const [feet, reach] = [distanceBetween(giver, taker), combat.figures.meleeReach];
  if (feet > reach)
    refuse('RULE_VIOLATION', field, `${combat.nameOf(taker)} is ${feet} ft away; an arm reaches ${reach}.`);
  const perform = planGift(combat.scene, giver.character, taker.character, [item], field);
  return { cost: 1, speed: 'NORMAL', intent: 'OTHER', perform };
};

/** Anything that the rules have no name for. What comes of it is the game master's to say. */
export const planTask: Planner<'TASK'> = ({ scene }, { fighter, character }, { name, actionPoints, speed }) => {
  const begun = fighter.unfinished && sameName(fighter.unfinished.name, name) ? fighter.unfinished.actionPoints : null;
  return {
    cost: Math.max(1, actionPoints - (begun ?? 0)),
    speed,
    intent: 'OTHER',
    perform() {
      if (begun !== null) fighter.unfinished = null;
      scene.emit({ type: 'TASK_DONE', actor: character.id, name });
    },
  };
};
