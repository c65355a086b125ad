import type { Telling } from '../../core/events';
import { asSeen, type ExplainedRoll, type Modifier, modifiersText, rollText } from '../../core/explained-roll';
import { knowsOf, readsSheet } from '../../core/sight';
import type { Audience } from '../../core/tell';
import { categoryName, MISS } from './attack-chart';
import type { Blow } from './blow';
import type { DefenseWay } from './stance';
import { tellWound, woundFigures, type WoundFigures } from './wound-telling';

export interface BlowDetail extends WoundFigures {
  kind: 'BamfBlow';
  segment: number;
  weapon: string | null;
  shifts: Modifier[];
  defense: DefenseWay | null;
  category: number;
}

const DEFENDS: Record<DefenseWay, string> = {
  DODGE: 'dodges',
  BLOCK: 'blocks',
  DEFLECT: 'tries to deflect it',
  CATCH: 'tries to catch it',
  TRAP: 'tries to trap the blade',
};
/** These come from the target's sheet; every other shift is the attacker's. */
const EVASION_SHIFTS = ['evasion', 'projectile'];

export const outcomeText = (roll: ExplainedRoll): string => `${rollText(roll)}: ${roll.result}`;
const landing = (category: number): string => (category === MISS ? 'no damage' : categoryName(category));

/** Such as ", -1 evasion, so category 2". */
export function shiftsText(shifts: readonly Modifier[], from: number, to: number, name = landing): string {
  if (shifts.length === 0 && from === to) return '';
  return `${shifts.length > 0 ? `, ${modifiersText(shifts)}` : ''}, so ${name(to)}`;
}

/** Tells a blow step by step. Each side's numbers are for those who read its sheet, and a hidden attacker is only "someone". */
export function tellBlow(blow: Blow & { actor: string; target: string }, to: Audience): Telling {
  const { actor, target, segment, category, wound } = blow;
  const seesAttacker = knowsOf(to, actor);
  const [readsAttacker, readsTarget] = [readsSheet(to, actor), readsSheet(to, target)];
  const shifts = seesAttacker
    ? blow.shifts.filter(({ name }) => readsAttacker || (readsTarget && EVASION_SHIFTS.includes(name)))
    : [];
  const defense = knowsOf(to, target) ? blow.defense : null;
  const rolls = seesAttacker ? blow.rolls.map((roll) => asSeen(roll, readsAttacker)) : [];

  const shifted = defense
    ? shifts.length > 0
      ? `, ${modifiersText(shifts)}`
      : ''
    : shiftsText(shifts, blow.rolledCategory, category);
  const sentences = [
    seesAttacker
      ? `Segment ${segment}: ${to.nameOf(actor)} attacks ${to.nameOf(target)} with ${blow.weapon}${blow.manner}: ${rolls.map(outcomeText).join(', rather than ')}${shifted}.`
      : `Segment ${segment}: someone attacks ${to.nameOf(target)}${wound ? '' : ' and does no harm'}.`,
  ];
  const add = (roll: ExplainedRoll, reads: boolean, sentence: (outcome: string) => string) => {
    rolls.push(asSeen(roll, reads));
    sentences.push(sentence(outcomeText(asSeen(roll, reads))));
  };
  if (defense)
    add(
      defense.roll,
      readsTarget,
      (outcome) => `${to.nameOf(target)} ${DEFENDS[defense.way]}: ${outcome}, which leaves ${landing(category)}.`,
    );
  if (blow.stunCheck && seesAttacker) add(blow.stunCheck, readsAttacker, (outcome) => `To stun: ${outcome}.`);
  if (wound) {
    const told = tellWound(`${seesAttacker ? blow.reckoning : ''}${wound.damage} damage`, wound, target, to);
    sentences.push(...told.sentences);
    rolls.push(...told.rolls);
  }
  const detail: BlowDetail = {
    kind: 'BamfBlow',
    segment,
    weapon: seesAttacker ? blow.weapon : null,
    shifts,
    defense: defense?.way ?? null,
    category,
    ...woundFigures(wound, target, to),
  };
  return { text: sentences.join(' '), rolls, detail };
}
