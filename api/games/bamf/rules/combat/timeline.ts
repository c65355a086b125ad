import { knowsOf, type Sight } from '../../../../kernel/rules/secrets/sight';
import { secretsOf } from '../effects/course';
import { secretOf } from '../special-abilities/secrecy';
import { inTieOrder } from './clock';
import { type Fight, stepsOf } from './fight';
import { isAble, type Participant } from './participant';
import type { Step } from './step';

export type MomentKind =
  'DECISION' | 'ARRIVAL' | 'ATTACK' | 'ACTIVATION' | 'OTHER_ACTION' | 'EFFECT_ENDS' | 'UPKEEP' | 'ACID';

/** Something that is due on the clock. */
export interface Moment {
  segment: number;
  kind: MomentKind;
  combatant: string;
  target: string | null;
  /** Of the effect or the ability, for one who may know. */
  name: string | null;
}

const KINDS: Record<Step['kind'], MomentKind | null> = {
  MOVE: 'ARRIVAL',
  ATTACK: 'ATTACK',
  SPRAY: 'ATTACK',
  GRENADE: 'ATTACK',
  ACTIVATION: 'ACTIVATION',
  DRAW: 'OTHER_ACTION',
  RELOAD: 'OTHER_ACTION',
  DEED: 'OTHER_ACTION',
  BREAK: 'OTHER_ACTION',
  STAND: 'OTHER_ACTION',
  STRUGGLE: 'OTHER_ACTION',
  WITHDRAW: 'OTHER_ACTION',
  BEGIN_ACTIVATION: null,
  CONCENTRATION: null,
  BREAK_OUT: null,
  STRAIN: null,
};
/** Within a segment. */
const RANK: Partial<Record<MomentKind, number>> = { EFFECT_ENDS: -2, UPKEEP: -2, ACID: -1, DECISION: 1 };
/** An effect that lasts longer than this is no part of the fight. */
const HORIZON = 3600;

function knownAbility({ character, fighter }: Participant, sight: Sight): string | null {
  const key =
    stepsOf(fighter).find((step) => step.kind === 'BEGIN_ACTIVATION')?.ability ??
    character.sheet.activating?.ability.key;
  const ability = character.sheet.specialAbilities.find((each) => each.key === key);
  return ability && sight.knows(secretOf(character, ability)) ? ability.name : null;
}

/** All that the viewer may know is coming, in the order in which it will. */
export function timelineOf(fight: Fight, participants: readonly Participant[], sight: Sight): Moment[] {
  const seen = participants.filter(({ character }) => knowsOf(sight, character.id));
  const known = new Set(seen.map(({ fighter }) => fighter.id));
  const moments: Moment[] = [];
  for (const each of inTieOrder(seen)) {
    const { fighter, character } = each;
    const add = (segment: number, kind: MomentKind, name: string | null = null, target?: string | null) =>
      moments.push({
        segment,
        kind,
        name,
        combatant: fighter.id,
        target: target != null && known.has(target) ? target : null,
      });
    for (const effect of character.sheet.effects) {
      const { remaining, upkeep, name } = effect;
      if (
        remaining !== null &&
        remaining <= HORIZON &&
        secretsOf(character, effect).every((secret) => sight.knows(secret))
      )
        add(fight.segment + remaining, upkeep ? 'UPKEEP' : 'EFFECT_ENDS', name);
    }
    for (const { target, until } of fight.burns) if (target === fighter.id) add(until, 'ACID');
    if (!isAble(each)) continue;
    for (const step of [...(fighter.lightning ? [fighter.lightning] : []), ...stepsOf(fighter)]) {
      const kind = KINDS[step.kind];
      const name = kind === 'ACTIVATION' ? knownAbility(each, sight) : null;
      // That a hidden ability is being activated is as secret as the ability.
      if (kind)
        add(
          step.until,
          kind === 'ACTIVATION' && name === null ? 'OTHER_ACTION' : kind,
          name,
          'target' in step ? step.target : null,
        );
    }
    if (fighter.turn.phase === 'WAITING') add(Math.max(fight.segment, fighter.turn.until), 'DECISION');
  }
  return moments.sort((a, b) => a.segment - b.segment || (RANK[a.kind] ?? 0) - (RANK[b.kind] ?? 0));
}
