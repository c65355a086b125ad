import { encounterOf, fighterOf } from '../../../../kernel/rules/fights/roster';
import { TORSO } from '../campaign/catalog';
import { can } from '../character/readiness';
import { CombatContext, distanceBetween } from '../combat/context';
import type { DiceCharacter, DiceScene } from '../types';
import { DAMAGE_TYPES, immerse, linger, MOST_DAMAGE } from './damage-types';
import { carried } from './surroundings';
import { type Blast, type Hit, partiesOf, type Victim } from './wound';

/** What one hit can set off. Anything later in the chain is destroyed without a blast of its own. */
export const MOST_BLASTS = 50;

function victimOf(scene: DiceScene, character: DiceCharacter, blasts: Blast[]): Victim {
  const encounter = encounterOf(scene, character);
  const fighter = encounter && fighterOf(encounter, character.id);
  return { scene, character, sheet: character.sheet, fighter, medium: encounter?.fight.medium ?? 'AIR', blasts };
}

function suffer(victim: Victim, given: Hit): void {
  const { scene, character, medium } = victim;
  const amount = Math.min(given.amount * carried(medium, given.type), MOST_DAMAGE);
  const hit = amount === given.amount ? given : { ...given, amount };
  const wasAwake = can(scene, character, 'STIR');
  if (!scene.untold)
    scene.emit({ type: 'HIT_TAKEN', ...partiesOf(victim, hit), amount: hit.amount, damageType: hit.type });
  if (hit.amount > 0) DAMAGE_TYPES[hit.type](victim, hit);
  if (wasAwake && !can(scene, character, 'STIR')) crossBlows(victim, hit);
}

/** "Decide Order": one who goes with a foe strikes as that foe does, so the foe's blow does not cost them the turn. */
function crossBlows({ scene, character, fighter }: Victim, { source }: Hit): void {
  if (fighter?.round.slot?.place !== 'WITH') return;
  const combat = CombatContext.around(scene, character);
  const [felled, foe] = [combat?.of(character.id), combat?.of(source ?? null)];
  if (!combat || !felled || !foe || felled.side === foe.side) return;
  const { round } = felled.fighter;
  round.simultaneous =
    round.slot?.other === foe.id &&
    combat.fight.queue.includes(felled.id) &&
    combat.fight.frames.some(({ kind, actor }) => kind === 'TURN' && actor === foe.id);
}

/** "Explosives": whole in the core, and halved in each of three rings as wide. `blasts` grows as the chain runs. */
function runChain(scene: DiceScene, blasts: Blast[]): void {
  for (const [count, { at, item, amount, source }] of blasts.entries()) {
    if (count === MOST_BLASTS) return;
    const radius = Math.floor(amount / 5);
    scene.emit({ type: 'EXPLODED', actor: at.id, item, amount, radius });
    for (const { character, feet } of around(scene, at)) {
      const ring = feet <= radius ? 0 : Math.ceil(feet / radius) - 1;
      const felt = ring > 3 ? 0 : Math.floor(amount / 2 ** ring);
      if (felt > 0) suffer(victimOf(scene, character, blasts), { amount: felt, type: 'BLAST', part: TORSO, source });
    }
  }
}

function around(scene: DiceScene, center: DiceCharacter): { character: DiceCharacter; feet: number }[] {
  const combat = CombatContext.around(scene, center);
  const others = combat?.participants.filter((each) => combat.can(each, 'BE_CAUGHT'));
  const middle = others?.find(({ character }) => character === center);
  if (!others || !middle) return [{ character: center, feet: 0 }];
  return others.map((other) => ({ character: other.character, feet: distanceBetween(middle, other) }));
}

export function inflict(scene: DiceScene, character: DiceCharacter, hit: Hit): void {
  const blasts: Blast[] = [];
  suffer(victimOf(scene, character, blasts), hit);
  runChain(scene, blasts);
}

export function explode(scene: DiceScene, blast: Blast): void {
  runChain(scene, [blast]);
}

export function lingerOneRound(scene: DiceScene, character: DiceCharacter): void {
  const blasts: Blast[] = [];
  linger(victimOf(scene, character, blasts));
  runChain(scene, blasts);
}

export function meetSurroundings(scene: DiceScene, character: DiceCharacter): void {
  immerse(victimOf(scene, character, []));
}
