import { BUILT_IN_ABILITIES } from '../catalog/special-abilities';
import { WEB_ADDRESS } from '../creation/origins';
import { isInStep } from '../time/recovery-state';
import type { Sheet } from './sheet';

export const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;

export const isRating = (rating: number): boolean => Number.isInteger(rating) && rating >= 1 && rating <= 100;

export function brokenSheetInvariants(sheet: Sheet): string[] {
  const broken: string[] = [];
  const scores = [
    sheet.scores,
    sheet.body?.kind === 'OTHER' ? sheet.body.scores : [],
    ...sheet.creation.ratings.map((rating) => rating.scores),
  ].map((list) => list.map(({ key, score }) => ({ key, rating: score })));
  const rated = [...scores, sheet.skills, sheet.specialAbilities];
  for (const list of rated) {
    if (new Set(list.map(({ key }) => key)).size < list.length) broken.push('it lists something twice');
    for (const { key, rating } of list) if (!isRating(rating)) broken.push(`its ${key} is ${rating}`);
  }
  for (const field of ['surfaceDamage', 'deepDamage', 'talSpent', 'knackSlots'] as const) {
    if (!isCount(sheet[field])) broken.push(`its ${field} is ${sheet[field]}`);
  }
  const { profile, travels, creation, profession } = sheet;
  if (profile.portraitUrl !== null && !WEB_ADDRESS.test(profile.portraitUrl))
    broken.push('its portrait is at no web address');
  const { trips, calls, ownWounds } = travels;
  if (![trips, calls, ownWounds.surfaceDamage, ownWounds.deepDamage].every(isCount))
    broken.push('its travels cannot be counted');
  if (![creation.biddingPointsSpent, ...(profession?.risen.map(({ amount }) => amount) ?? [])].every(isCount))
    broken.push('its creation does not add up');
  for (const { key, homebrew } of sheet.specialAbilities)
    if (!homebrew && !BUILT_IN_ABILITIES.has(key)) broken.push(`its ${key} is no special ability`);
  for (const item of sheet.items) {
    if (!isCount(item.quantity) || item.quantity === 0) broken.push(`it has ${item.quantity} of its ${item.name}`);
    if (!isCount(item.wear) || ('soak' in item && item.wear > item.soak))
      broken.push(`its ${item.name} is worn beyond its soak`);
  }
  for (const type of ['ARMOR', 'SHIELD']) {
    if (sheet.items.filter((item) => item.type === type && item.equipped).length > 1)
      broken.push(`it uses more than one ${type.toLowerCase()}`);
  }
  const ids = [...sheet.items, ...sheet.effects].map(({ id }) => id);
  if (new Set(ids).size < ids.length) broken.push('two of its items or effects have one id');

  // Time could not pass a countdown that is not positive.
  const { condition, activating, effects, recovery } = sheet;
  const countdowns = [
    'seconds' in condition ? condition.seconds : null,
    activating?.remaining,
    ...effects.flatMap(({ remaining, upkeep, next }) => [remaining, upkeep?.every, next?.remaining]),
  ];
  if (countdowns.some((seconds) => seconds != null && !(isCount(seconds) && seconds > 0)))
    broken.push('one of its countdowns has run out');
  if (effects.some(({ upkeep }) => upkeep && !isCount(upkeep.cost))) broken.push('one of its effects pays it upkeep');
  if (!isInStep(recovery)) broken.push('its recovery is out of step');
  return broken;
}
