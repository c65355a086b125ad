import { type Modifier, sum } from '../../../../kernel/rules/dice/explained-roll';
import {
  chancesOf,
  chanceThat,
  type Computation,
  type Spread,
  spreadOf,
  type Terms,
  termsOfRoll,
} from '../../../../kernel/rules/dice/odds';
import type { GameEvent } from '../../../../kernel/rules/events';
import { fighterOf } from '../../../../kernel/rules/fights/roster';
import { WORLD_RECORD } from '../../../../kernel/rules/records';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { copierOf } from '../../../../kernel/rules/stored/copies';
import { requireCan } from '../character/readiness';
import { blankSheet } from '../character/sheet';
import { MISS } from '../combat/attack-chart';
import { CombatContext } from '../combat/context';
import { type Fighter, newFighter } from '../combat/fight';
import { isStanding } from '../combat/participant';
import { Plan } from '../combat/plan';
import type { Blow } from '../combat/results';
import type { Attack } from '../combat/step';
import { planAttacks, resolveAttack } from '../combat/steps/attack';
import { resolveDraw } from '../combat/steps/handling';
import type { Bamf, BamfCharacter, BamfEncounter, BamfScene } from '../types';

export type AttackQuestion = Pick<
  Attack,
  'weapon' | 'brace' | 'burst' | 'thrown' | 'stun' | 'pullTo' | 'power' | 'circumstances'
>;

export interface AttackOdds extends Terms {
  cautious: boolean;
  shifts: Modifier[];
  hit: number;
  category: Spread;
  damage: Spread;
  /** These two are null where the target's sheet is not known. */
  wound: Spread | null;
  fells: number | null;
}

const DUEL = 'duel';
const NOBODY = 'nobody';

/** A target with no evasion, defense or armor, in place of one whose sheet is not known. */
function standIn(scene: BamfScene, target: BamfCharacter | null, attacker: BamfCharacter): BamfCharacter {
  if (target && readsSheet(scene.sight, target.id)) return target;
  return { ...(target ?? { ...attacker, id: NOBODY, encounter: null }), bonds: [], sheet: blankSheet() };
}

/** The two alone, as they stand in their fight if they share one, less what the caller does not know of it. */
function duelOf(scene: BamfScene, pair: readonly [BamfCharacter, BamfCharacter]): BamfEncounter {
  const [{ encounter: id }, target] = pair;
  const shared = id !== null && id === target.encounter ? scene.find('encounter', id) : undefined;
  const segment = shared?.fight.segment ?? 0;
  const knownFighter = (character: BamfCharacter): Fighter => {
    const real = shared && fighterOf(shared, character.id);
    if (!real) return newFighter(character.id, null, segment);
    // Dice that were entered with a stance would decide the defense beforehand.
    const stance = real.stance && readsSheet(scene.sight, character.id) ? { ...real.stance, rolls: [] } : null;
    const unaware = scene.sight.gameMaster && real.situation.unaware === true;
    return { ...real, stance, situation: { ...real.situation, unaware } };
  };
  const fighters = pair.map(knownFighter);
  return {
    kind: 'encounter',
    id: DUEL,
    name: '',
    ended: false,
    winner: null,
    combatants: pair.map(({ id: character }, index) => ({ id: fighters[index]?.id ?? '', character, side: character })),
    fight: { segment, contested: true, fighters, burns: [] },
  };
}

/** A refusal of the plan names the fields of a declaration, which lie at the top of this question. */
function inOwnWords(planning: () => void): void {
  try {
    planning();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const own = (field: string | null) => field?.replace(/^action\.attack\.?/, '') ?? '';
    throw new Refusal(
      error.code,
      error.violations.map(({ field, message }) => ({ field: own(field) || 'characterId', message })),
    );
  }
}

/** Plans the attack as a declaration would, and resolves it at once. */
function attackNow(scene: BamfScene, told: readonly GameEvent<Bamf>[], asked: AttackQuestion) {
  const combat = new CombatContext(scene, scene.get('encounter', DUEL));
  const [attacker, target] = combat.participants;
  if (!attacker || !target) throw new Error('A duel takes two.');
  requireCan(scene, attacker.character, 'ACT');
  const plan = new Plan(combat, attacker);
  inOwnWords(() => {
    planAttacks(plan, [{ ...asked, target: target.fighter.id }], 0);
    plan.approve(false);
  });
  for (const step of plan.steps) {
    if (step.kind === 'DRAW') resolveDraw(combat, attacker, step);
    if (step.kind === 'ATTACK') resolveAttack(combat, attacker, step);
  }
  const blows = told.flatMap((event): Blow[] =>
    event.type === 'BLOW_STRUCK' && event.actor === attacker.character.id ? [event] : [],
  );
  return { blows, felled: !isStanding(target), cautious: attacker.fighter.stance?.kind === 'CAUTIOUS' };
}

/** Of one attack, made as things stand now. */
export function* oddsOfAttack(
  known: BamfScene,
  attacker: BamfCharacter,
  chosen: BamfCharacter | null,
  asked: AttackQuestion,
): Computation<AttackOdds> {
  if (chosen === attacker)
    refuse('RULE_VIOLATION', 'targetId', `${known.nameOf(attacker)} cannot be their own target.`);
  const target = standIn(known, chosen, attacker);
  const setting = [known.campaign, known.get('world', WORLD_RECORD)];
  const pair = [attacker, target].map((each) => ({ ...each, encounter: DUEL }));
  const chances = yield* chancesOf({
    records: copierOf<Bamf>([...setting, ...pair, duelOf(known, [attacker, target])]),
    // The records hold only what the caller knows, and a stand-in is no secret.
    sight: { gameMaster: known.sight.gameMaster, knows: () => true, nameOf: (id) => known.sight.nameOf(id) },
    readings: {
      ATTACK: 'RESULT',
      DEFENSE: 'RESULT',
      SHIELD: 'RESULT',
      CHECK: 'RESULT',
      // Wear tells only on a second shot.
      ARMOR_CHECK: asked.burst ? 'RESULT' : 'NOTHING',
      SURVIVAL: 'NOTHING',
      DURATION: 'NOTHING',
      INITIATIVE: 'NOTHING',
    },
    play: (scene, told) => attackNow(scene, told, asked),
  });
  const total = (of: (blow: Blow) => number) => spreadOf(chances, ({ blows }) => sum(blows.map(of)));
  const best = chances.find(({ outcome }) => outcome.blows.length > 0)?.outcome;
  const terms = termsOfRoll(best?.blows[0]?.rolls[0]);
  const seen = target === chosen;
  return {
    ...terms,
    modifiers: terms.modifiers.filter(({ name }) => name !== 'caution'),
    cautious: best?.cautious ?? false,
    shifts: best?.blows[0]?.shifts.filter(({ name }) => name !== 'pulled') ?? [],
    hit: chanceThat(chances, ({ blows }) => blows.some(({ category }) => category > MISS)),
    category: spreadOf(chances, ({ blows }) => Math.max(MISS, ...blows.map(({ category }) => category))),
    damage: total(({ damage }) => damage),
    wound: seen ? total(({ wound }) => (wound ? wound.surface + wound.deep : 0)) : null,
    fells: seen ? chanceThat(chances, ({ felled }) => felled) : null,
  };
}
