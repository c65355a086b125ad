import { inEffect } from '../../../../../kernel/rules/dice/explained-roll';
import { DAY } from '../../../../../kernel/rules/time/units';
import type { Sheet } from '../../character/sheet';
import { TO_HIT_WITH_ACID } from '../../checks/events';
import { checkScore } from '../../checks/score-check';
import { beginEffect } from '../../effects/course';
import { gives } from '../../effects/workings';
import type { CombatContext } from '../context';
import { harm } from '../damage';
import { evasionOf } from '../evading';
import type { Participant } from '../participant';
import { IN_THE_OPEN } from '../shield';
import { d10, type Technique } from './technique';

const ACID = { feet: 50, burnsAfter: 5, perEvasion: 10 };

const headsWithAcid = ({ creature, effects }: Sheet): number =>
  (creature?.attacks ?? 0) - effects.filter((effect) => gives(effect, 'DRY_HEAD')).length;

export function burn(combat: CombatContext, victim: Participant): void {
  harm(combat.scene, victim.character, { damage: d10(combat, victim, 'DAMAGE', 1, 'acid damage') }, 'acid');
}

/** Appendix F, "Hydra". */
export const spitAcid: Technique = {
  name: 'Spit Acid',
  cost: 1,
  martial: false,
  isKnown: ({ creature }) => creature?.traits.includes('SPITS_ACID') ?? false,
  arm: (_, wielded) => ({ ...wielded, name: 'acid', kind: 'THROWN', ranges: null, reach: ACID.feet }),
  check(plan, _, field) {
    const planned = plan.steps.filter((step) => step.kind === 'ATTACK' && step.technique === 'SPIT_ACID');
    if (planned.length >= headsWithAcid(plan.sheet))
      plan.forbid(field, `Each of ${plan.name}’s heads spits once a day, and none has acid left.`);
  },
  perform(combat, { attacker, target }) {
    const { scene } = combat;
    beginEffect(scene, attacker.character, { name: 'A dry head', remaining: DAY, does: { statuses: ['DRY_HEAD'] } });
    const extra = inEffect({ name: 'evasion', amount: ACID.perEvasion * evasionOf(target) });
    if (!checkScore(scene, attacker.character, 'agility', { why: TO_HIT_WITH_ACID, extra })) return;
    const damage = d10(combat, attacker, 'DAMAGE', 1, 'damage');
    harm(scene, target.character, { damage, exposure: IN_THE_OPEN }, 'acid');
    combat.fight.burns.push({ target: target.fighter.id, until: combat.segment + ACID.burnsAfter });
  },
};
