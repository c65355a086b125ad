import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { figuresOf, TORSO } from '../campaign/catalog';
import type { DamageType } from '../campaign/gear';
import { borne, damageItem, lockUp, setState } from '../character/items';
import { can } from '../character/readiness';
import type { Item, Lingering } from '../character/sheet';
import { type Channel, pointsOn, rung } from '../scales';
import { dazzle, RUINOUS_GLARE } from './glare';
import { checkRepair } from './repair';
import { lingersIn } from './surroundings';
import { type Hit, partiesOf, type Victim, wound } from './wound';

/** No hit deals more, and no more of anything lingers. */
export const MOST_DAMAGE = 100_000;

/** By intensity: the die by which each wanes in a round. */
const WANING = { fire: [20, 12, 10, 8, 6, 4], cold: [20, 12, 10, 6, 8, 6, 4] };

const capped = (points: number) => Math.min(points, MOST_DAMAGE);

const joined = (present: Lingering | null, points: number, intensity: number): Lingering => ({
  points: capped((present?.points ?? 0) + points),
  intensity: Math.max(present?.intensity ?? 1, intensity),
});

const solid = (victim: Victim, hit: Hit) => wound(victim, hit, hit.amount);

function burn(victim: Victim, hit: Hit): void {
  const { sheet } = victim;
  const quenched = Math.min(sheet.water, hit.amount);
  sheet.water -= quenched;
  if (quenched < hit.amount) ignite(victim, hit, hit.amount - quenched);
}

function ignite(victim: Victim, hit: Hit, flame: number): void {
  const { sheet, medium } = victim;
  const points = flame + 2 * sheet.glue;
  sheet.glue = 0;
  if (lingersIn(medium, 'fire'))
    sheet.fire = joined(sheet.fire, points, Math.min(hit.intensity ?? 1, WANING.fire.length));
  wound(victim, hit, points);
}

function takeActionPoints({ fighter }: Victim, points: number): void {
  if (fighter) fighter.actionPoints = Math.max(0, fighter.actionPoints - points);
}

function freeze(victim: Victim, hit: Hit): void {
  const { scene, character, sheet } = victim;
  const points = hit.amount + sheet.water;
  sheet.water = 0;
  sheet.cold = joined(sheet.cold, points, hit.intensity ?? 1);
  const stage = sheet.cold.intensity;
  takeActionPoints(victim, Math.floor(points / 2));
  wound(victim, hit, Math.floor(points / 2));
  if (stage < 4) return;
  for (const item of borne(sheet).filter(
    ({ gear, state }) => state === 'WORKING' && (gear.weapon !== null || gear.armor.length === 0 || gear.gunner),
  ))
    if ((stage === 7 && item.gear.weapon) || !checkRepair(scene, character, item).passed)
      lockUp(scene, character, item, 'FROZEN');
}

function drench(victim: Victim, hit: Hit): void {
  const { sheet } = victim;
  const onFire = Math.min(hit.amount, sheet.fire?.points ?? 0);
  const onGlue = Math.min(hit.amount - onFire, sheet.glue);
  const left = hit.amount - onFire - onGlue;
  if (sheet.fire)
    sheet.fire = sheet.fire.points > onFire ? { ...sheet.fire, points: sheet.fire.points - onFire } : null;
  sheet.glue -= onGlue;
  if (left > 0 && sheet.cold) freeze(victim, { ...hit, amount: left, intensity: 1 });
  else if (left > 0) [sheet.water, sheet.wetSeconds] = [capped(sheet.water + left), 0];
}

function gum(victim: Victim, hit: Hit): void {
  const { sheet } = victim;
  const { amount } = hit;
  const washed = Math.min(sheet.water, amount);
  sheet.water -= washed;
  sheet.glue = capped(sheet.glue + amount - washed);
  if (sheet.fire) ignite(victim, { ...hit, type: 'FIRE', intensity: 1 }, 0);
  else takeActionPoints(victim, amount - washed);
}

function ionizeItem({ scene, character }: Victim, item: Item, points: number): void {
  if (points === 0 || item.state === 'DESTROYED') return;
  const { id } = character;
  const amount = Math.min(points, item.energy);
  item.energy -= amount;
  if (amount > 0)
    scene.emit({ type: 'ENERGY_DRAINED', actor: id, item: item.gear.name, amount, secrets: [{ kind: 'sheet', id }] });
  // Or the thaw would do the work of the repair that "Energy Weapons" asks for.
  if (item.state === 'FROZEN') setState(scene, character, item, 'DISABLED');
  else lockUp(scene, character, item, 'DISABLED');
  damageItem(scene, character, item, Math.floor(points / 4));
}

function ionize(victim: Victim, hit: Hit): void {
  for (const item of borne(victim.sheet)) {
    const { location, energyCapacity, material, weapon, armor } = item.gear;
    const powered =
      energyCapacity + (weapon?.energyPerShot ?? 0) > 0 ||
      material === 'ELECTRONIC' ||
      armor.some(({ kind }) => kind === 'ENERGY');
    if (powered && location === hit.part) ionizeItem(victim, item, hit.amount);
  }
  wound(victim, hit, Math.floor(hit.amount / 4));
}

function flood({ scene, character, fighter }: Victim, channel: Channel, points: number): void {
  if (!fighter) {
    if (points > RUINOUS_GLARE) dazzle(scene, character, channel, points);
    return;
  }
  const total = capped(pointsOn(fighter.flooded, channel) + points);
  fighter.flooded = [...fighter.flooded.filter((each) => each.channel !== channel), { channel, points: total }];
}

function tellAfflictions(victim: Victim, hit: Pick<Hit, 'source'>): void {
  const { fire, cold, water, glue } = victim.sheet;
  victim.scene.emit({
    type: 'AFFLICTED',
    ...partiesOf(victim, hit),
    fire: fire?.points ?? 0,
    cold: cold?.points ?? 0,
    water,
    glue,
  });
}

const telling = (effect: (victim: Victim, hit: Hit) => void) => (victim: Victim, hit: Hit) => {
  effect(victim, hit);
  tellAfflictions(victim, hit);
};

/** Takes off whatever cannot linger where the victim is. */
export function immerse(victim: Victim): void {
  const { sheet, medium } = victim;
  const doused = sheet.fire !== null && !lingersIn(medium, 'fire');
  const washed = sheet.glue > 0 && !lingersIn(medium, 'glue');
  if (doused) sheet.fire = null;
  if (washed) sheet.glue = 0;
  if (doused || washed) tellAfflictions(victim, {});
}

export const DAMAGE_TYPES: Record<DamageType, (victim: Victim, hit: Hit) => void> = {
  PIERCING: solid,
  SLASHING: solid,
  BLUDGEONING: solid,
  LASER: solid,
  BLAST: solid,
  FIRE: telling(burn),
  FREEZING: telling(freeze),
  WATER: telling(drench),
  GLUE: telling(gum),
  IONIZATION: ionize,
  LIGHT(victim, hit) {
    flood(victim, 'LUMINESCENCE', hit.amount);
    wound(victim, hit, Math.floor(hit.amount / 10));
  },
  SONIC(victim, hit) {
    flood(victim, 'SONIC', hit.amount);
    wound(victim, { ...hit, type: 'BLAST' }, Math.floor(hit.amount / 15));
  },
};

/** Returns what is left. */
function wane({ scene, character, sheet }: Victim, what: 'fire' | 'cold'): number {
  const present = sheet[what];
  if (!present) return 0;
  const thrown = scene.roll('DURATION', 1, rung(WANING[what], present.intensity - 1), { by: character.id });
  const points = Math.max(0, present.points - sum(thrown.faces));
  sheet[what] = points > 0 ? { ...present, points } : null;
  scene.emit({
    type: 'AFFLICTION_WANED',
    actor: character.id,
    what,
    points,
    rolls: [explain(thrown, `${points} left`)],
  });
  return points;
}

/** One round of fire, cold and wet. */
export function linger(victim: Victim): void {
  const { scene, character, sheet } = victim;
  immerse(victim);
  // "Taking Damage": of the dead there is no body left to burn.
  if (!can(scene, character, 'LIVE')) sheet.fire = sheet.cold = null;
  wound(victim, { amount: 0, type: 'FIRE', part: TORSO }, wane(victim, 'fire'));
  wound(victim, { amount: 0, type: 'FREEZING', part: TORSO }, Math.floor(wane(victim, 'cold') / 2));
  const share = (row: number) => Math.floor((sheet.water * rung(figuresOf(scene).waterChart, row)) / 100);
  for (const item of sheet.cold ? [] : sheet.items)
    if (item.state === 'FROZEN') setState(scene, character, item, 'WORKING');
  for (const item of borne(sheet)) {
    if (item.gear.material === 'SOLUBLE') damageItem(scene, character, item, share(0));
    if (item.gear.material === 'ELECTRONIC') ionizeItem(victim, item, share(1));
  }
}
