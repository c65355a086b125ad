import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { catalogOf } from '../catalog/catalog';
import { hasRoomForEffect } from '../effects/course';
import { definitionOf } from './ability';
import type { Attempt, Casting } from './casting';
import { activationCost } from './cost';
import { knownAbilities } from './own-ability';
import { isColumn, TAL_LINE } from './tal-line';

/** Code for an ability that is about the rules themselves, and so has no tree that could say it. */
interface Hook {
  /** Refuses a use that cannot be made, and settles what `use.subject` names. */
  check(attempt: Attempt, subject: string | null): void;
  surcharge?(attempt: Attempt): Modifier;
  apply?(casting: Casting): void;
}

export const LIGHTNING_STRIKE = 'lightning-strike';
export const GEM_SPELL_STORAGE = 'gem-spell-storage';

const storedBy = ({ character, use }: Attempt) =>
  character.sheet.specialAbilities.find(({ key }) => key === use.subject);

const gemSpellStorage: Hook = {
  check({ scene, character, ability, use }, subject) {
    const wanted = subject ?? refuse('BAD_USER_INPUT', 'subject', 'Say which special ability goes into the gem.');
    const stored = lookUp(
      knownAbilities(scene, character),
      wanted,
      'special ability on this sheet called',
      'subject',
      catalogOf(scene.campaign.settings, 'specialAbilities'),
    );
    const { cost, type } = definitionOf(stored);
    const own = stored.cost ?? cost;
    const base = typeof own === 'number' ? own : isColumn(own) ? TAL_LINE[own] : Infinity;
    if (stored === ability || type === 'LATENT' || !isColumn(cost) || base > TAL_LINE.O) {
      refuse(
        'RULE_VIOLATION',
        'subject',
        `A gem holds another ability that is activated, with a base cost of column O or less; ${stored.name} will not go in.`,
      );
    }
    use.subject = stored.key;
  },
  surcharge(attempt) {
    const stored = storedBy(attempt);
    return {
      name: 'the stored ability',
      amount: ((stored && activationCost(attempt.scene.campaign.settings, stored)) ?? 0) * attempt.use.times,
    };
  },
  apply(casting) {
    const stored = storedBy(casting);
    if (!stored) return;
    // A gem that holds a hidden ability is as secret as that is.
    const { key, hidden } = casting.ability.hidden ? casting.ability : stored;
    for (let gem = 0; gem < casting.use.times && hasRoomForEffect(casting.character); gem++)
      casting.add({ name: `${stored.name} in a gem`, ability: { key, hidden }, does: { stores: stored.key } });
  },
};

/** Its attack is made in `combat/zero-phase.ts`. */
const lightningStrike: Hook = {
  check({ character, ability }) {
    if (character.encounter === null)
      refuse('RULE_VIOLATION', 'specialAbility', `${ability.name} is one more attack, and needs a fight.`);
  },
};

/** By the key of the book's ability. */
export const HOOKS: ReadonlyMap<string, Hook> = new Map([
  [GEM_SPELL_STORAGE, gemSpellStorage],
  [LIGHTNING_STRIKE, lightningStrike],
]);
