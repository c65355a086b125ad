import { passFightTime } from '../../../../kernel/rules/time/passing';
import { secretsOf } from '../effects/course';
import type { Effect } from '../effects/effect';
import { firePulse } from '../effects/pulse';
import { BAMF_TIME, tellingChange } from '../time/passing';
import type { BamfCharacter } from '../types';
import type { CombatContext } from './context';
import type { Participant } from './participant';
import { feelsTime, liveInFight, recoversIn } from './recovering';
import { burn } from './techniques/acid';

/** Seconds until a countdown on this character's sheet next runs out. Free upkeep changes nothing, and is passed over. */
export function nextCountdown({ sheet }: BamfCharacter): number {
  let soonest = 'seconds' in sheet.condition ? sheet.condition.seconds : Infinity;
  for (const { remaining, upkeep, does } of sheet.effects) {
    if (remaining !== null && upkeep?.cost !== 0) soonest = Math.min(soonest, remaining);
    if (does.pulse) soonest = Math.min(soonest, does.pulse.due);
  }
  return Math.max(1, soonest);
}

/**
 * Moves the fight's clock and the campaign's, no further than the next countdown. It stops short where someone recovers
 * anything. What runs out does so before any step.
 */
export function runClockTo(combat: CombatContext, segment: number): void {
  const { scene, fight } = combat;
  let seconds = segment - fight.segment;
  const living: { actor: Participant; dueIn: number }[] = [];
  for (const actor of combat.participants) {
    if (!feelsTime(actor)) continue;
    const dueIn = recoversIn(scene, actor, seconds);
    living.push({ actor, dueIn });
    seconds = Math.min(seconds, dueIn);
  }
  fight.segment += seconds;

  const pulsing: [Participant, Effect][] = [];
  for (const each of combat.participants) {
    const { sheet } = each.character;
    if (sheet.activating) sheet.activating.remaining = Math.max(1, sheet.activating.remaining - seconds);
    for (const effect of sheet.effects) {
      const { pulse } = effect.does;
      if (!pulse?.aim) continue;
      if (pulse.due <= seconds) pulsing.push([each, effect]);
      pulse.due = pulse.due <= seconds ? pulse.every : pulse.due - seconds;
    }
  }
  for (const { actor, dueIn } of living) {
    if (dueIn === seconds) tellingChange(scene, actor.character, () => countDown(combat, actor, seconds));
    else countDown(combat, actor, seconds);
  }
  passFightTime(scene, BAMF_TIME, combat.encounter, seconds);
  for (const [owner, effect] of pulsing) firePulse(scene, owner.character, effect);
  if (fight.burns.length > 0) burnUpTo(combat, fight.segment);
}

function countDown(combat: CombatContext, actor: Participant, seconds: number): void {
  const { character } = actor;
  if (character.sheet.effects.length === 0) return liveInFight(combat.scene, actor, seconds);
  const due = character.sheet.effects.filter(({ upkeep, remaining }) => upkeep?.cost && remaining === seconds);
  liveInFight(combat.scene, actor, seconds);
  for (const effect of due.filter((each) => character.sheet.effects.includes(each))) {
    const deed = `pays ${effect.upkeep?.cost ?? 0} TAL to keep up ${effect.name}`;
    combat.tell(actor, { type: 'DEED_DONE', deed, secrets: secretsOf(character, effect) });
  }
}

/** The acid on everyone, or `only` on one. */
export function burnUpTo(combat: CombatContext, segment: number, only?: Participant): void {
  const { fight } = combat;
  const due = fight.burns.filter(({ until, target }) => until <= segment && (!only || target === only.id));
  fight.burns = fight.burns.filter((each) => !due.includes(each));
  for (const victim of due.flatMap(({ target }) => combat.find(target) ?? []))
    if (victim.character.sheet.condition.state !== 'DEAD') burn(combat, victim);
}
