import { readOnlyScene } from '../../../../kernel/rules/scene';
import { knowsIntent, knowsOf, readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import type { Battlefield } from '../../../../kernel/rules/system';
import { knownOrders } from '../../../../kernel/rules/tactics/combatants';
import { secretsOf } from '../effects/course';
import type { Bamf } from '../types';
import { awaiting, nextSegment } from './clock';
import { CombatContext } from './context';
import type { Turn } from './fight';
import { optionsOf, reactionsOf } from './options';
import { isAble, isStanding, type Participant } from './participant';
import { pausesOf } from './pauses';
import { placeOf } from './places';
import { timelineOf } from './timeline';

export type Phase = Turn['phase'] | 'HELPLESS' | 'OUT';

export function viewFight(field: Battlefield<Bamf>, sight: Sight) {
  const { campaign, encounter } = field;
  const characters = encounter.combatants.map(({ character }) => field.character(character));
  const combat = new CombatContext(readOnlyScene<Bamf>([campaign, encounter, ...characters], sight), encounter);
  const seen = new Map(
    combat.participants.filter(({ character }) => knowsOf(sight, character.id)).map((each) => [each.fighter.id, each]),
  );

  function viewFighter(participant: Participant) {
    const { fighter, character } = participant;
    const { id, stance, held } = fighter;
    const combatant = encounter.combatants.find((each) => each.id === id);
    const active = !encounter.ended && isAble(participant);
    const phase: Phase = active ? fighter.turn.phase : !encounter.ended && isStanding(participant) ? 'HELPLESS' : 'OUT';
    const next = active ? nextSegment(fighter) : Infinity;
    return {
      combatant: id,
      phase,
      nextSegment: next === Infinity ? null : Math.max(next, combat.segment),
      position: encounter.ended ? fighter.position : combat.positionOf(participant),
      places: character.sheet.effects.flatMap((effect) => {
        const at = placeOf(fighter, effect);
        return at && secretsOf(character, effect).every((secret) => sight.knows(secret))
          ? { name: effect.name, at }
          : [];
      }),
      withdrawn: fighter.out,
      stance: active ? (stance?.kind ?? null) : null,
      defensesLeft: active && readsSheet(sight, character.id) ? (stance?.left ?? null) : null,
      reacting: active && fighter.reacting === true,
      pauses: knowsIntent(sight, character.id) ? pausesOf(fighter) : null,
      braced: fighter.aim?.braced ?? false,
      held: held && { kind: held.kind, by: seen.has(held.by) ? held.by : null },
      // That someone is unaware would tell their player of the ambush.
      situation: sight.gameMaster ? fighter.situation : { ...fighter.situation, unaware: false },
      toward: fighter.toward.filter(({ target }) => seen.has(target)),
      orders: combatant ? knownOrders(encounter, combatant, sight) : null,
    };
  }

  return {
    segment: combat.segment,
    patience: encounter.secondsToDecide ?? null,
    fighters: () => [...seen.values()].map(viewFighter),
    timeline: () => (encounter.ended ? [] : timelineOf(encounter.fight, combat.participants, sight)),
    /** Those who must decide and whom the viewer knows of, in order. */
    deciding: () => awaiting(field).filter((id) => seen.has(id)),
    /** Null unless the viewer reads the combatant's sheet, and knows of the target. */
    options(combatant: string, target?: string) {
      const [actor, foe] = [seen.get(combatant), seen.get(target ?? '')];
      if (!actor || !readsSheet(sight, actor.character.id) || (target !== undefined && !foe)) return null;
      return encounter.ended ? [] : [...optionsOf(combat, actor, foe), ...reactionsOf(combat, actor)];
    },
  };
}

export type FightView = ReturnType<typeof viewFight>;

export type FighterView = ReturnType<FightView['fighters']>[number];
