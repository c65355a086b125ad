import { LIMITS } from '../../../../../kernel/rules/limits';
import { sameName } from '../../../../../kernel/rules/text/names';
import { durationText, MINUTE } from '../../../../../kernel/rules/time/units';
import { setPlace } from '../../combat/places';
import { beginEffect, endEffect, hasRoomForEffect, mirrorEffect } from '../../effects/course';
import type { Effect } from '../../effects/effect';
import { limitOf, statusesOf } from '../../effects/giving';
import { MOST_PULSES } from '../../effects/pulse';
import { gives, isWorkOf, type Pulse, type Screen, type Workings } from '../../effects/workings';
import type { Casting } from '../../special-abilities/casting';
import type { BamfCharacter } from '../../types';
import { MOST_SECONDS, reckon } from '../amounts';
import { areaFeet } from '../reach';
import { type Hits, tally } from '../rolls';
import { hasWorkings } from '../summary';
import type { AbilitySteps, Part, Repeats, State } from '../tree';
import { harmOf, mendingOf } from './amounts';

function screenOf(casting: Casting, screen: NonNullable<State['screen']>): Screen {
  const { soak, blocks, soaks, degrees, meleeOnly, interposes } = screen;
  const [foe] = casting.targets;
  return {
    soak: reckon(casting, soak),
    blocks: reckon(casting, blocks, 0, 100),
    soaks: reckon(casting, soaks, 0, 100),
    degrees: reckon(casting, degrees, 0, 360),
    meleeOnly,
    ...(interposes && foe && { against: foe.id }),
  };
}

function pulseOf(casting: Casting, repeats: Repeats, { hazard }: Part): Pulse {
  const { every, aimed, shakenOffBy, damage, healing } = repeats;
  return {
    every,
    due: every,
    left: MOST_PULSES,
    aim: aimed ? { target: null } : null,
    shakenOffBy,
    damage: damage && harmOf(casting, { ...damage, ignoresArmor: damage.ignoresArmor || hazard !== null }),
    healing: healing && mendingOf(casting, healing),
  };
}

function workingsOf(casting: Casting, state: State, part: Part): Workings {
  const { screen, repeats, endsOn } = state;
  const modifiers = state.modifiers.map(({ figure, score, amount }) => ({
    figure,
    amount: reckon(casting, amount, -limitOf(figure), limitOf(figure)),
    ...(score !== null && { score }),
  }));
  const statuses = [...new Set([...state.statuses, ...statusesOf(part.hazard)])];
  return {
    ...(modifiers.length > 0 && { modifiers }),
    ...(statuses.length > 0 && { statuses }),
    ...(screen && { screen: screenOf(casting, screen) }),
    ...(repeats && { pulse: pulseOf(casting, repeats, part) }),
    ...(endsOn.length > 0 && { endsOn: [...endsOn] }),
  };
}

/** Each use that took lengthens it, or lengthens what it becomes. */
function courseOf(
  casting: Casting,
  { seconds, dice, becomes }: State,
  times: number,
): Pick<Effect, 'remaining' | 'next'> {
  const bounded = (total: number) => Math.min(total, MOST_SECONDS) || null;
  const once = seconds ? reckon(casting, seconds, 0, MOST_SECONDS) : (casting.duration ?? 0);
  const own = becomes ? 1 : times;
  const rolled = () => {
    const dose = { dice: Math.min(dice * own, LIMITS.dicePerRoll), plus: 0 };
    return casting.roll('DURATION', dose, once === MINUTE ? 'minutes' : `times ${durationText(once)}`);
  };
  const next = becomes && {
    name: becomes.name ?? casting.ability.name,
    remaining: bounded(reckon(casting, becomes.seconds, 0, MOST_SECONDS) * times),
  };
  return { remaining: bounded(once * (dice > 0 ? rolled() : own)), next };
}

/** A pulse is part-way through its count, and is never the same. */
const doesTheSame = (one: Workings, other: Workings): boolean =>
  !one.pulse &&
  !other.pulse &&
  (['modifiers', 'statuses', 'screen', 'endsOn'] as const).every(
    (kind) => JSON.stringify(one[kind]) === JSON.stringify(other[kind]),
  );

/** Ends what the new state replaces, and returns its seconds: the same thing again never shortens what was left. */
function replace({ scene }: Casting, bearer: BamfCharacter, earlier: Effect[], does: Workings, seconds: number | null) {
  for (const effect of earlier) endEffect(scene, bearer, effect);
  const same = earlier.filter((effect) => !effect.upkeep && doesTheSame(effect.does, does));
  return seconds && Math.max(seconds, ...same.map(({ remaining }) => remaining ?? 0));
}

function putOnUser(casting: Casting, state: State, does: Workings, times: number): Effect {
  const { character, ability, use } = casting;
  const name = state.name ?? ability.name;
  const sameThing = (effect: Effect) =>
    isWorkOf(effect, ability.key) &&
    effect.name === name &&
    !casting.begun.includes(effect) &&
    (hasWorkings(state) || sameName(effect.detail ?? '', use.detail ?? ''));
  const { remaining, next } = courseOf(casting, state, times);
  const earlier = state.separate ? [] : character.sheet.effects.filter(sameThing);
  const given = { name, remaining: replace(casting, character, earlier, does, remaining), next, does };
  return state.seconds === null ? casting.keepUp(given) : casting.add(given);
}

/** What a maintained ability puts on another lasts for as long as the user keeps it up. */
function putOnOther(casting: Casting, state: State, does: Workings, times: number, target: BamfCharacter): void {
  const { scene, character } = casting;
  const name = state.name ?? 'A special ability';
  const earlier = target.sheet.effects.filter((each) => each.name === name && each.cause?.character === character.id);
  const replaced = state.separate ? [] : earlier;
  if (casting.isMaintained && state.seconds === null) {
    replace(casting, target, replaced, does, null);
    mirrorEffect(scene, character, casting.hold(), target, { name, does });
    return;
  }
  const { remaining, next } = scene.inSecret([{ kind: 'record', id: target.id }], () =>
    courseOf(casting, state, times),
  );
  const cause = { character: character.id, effect: null };
  beginEffect(scene, target, {
    name,
    remaining: replace(casting, target, replaced, does, remaining),
    next,
    cause,
    does,
  });
}

/** One that strikes by itself is the user's, whomever it is aimed at, and each use makes another. */
function beginAimed(casting: Casting, state: State, part: Part, hits: Hits): void {
  for (const target of hits.flatMap(({ struck }) => struck)) {
    const does = workingsOf(casting, state, part);
    if (does.pulse && target !== casting.character) does.pulse.aim = { target: target.id };
    if (hasRoomForEffect(casting.character)) putOnUser(casting, state, does, 1);
  }
}

export function beginState(casting: Casting, state: State, part: Part, hits: Hits): void {
  if (state.repeats?.aimed) return beginAimed(casting, state, part, hits);
  const { character, aim, use } = casting;
  for (const [bearer, times] of tally(hits)) {
    if (!hasRoomForEffect(bearer)) continue;
    const does = workingsOf(casting, state, part);
    if (bearer !== character) putOnOther(casting, state, does, times, bearer);
    else {
      const effect = putOnUser(casting, state, does, times);
      const place = use.at ?? aim?.origin;
      if (state.placed && aim && place) setPlace(aim.actor, effect, place);
    }
  }
  // An area is paid for even when it is empty, or the upkeep would give away someone who is hidden in it.
  if (casting.isMaintained && state.seconds === null && areaFeet(casting) > 0) casting.hold();
}

export function endStates({ scene }: Casting, { status }: AbilitySteps['END'], hits: Hits): void {
  for (const bearer of tally(hits).keys())
    for (const effect of bearer.sheet.effects.filter((each) => gives(each, status))) endEffect(scene, bearer, effect);
}
