import type { Ask } from '../../../kernel/graphql/declare/questions';
import { FLEEING } from '../../../kernel/graphql/declare/withdrawal';
import { LIMITS } from '../../../kernel/rules/limits';
import { refuse } from '../../../kernel/rules/refusal';
import { canPullOut } from '../rules/combat/actions/movement';
import type { Point } from '../rules/combat/fight';
import { feetToReach, pointToward, rangeOf, strideOf } from '../rules/combat/routes';
import { deed } from './deed';
import { fighterIn, type Fighting, othersIn } from './fighter';

const group = 'Movement';
const ifNone = 'There is nobody else in sight.';

const isAloft = (situation: Fighting): boolean => fighterIn(situation).actor.fighter.level > 0;

function canFly(situation: Fighting): boolean {
  const { combat, actor } = fighterIn(situation);
  return canPullOut(combat, actor);
}

export const going = (situation: Fighting, to: Point): { fly: { to: Point } } | { moveTo: Point } =>
  isAloft(situation) ? { fly: { to } } : { moveTo: to };

const askFeet = (ask: Ask, usual: number, min = 1): number =>
  ask.number('feet', 'Feet', { word: 'feet', min, max: 10_000, default: usual });

export const approach = deed({
  key: 'move',
  label: 'Move toward someone',
  group,
  verbs: ['move', 'approach', 'move toward', 'go', 'run', 'fly'],
  action(situation, ask) {
    const { combat, actor } = fighterIn(situation);
    const { other, label } = ask.oneOf('toward', 'Toward', othersIn(situation), { word: 'to', ifNone });
    const gap = feetToReach(combat, actor, other);
    const feet = askFeet(ask, Math.min(gap, Math.max(1, rangeOf(combat, actor))), Math.min(gap, 1));
    if (feet === 0) refuse('RULE_VIOLATION', null, `${label} is near enough already.`);
    return going(situation, pointToward(actor.fighter.position, other.fighter.position, feet));
  },
});

export const retreat = deed({
  key: 'retreat',
  label: 'Move away from someone',
  group,
  verbs: ['retreat', 'move away', 'back away', 'fall back'],
  action(situation, ask) {
    const { combat, actor } = fighterIn(situation);
    const { other } = ask.oneOf('from', 'From', othersIn(situation), { word: 'from', implied: true, ifNone });
    const feet = askFeet(ask, strideOf(combat, actor));
    return going(situation, pointToward(actor.fighter.position, other.fighter.position, -feet));
  },
});

export const flee = deed({
  ...FLEEING,
  // Here a retreat is a move within the fight.
  verbs: ['flee', 'run away', 'escape'],
  action: () => ({ flee: true }),
});

export function askPoint(ask: Ask, usual: Point, stated: boolean): Point {
  const axis = (key: keyof Point, label: string) =>
    ask.number(key, label, {
      min: -LIMITS.amount,
      max: LIMITS.amount,
      default: usual[key],
      ...(stated ? { stated } : { word: key }),
    });
  return { x: axis('x', 'Feet east'), y: axis('y', 'Feet north') };
}

export const moveToPoint = deed({
  key: 'move-to',
  label: 'Move to a point',
  group,
  verbs: ['move to', 'go to', 'fly to'],
  action(situation, ask) {
    const { x, y } = fighterIn(situation).actor.fighter.position;
    return going(situation, askPoint(ask, { x: x + 1, y }, true));
  },
});

const askLevels = (ask: Ask): number => ask.number('levels', 'Levels of 10 feet', { min: 1, max: 100, default: 1 });

export const climb = deed({
  key: 'climb',
  label: 'Fly higher',
  group,
  verbs: ['fly up', 'climb'],
  offered: canFly,
  action: (_, ask) => ({ fly: { levels: askLevels(ask) } }),
});

export const dive = deed({
  key: 'dive',
  label: 'Dive',
  group,
  verbs: ['dive', 'fly down'],
  offered: isAloft,
  action: (_, ask) => ({ fly: { levels: -askLevels(ask) } }),
});

export const hover = deed({
  key: 'hover',
  label: 'Hover',
  group,
  verbs: ['hover'],
  offered: isAloft,
  action: () => ({ fly: { hover: true } }),
});

export const pullOut = deed({
  key: 'pull-out',
  label: 'Pull out of a dive or a fall',
  group,
  verbs: ['pull out', 'pull up'],
  offered: isAloft,
  action: () => ({ pullOut: true }),
});
