import { type ExplainedRoll, type Modifier, rollText } from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, told } from '../../../../kernel/rules/events';
import { gauge, named } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { knowsOf, readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { keyOf } from '../../../../kernel/rules/text/names';
import { listed, spoken } from '../../../../kernel/rules/text/wording';
import type { Losses } from '../character/damage';
import { tellTry } from '../skills/events';
import type { Defense } from './fight';

interface Rolled {
  actor: string;
  roll: ExplainedRoll;
}

export type BlowEvent =
  | (Rolled & {
      type: 'STRIKE_ROLLED';
      target: string;
      weapon: string;
      manner: string | null;
      location: string | null;
      hit: boolean;
      critical: boolean;
    })
  | (Rolled & { type: 'DEFENSE_ROLLED'; attacker: string; defense: Defense; success: boolean })
  | (Rolled & {
      type: 'DAMAGE_TAKEN';
      target: string;
      damage: number;
      megaDamage: boolean;
      factors: Modifier[];
      halved: boolean;
      losses: Losses;
    })
  | { type: 'CONDITION_CHANGED'; target: string; dead: boolean };

function lossesText({ armor, sdc, hitPoints }: Losses): string {
  const parts = Object.entries({ armor, SDC: sdc, 'hit points': hitPoints }).filter(([, lost]) => lost > 0);
  return listed(parts.map(([pool, lost]) => `${lost} off ${pool}`)) || 'no harm done';
}

export const BLOW_TELLERS: Tellers<BlowEvent> = {
  STRIKE_ROLLED: ({ actor, target, weapon, manner, location, hit, critical, roll }, to) => {
    const detail: Detail = { kind: 'ChaosEarthStrike', hit, critical };
    if (!knowsOf(to, actor)) return { text: `Someone attacks ${to.nameOf(target)}: ${roll.result}.`, detail };
    const rolls = shownRolls(to, actor, roll);
    const how = manner === null ? '' : ` (${manner}${location === null ? '' : `: ${location}`})`;
    return {
      text: `${to.nameOf(actor)} attacks ${to.nameOf(target)} with the ${weapon}${how}: ${clauses(...rolls.map(rollText), roll.result)}.`,
      rolls,
      detail: {
        ...detail,
        weapon,
        weaponKey: keyOf(weapon),
        manner: phrase(manner),
        location: manner === null ? null : named(location),
      },
    };
  },
  DEFENSE_ROLLED: (event, to) => {
    const roll = readsSheet(to, event.attacker) ? event.roll : { ...event.roll, target: null };
    return tellTry({ ...event, roll }, to, named(spoken(event.defense)), `tries a ${spoken(event.defense)}`);
  },
  DAMAGE_TAKEN: ({ actor, target, damage, megaDamage, factors, halved, losses, roll }, to) => {
    const reads = readsSheet(to, target);
    const rolls = shownRolls(to, actor, roll);
    const steps = [...factors.map(({ name, amount }) => `×${amount} ${name}`), ...(halved ? ['halved'] : [])];
    const shown = knowsOf(to, actor) ? [...rolls.map(rollText), ...steps] : [];
    const working = shown.length > 0 ? ` (${shown.join(', ')})` : '';
    const detail: Detail = {
      kind: 'ChaosEarthDamage',
      damage,
      dealt: damage,
      megaDamage,
      losses: reads ? losses : null,
      gauges: reads
        ? [gauge('armor', -losses.armor), gauge('sdc', -losses.sdc), gauge('hit-points', -losses.hitPoints)]
        : [],
      ...(knowsOf(to, actor) && { factors: keyed(factors), halved }),
    };
    return {
      text: `${to.nameOf(target)} takes ${damage} ${megaDamage ? 'MD' : 'SDC'}${working}${reads ? `: ${lossesText(losses)}` : ''}.`,
      rolls,
      detail,
    };
  },
  CONDITION_CHANGED: ({ target, dead }, to) =>
    told(`${to.nameOf(target)} ${dead ? 'dies' : 'goes down'}.`, {
      kind: 'Condition',
      condition: dead ? 'DEAD' : 'DOWN',
      state: dead ? 'dead' : 'down',
    }),
};
