import {
  type ExplainedRoll,
  type Modifier,
  modifiersText,
  outcomeText,
} from '../../../../kernel/rules/dice/explained-roll';
import type { Detail, Telling } from '../../../../kernel/rules/events';
import { type Figure, figures } from '../../../../kernel/rules/facts/parts';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { clauses, shownRolls, withoutModifiers } from '../../../../kernel/rules/secrets/closed-sheets';
import { knowsOf, readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience } from '../../../../kernel/rules/tell';
import { keyOf } from '../../../../kernel/rules/text/names';
import { afterComma, MANNERS } from '../phrases';
import { categoryName, MISS } from './attack-chart';
import type { DefenseWay } from './fight';
import { type Blow, TARGET_SPEED } from './results';
import { tellWound, woundFacts } from './wound-telling';

const DEFENDS: Record<DefenseWay, string> = {
  DODGE: 'dodges',
  BLOCK: 'blocks',
  DEFLECT: 'tries to deflect it',
  CATCH: 'tries to catch it',
  TRAP: 'tries to trap the blade',
};
/** Whose sheets a shift comes from, if not the attacker's alone. Precision goes no further than the evasion that it cancels. */
const SHIFT_SOURCES: Partial<Record<string, ('actor' | 'target')[]>> = {
  evasion: ['target'],
  projectile: ['target'],
  precision: ['actor', 'target'],
};

const landing = (category: number): string => (category === MISS ? 'no damage' : categoryName(category));

/** Such as ", -1 evasion, so category 2". */
export function shiftsText(shifts: readonly Modifier[], from: number, to: number, name = landing): string {
  if (shifts.length === 0 && from === to) return '';
  return `${shifts.length > 0 ? `, ${modifiersText(shifts)}` : ''}, so ${name(to)}`;
}

const RECKONING = /^(Half of )?(\d{1,9})(?: × ([\d.]{1,9}))?(?: \+ (\d{1,9}))? = $/;

function reckoned(reckoning: string): Figure[] {
  const [, half, base, multiplier = 1, extra = 0] = RECKONING.exec(reckoning) ?? [];
  if (base === undefined) return [];
  return figures({ base: Number(base), multiplier: Number(multiplier), extra: Number(extra), divisor: half ? 2 : 1 });
}

type Struck = Blow & { actor: string; target: string };

function attackRolls({ actor, target, rolls }: Struck, to: Audience): ExplainedRoll[] {
  const isSpeed = (name: string) => name === TARGET_SPEED;
  return shownRolls(to, actor, ...rolls).map((roll) =>
    !readsSheet(to, target) && roll.modifiers.some(({ name }) => isSpeed(name))
      ? withoutModifiers(roll, isSpeed)
      : roll,
  );
}

/** What follows the weapon in "Ana attacks Bo with a mace". A defense has the last word on the category. */
function attackText({ rolledCategory, category }: Blow, rolls: ExplainedRoll[], shifts: Modifier[], defended: boolean) {
  const shifted = shifts.length > 0 ? modifiersText(shifts) : '';
  if (rolls.length === 0) return `${shifted && ` (${shifted})`}${defended ? '' : `: ${categoryName(category)}`}`;
  const ending = defended ? shifted && `, ${shifted}` : shiftsText(shifts, rolledCategory, category);
  return `: ${rolls.map(outcomeText).join(', rather than ')}${ending}`;
}

/** Tells a blow step by step. Each side's numbers are for those who read its sheet, and a hidden attacker is only "someone". */
export function tellBlow(blow: Struck, to: Audience): Telling {
  const { actor, target, segment, category, wound } = blow;
  const [seesAttacker, readsAttacker] = [knowsOf(to, actor), readsSheet(to, actor)];
  const shifts = blow.shifts.filter(
    ({ name }) => seesAttacker && (SHIFT_SOURCES[name] ?? ['actor']).every((party) => readsSheet(to, blow[party])),
  );
  const defense = knowsOf(to, target) ? blow.defense : null;
  const rolls = attackRolls(blow, to);

  const sentences = [
    seesAttacker
      ? `Segment ${segment}: ${to.nameOf(actor)} attacks ${to.nameOf(target)} with ${blow.weapon}${blow.manner}${attackText(blow, rolls, shifts, defense !== null)}.`
      : `Segment ${segment}: someone attacks ${to.nameOf(target)}${wound ? '' : ' and does no harm'}.`,
  ];
  if (defense) {
    const shown = shownRolls(to, target, defense.roll);
    const deed = clauses(`${to.nameOf(target)} ${DEFENDS[defense.way]}`, ...shown.map(outcomeText));
    sentences.push(`${deed}, which leaves ${landing(category)}.`);
    rolls.push(...shown);
  }
  for (const roll of shownRolls(to, actor, blow.stunCheck)) {
    sentences.push(`To stun: ${outcomeText(roll)}.`);
    rolls.push(roll);
  }
  if (wound) {
    const opening = `${readsAttacker ? blow.reckoning : ''}${wound.damage} damage`;
    const told = tellWound(opening, wound, target, to, readsAttacker);
    sentences.push(...told.sentences);
    rolls.push(...told.rolls);
  }
  const detail: Detail = {
    kind: 'BamfBlow',
    segment,
    weapon: seesAttacker ? blow.weapon : null,
    weaponKey: seesAttacker ? keyOf(blow.weapon) : null,
    manner: seesAttacker ? afterComma(MANNERS, blow.manner) : null,
    rolledCategory: readsAttacker ? blow.rolledCategory : null,
    hit: seesAttacker || defense ? category !== MISS : Boolean(wound),
    figures: wound && readsAttacker ? reckoned(blow.reckoning) : [],
    shifts: keyed(shifts),
    defense: defense?.way ?? null,
    category: seesAttacker || defense ? category : null,
    ...woundFacts(wound, target, to),
  };
  return { text: sentences.join(' '), rolls, detail };
}
