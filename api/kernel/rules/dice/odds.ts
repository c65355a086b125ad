import type { GameEvent } from '../events';
import type { GameRecord, SystemTypes } from '../records';
import { newTranscript, Scene } from '../scene';
import type { Sight } from '../secrets/sight';
import { type ExplainedRoll, type Modifier, sum } from './explained-roll';
import { type Chance, type Computation, fallsOf, MOST_TRIALS, runsOf, tooMany } from './falls';
import { DiceCup, type RollPurpose, type RollRequest, type Throw } from './rolls';

/**
 * All that a rule takes from a throw: its faces in any order, their total, the `result` with which it explains that
 * total, or nothing that bears on the question. Throws that read the same are followed up once.
 * Each RESULT must be that of one unbroken run of totals.
 */
export type Reading = 'FACES' | 'TOTAL' | 'RESULT' | 'NOTHING';

export interface Question<T extends SystemTypes, Outcome> {
  /** `play` may change them, so each call gives copies. Nobody else exists in a trial. */
  records: () => GameRecord<T>[];
  sight: Sight;
  /** FACES, for a purpose that is left out. */
  readings: Partial<Record<RollPurpose, Reading>>;
  /** Runs the real rule, and says what came of it. `told` grows as the rule emits. */
  play: (scene: Scene<T>, told: readonly GameEvent<T>[]) => Outcome;
}

export type { Chance, Computation };

/** Gives the faces of a script, and notes the first throw that goes past its end. */
class ScriptedCup extends DiceCup {
  beyond: RollRequest | undefined;
  private taken = 0;

  constructor(
    private readonly script: readonly number[][],
    private readonly readings: Question<SystemTypes, unknown>['readings'],
  ) {
    super({ draw: (count) => ({ faces: Array<number>(count).fill(1) }) });
  }

  override roll(request: RollRequest): Throw {
    const { purpose, sides } = request;
    if (this.readings[purpose] === 'NOTHING') return super.roll(request);
    const faces = this.script[this.taken++];
    if (faces) return { purpose, sides, faces, entered: false };
    this.beyond ??= request;
    return super.roll(request);
  }
}

const isExplained = (value: object): value is ExplainedRoll => 'faces' in value && 'result' in value;

/** Every explained roll in these events, however deep it lies. */
function explainedRolls(value: unknown, found: ExplainedRoll[] = []): ExplainedRoll[] {
  if (typeof value !== 'object' || value === null) return found;
  if (isExplained(value)) found.push(value);
  else for (const part of Object.values(value)) explainedRolls(part, found);
  return found;
}

/** Every outcome of a rule with its exact probability, found by running the rule on each way that its dice can fall. */
export function* chancesOf<T extends SystemTypes, Outcome>({
  records,
  sight,
  readings,
  play,
}: Question<T, Outcome>): Computation<Chance<Outcome>[]> {
  const chances: Chance<Outcome>[] = [];
  let trials = 0;

  function attempt(script: readonly number[][]) {
    if (++trials > MOST_TRIALS) tooMany();
    const dice = new ScriptedCup(script, readings);
    const byId = new Map(records().map((record) => [record.id, record]));
    let ids = 0;
    const transcript = newTranscript<T>();
    const scene = new Scene<T>({
      records: byId,
      isAbsent: () => true,
      dice,
      sight,
      publicSight: sight,
      newId: () => `trial${++ids}`,
      transcript,
    });
    const { events } = transcript;
    return { script, outcome: play(scene, events), events, beyond: dice.beyond };
  }
  type Trial = ReturnType<typeof attempt>;

  function* follow({ script, outcome, beyond }: Trial, probability: number): Computation<void> {
    if (!beyond) return void chances.push({ outcome, probability });
    const reading = readings[beyond.purpose] ?? 'FACES';
    const falls = fallsOf(beyond, reading !== 'FACES');
    const branches = yield* runsOf(falls, (faces) => {
      const trial = attempt([...script, faces]);
      const told = reading === 'RESULT' ? explainedRolls(trial.events) : [];
      return { trial, kind: told.find((roll) => roll.faces === faces)?.result ?? faces };
    });
    for (const branch of branches) yield* follow(branch.outcome.trial, probability * branch.probability);
  }

  yield* follow(attempt([]), 1);
  return chances;
}

/** To twelve places, which sweeps up the dust of adding many fractions. */
const rounded = (value: number): number => Math.round(value * 1e12) / 1e12;

const expectation = <Outcome>(chances: readonly Chance<Outcome>[], of: (outcome: Outcome) => number): number =>
  rounded(sum(chances.map(({ outcome, probability }) => of(outcome) * probability)));

export const chanceThat = <Outcome>(
  chances: readonly Chance<Outcome>[],
  holds: (outcome: Outcome) => boolean,
): number => expectation(chances, (outcome) => Number(holds(outcome)));

export interface Spread {
  mean: number;
  /** Every amount that can come up, least first. */
  amounts: { amount: number; probability: number }[];
}

export function spreadOf<Outcome>(chances: readonly Chance<Outcome>[], of: (outcome: Outcome) => number): Spread {
  const amounts = [...new Set(chances.map(({ outcome }) => of(outcome)))].sort((a, b) => a - b);
  return {
    mean: expectation(chances, of),
    amounts: amounts.map((amount) => ({ amount, probability: chanceThat(chances, (each) => of(each) === amount) })),
  };
}

/** What a roll is made with, whatever its faces. */
export interface Terms {
  modifiers: Modifier[];
  target: number | null;
  targetModifiers: Modifier[];
}

export const termsOfRoll = ({ modifiers = [], target = null, targetModifiers = [] }: Partial<Terms> = {}): Terms => ({
  modifiers,
  target,
  targetModifiers,
});

export interface CheckOdds extends Terms {
  success: number;
}

/** Of a rule that succeeds or fails. The terms are those of its first roll against a target, on the highest dice. */
export function* checkOdds<T extends SystemTypes>(question: Question<T, boolean>): Computation<CheckOdds> {
  const chances = yield* chancesOf<T, { success: boolean; roll: ExplainedRoll | undefined }>({
    ...question,
    play: (scene, told) => ({
      success: question.play(scene, told),
      roll: explainedRolls(told).find(({ target }) => target !== null),
    }),
  });
  return { success: chanceThat(chances, ({ success }) => success), ...termsOfRoll(chances.at(-1)?.outcome.roll) };
}
