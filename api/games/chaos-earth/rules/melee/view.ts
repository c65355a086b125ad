import { knowsIntent, knowsOf, readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import type { Battlefield } from '../../../../kernel/rules/system';
import { conditionOf, modelOf } from '../character/sheet';
import type { ChaosEarth } from '../types';
import { optionOf } from './defense';
import { DEFENSES, isAttack } from './fight';
import { costOf, isInMelee, Lineup, type Participant } from './melee';

export type FightView = ReturnType<typeof viewFight>;

export function viewFight(field: Battlefield<ChaosEarth>, sight: Sight) {
  const lineup = new Lineup(field);
  const { melee, phase, extraAttacks, timer, hits } = lineup.fight;
  const running = !field.encounter.ended;
  const resolving = running && phase === 'RESOLVING';
  const known = lineup.participants.filter(({ character }) => knowsOf(sight, character.id));
  const ifKnown = (id: string | null) => (known.some(({ fighter }) => fighter.combatant === id) ? id : null);

  /** A step that the actions left cannot finish is passed over. */
  function viewPlan({ fighter: { plan, paid, actionsLeft, nextPass }, character: { sheet } }: Participant) {
    let used = 0;
    return plan.map((action, index) => {
      const cost = costOf(action, sheet, lineup.settings) - (index === 0 ? paid : 0);
      const passes = Array.from({ length: used + cost > actionsLeft ? 0 : cost }, (_, step) => nextPass + used + step);
      used += passes.length;
      const weapon = sheet.weapons.find(({ id }) => 'weapon' in action && id === action.weapon);
      return {
        ...(isAttack(action) ? { ...action, target: ifKnown(action.target) } : action),
        weaponName: weapon ? modelOf(weapon, lineup.settings).name : null,
        passes,
      };
    });
  }

  function viewFighter(participant: Participant) {
    const { fighter, character } = participant;
    const { combatant, declared, quickBonus, late, waived, paid, zone, strikeModifier, firesWild, exposed, withdrawn } =
      fighter;
    const [reads, intends] = [readsSheet(sight, character.id), knowsIntent(sight, character.id)];
    return {
      ...{ combatant, declared, quickBonus, late, waived, paid, zone, strikeModifier, firesWild, exposed, withdrawn },
      condition: conditionOf(character.sheet),
      initiative: reads ? fighter.initiative : null,
      actionsLeft: reads ? fighter.actionsLeft : null,
      plan: intends ? viewPlan(participant) : null,
      repeating: intends ? fighter.repeats !== null : null,
    };
  }

  function viewHit() {
    const [hit] = hits;
    if (!hit || !running || ifKnown(hit.defender) === null) return null;
    return {
      attacker: ifKnown(hit.attacker),
      defender: hit.defender,
      strikeTotal: readsSheet(sight, lineup.get(hit.attacker).character.id) ? hit.strikeTotal : null,
      gunfire: hit.gunfire,
      options: knowsIntent(sight, lineup.get(hit.defender).character.id)
        ? DEFENSES.map((defense) => optionOf(lineup, hit, defense))
        : null,
    };
  }

  return {
    melee,
    phase,
    extraAttacks,
    timer: () => (running ? timer : null),
    pass: resolving && hits.length === 0 ? (lineup.nextUp?.fighter.nextPass ?? null) : null,
    order: (resolving ? known.filter(isInMelee) : [])
      .sort((a, b) => a.fighter.rank - b.fighter.rank)
      .map(({ fighter }) => fighter.combatant),
    fighters: known.map(viewFighter),
    hit: viewHit(),
  };
}
