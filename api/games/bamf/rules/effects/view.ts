import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import type { Effect } from './effect';
import { type Figure, gives, type Workings } from './workings';

const FIGURE_NAMES: Record<Figure, string> = {
  SOAK: 'soak',
  EVASION: 'evasion',
  COMBAT_SPEED: 'combat speed',
  ROLL_PENALTY: 'roll penalty',
  MELEE_SKILL: 'melee skill',
  MISSILE_SKILL: 'missile skill',
  SCORE: 'points of',
  PERCENT_OFF_SCORE: 'percent off',
  FEET_PER_SEGMENT: 'feet a segment',
  FLYING_SPEED: 'miles an hour by air',
  LIFT_POUNDS: 'pounds lifted',
  LIFT_OUNCES: 'ounces lifted',
  LIFT_RANGE: 'feet to what it lifts',
  CLEAN_AIR_RADIUS: 'feet of clean air',
  AGE: 'years of age',
};

function numbersOf({ modifiers = [], screen, pulse, endsOn }: Workings): Modifier[] {
  const numbers = modifiers.map(({ figure, score, amount }) => {
    const spent = endsOn?.includes('USE') && (figure === 'MELEE_SKILL' || figure === 'MISSILE_SKILL');
    const name = spent ? 'skill for the next attack' : FIGURE_NAMES[figure];
    return { name: score === undefined ? name : `${name} ${score}`, amount };
  });
  if (screen?.meleeOnly) numbers.push({ name: 'shield soak', amount: screen.soak });
  else if (screen)
    numbers.push(
      { name: 'barrier soak', amount: screen.soak },
      { name: 'barrier reliability', amount: screen.soaks },
      { name: 'barrier degrees', amount: screen.degrees },
    );
  if (pulse?.damage?.dice) numbers.push({ name: 'damage dice', amount: pulse.damage.dice });
  if (pulse?.damage?.plus) numbers.push({ name: 'damage', amount: pulse.damage.plus });
  return numbers;
}

export function viewEffect(effect: Effect) {
  const { id, name, detail, remaining, upkeep, does } = effect;
  return {
    id,
    name,
    detail,
    secondsLeft: remaining,
    upkeepCost: upkeep?.cost ?? null,
    helpless: gives(effect, 'HELPLESS'),
    numbers: numbersOf(does),
    modifiers: (does.modifiers ?? []).map(({ figure, score = null, amount }) => ({ figure, score, amount })),
    statuses: does.statuses ?? [],
    endsOn: does.endsOn ?? [],
    repeatsEvery: does.pulse?.every ?? null,
  };
}
