// The uses of a special ability that harm.
import { happens, reckon, type Usage } from '../automation/amounts';
import { areaFeet, covers, footprintOf } from '../automation/reach';
import { sparesFriends, stepsOfKind } from '../automation/summary';
import type { AbilityStep, Amount, Damage, Part } from '../automation/tree';
import { scoreOf } from '../character/scores';
import type { CombatContext } from '../combat/context';
import { isAble, isStanding, type Participant } from '../combat/participant';
import { whereaboutsOf } from '../combat/places';
import { effectWith } from '../effects/workings';
import type { Scaling, SpecialAbility } from '../special-abilities/ability';
import { PACES } from '../special-abilities/request';
import { pastArmor } from './blows';
import { activation, costOf, isAtWork, spareTal, treeOf, usageOf } from './casting';
import { type Idea, USUAL_INITIATIVE } from './choice';
import { expectedPlace, segmentsOf } from './closing';
import { friendsOf } from './foes';

const MEAN_D10 = 5.5;
/** In damage: what it is worth to have a foe helpless, or a creature on one's side. */
const WORTH = { helpless: 30, summons: 12 };
/** About how often what strikes by itself does so before the fight is over. */
const USUAL_REPEATS = 4;
/** An area is kept this much clear of friends, who may move before it strikes. */
const MARGIN_FEET = 5;
const MOST_WIDENINGS = 6;

function doseOf(usage: Usage, { dice, plus, wounds, ignoresArmor }: Damage): number {
  const mean = reckon(usage, dice) * MEAN_D10 + reckon(usage, plus);
  return (ignoresArmor ? mean : pastArmor(mean)) / (wounds === 'SURFACE' ? 2 : 1);
}

const chanceBy = ({ character }: Usage, score: string | null): number =>
  (scoreOf(character.sheet, score ?? '') ?? 0) / 100;

function harmOfStep(usage: Usage, step: AbilityStep, actor: Participant, foe: Participant): number {
  if (step.kind === 'DAMAGE') return doseOf(usage, step);
  if (step.kind !== 'STATE') return 0;
  if (step.statuses.includes('HELPLESS')) return isAble(foe) ? WORTH.helpless : 0;
  if (!step.repeats?.aimed || !step.repeats.damage || isAtWork(actor, usage.ability)) return 0;
  return doseOf(usage, step.repeats.damage) * chanceBy(usage, 'control') * USUAL_REPEATS;
}

/** Whether a foe is undead may be on a closed sheet, so every foe is taken for living. */
const isForFoes = (usage: Usage, part: Part): boolean =>
  part.reaches !== 'USER' &&
  part.only.every((sort) => sort === 'LIVING' || sort === 'FOE') &&
  part.steps.every(({ kind }) => kind !== 'QUESTION') &&
  happens(usage, part);

function harmOf(usage: Usage, actor: Participant, foe: Participant): number {
  let total = 0;
  for (const part of treeOf(usage.ability).parts) {
    if (!isForFoes(usage, part)) continue;
    const { roll } = part;
    const chance = !roll ? 1 : roll.kind === 'TO_HIT' ? chanceBy(usage, roll.score) : 1 / 2;
    for (const step of part.steps) total += chance * harmOfStep(usage, step, actor, foe);
  }
  return total;
}

/** How many foes a use on this one would catch; none if it might catch a friend. */
function catchOf(
  combat: CombatContext,
  actor: Participant,
  usage: Usage,
  foe: Participant,
  foes: readonly Participant[],
) {
  const [origin, mark] = [whereaboutsOf(combat, actor), expectedPlace(combat, actor, foe)];
  if (!origin || !mark || areaFeet(usage) === 0) return 1;
  const aimed = footprintOf(combat, { ...usage, use: { ...usage.use, at: mark } }, origin, mark);
  if (!aimed) return 1;
  const area = aimed.shape === 'CIRCLE' ? { ...aimed, from: mark } : aimed;
  const wider = { ...area, feet: area.feet + 2 * MARGIN_FEET };
  const isEndangered = (friend: Participant) =>
    (friend !== actor || area.shape === 'CIRCLE') &&
    [combat.positionOf(friend), expectedPlace(combat, actor, friend)].some((place) => place && covers(wider, place));
  if (!sparesFriends(treeOf(usage.ability)) && friendsOf(combat, actor).some(isEndangered)) return 0;
  return foes.filter((each) => covers(area, expectedPlace(combat, actor, each) ?? origin)).length;
}

const optionBehind = (amount: Amount | undefined): string | undefined =>
  amount?.scaling.find(({ add }) => add > 0)?.option;

/** With as many more dice as half of the spare TAL pays for. */
function strengthened(combat: CombatContext, actor: Participant, plain: Usage): Usage {
  const tree = treeOf(plain.ability);
  const dice = (stepsOfKind(tree, 'DAMAGE')[0] ?? stepsOfKind(tree, 'STATE')[0]?.repeats?.damage)?.dice;
  const option = tree.options.find(({ key }) => key === optionBehind(dice));
  const budget = spareTal(actor) / 2;
  let best = plain;
  for (let times = 1; dice && option && times <= option.most; times++) {
    const stronger = usageOf(actor, plain.ability, [{ option: option.key, times }, ...plain.use.scaling]);
    if (reckon(stronger, dice) === reckon(best, dice) || costOf(combat, stronger) > budget) break;
    best = stronger;
  }
  return best;
}

function ideaOf(combat: CombatContext, actor: Participant, usage: Usage, harm: number, foe?: Participant): Idea {
  const action = activation(combat, actor, usage, foe);
  const segments = segmentsOf(actor, whereaboutsOf(combat, actor), action) + PACES.ACTION.seconds;
  return { action, worth: harm / (segments + USUAL_INITIATIVE) };
}

/** A creature is called only while none that was called before still stands. */
function summonsIdeas(combat: CombatContext, actor: Participant, usage: Usage): Idea[] {
  const { parts } = treeOf(usage.ability);
  const calls = parts.every(
    ({ reaches, steps }) => reaches === 'USER' && steps.every((step) => step.kind === 'SUMMONS' && step.monster),
  );
  const serves = (each: Participant) =>
    isStanding(each) && effectWith(each.character.sheet, 'SUMMONED')?.cause?.character === actor.character.id;
  if (parts.length === 0 || !calls || combat.participants.some(serves)) return [];
  return costOf(combat, usage) > 0 ? [ideaOf(combat, actor, usage, WORTH.summons)] : [];
}

/** On this foe alone, and over each wider area that catches more. */
export function boltIdeas(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  foes: readonly Participant[],
  ability: SpecialAbility,
): Idea[] {
  const plain = usageOf(actor, ability);
  const spare = spareTal(actor);
  if (costOf(combat, plain) > Math.max(0, spare)) return [];
  if (harmOf(plain, actor, foe) === 0) return summonsIdeas(combat, actor, plain);
  const tree = treeOf(ability);
  const widening = actor.fighter.position
    ? tree.options.find(({ key }) => key === optionBehind(tree.area?.feet))
    : null;
  const ideas: Idea[] = [];
  for (let times = 0, most = 0; times <= Math.min(MOST_WIDENINGS, widening?.most ?? 0) && most < foes.length; times++) {
    const scaling: Scaling = widening && times > 0 ? [{ option: widening.key, times }] : [];
    const wide = usageOf(actor, ability, scaling);
    const caught = catchOf(combat, actor, wide, foe, foes);
    if (caught === 0 || (times > 0 && costOf(combat, wide) > spare)) break;
    if (caught <= most) continue;
    most = caught;
    const usage = strengthened(combat, actor, wide);
    ideas.push(ideaOf(combat, actor, usage, caught * harmOf(usage, actor, foe), foe));
  }
  return ideas;
}
