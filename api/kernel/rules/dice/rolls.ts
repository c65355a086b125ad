import { Objections } from '../refusal';
import type { Secret } from '../secrets/sight';
import { counted, spoken } from '../text/wording';

/** What dice are thrown for, each with its description. A game adds its own with `declare module`. */
export interface RollPurposes {
  CHECK: string;
  IMPROVEMENT: string;
  INITIATIVE: string;
  ATTACK: string;
  DEFENSE: string;
  DAMAGE: string;
  DURATION: string;
  CONTEST: string;
  HEALING: string;
  ABILITY_SCORE: string;
  FREE: string;
}

export type RollPurpose = keyof RollPurposes;

/** Dice as they fell. */
export interface Throw {
  purpose: RollPurpose;
  sides: number;
  faces: number[];
  entered: boolean;
}

/** Where in a seed's stream a server roll came from. */
export interface Proof {
  algorithm: string;
  commitment: string;
  index: number;
}

/** A throw as the journal keeps it. */
export interface Roll extends Throw {
  proof?: Proof;
  /** Absent for a roll made in the open. */
  secrets?: Secret[];
}

/** Where the server's faces come from: seeds in play, anything in tests and simulations. */
export interface DiceSource {
  draw(count: number, sides: number, secret: boolean): { faces: number[]; proof?: Proof };
}

/** Physical dice, typed in. */
export interface EnteredRoll {
  purpose: RollPurpose;
  faces: number[];
  /** Only this character's roll may use it. */
  by?: string;
}

/** The die that a system throws for each purpose, and how many of them where that never varies. */
export type DieTable = Partial<Record<RollPurpose, { sides: number; count?: number }>>;

/** Refuses entered rolls that could never be used, before any die is thrown. */
export function checkEnteredRolls(
  rolls: { purpose: string; faces: number[] }[],
  diceFor: (index: number) => Partial<Record<string, DieTable[RollPurpose]>>,
  field: string,
): asserts rolls is EnteredRoll[] {
  const objections = new Objections();
  rolls.forEach(({ purpose, faces }, index) => {
    const object = (part: string, message: string) => {
      objections.add('BAD_USER_INPUT', `${field}.${index}.${part}`, message);
    };
    const die = diceFor(index)[purpose];
    if (!die) {
      object('purpose', `No ${spoken(purpose)} roll is made here.`);
      return;
    }
    const stray = faces.find((face) => face < 1 || face > die.sides);
    if (faces.length === 0) object('faces', 'A roll needs at least one face.');
    else if (purpose === 'FREE' && stray !== undefined && stray < 1)
      object('faces', `No die shows ${stray}. Enter a Fate die as 1, 2 or 3, for minus, blank and plus.`);
    else if (stray !== undefined) object('faces', `A d${die.sides} shows 1 to ${die.sides}, not ${stray}.`);
    else if (die.count !== undefined && faces.length !== die.count) {
      object(
        'faces',
        `That roll is ${die.count}d${die.sides}, so give ${counted(die.count, 'number')}, not ${faces.length}.`,
      );
    }
  });
  objections.throwIfAny();
}

export interface RollRequest {
  purpose: RollPurpose;
  count: number;
  sides: number;
  by?: string | undefined;
  /** Empty for an open roll. */
  secrets: Secret[];
}

/** The dice of one command: entered rolls first, then the server's, with a record of every one. */
export class DiceCup {
  readonly rolls: Roll[] = [];
  /** The latest roll that was asked for, even if it was never thrown. */
  asked: RollRequest | undefined;
  private entered: EnteredRoll[] = [];
  private unusable: EnteredRoll[] = [];

  constructor(private readonly source: DiceSource) {}

  enter(rolls: readonly EnteredRoll[]): void {
    this.entered.push(...rolls);
  }

  roll(request: RollRequest): Throw {
    const { purpose, count, sides, by, secrets } = (this.asked = request);
    const typed = this.takeEntered(purpose, count, sides, by);
    const entered = typed !== undefined;
    const { faces, proof } = typed ? { faces: typed.faces } : this.source.draw(count, sides, secrets.length > 0);
    const roll: Roll = { purpose, sides, faces, entered };
    if (proof) roll.proof = proof;
    if (secrets.length > 0) roll.secrets = secrets;
    this.rolls.push(roll);
    return { purpose, sides, faces, entered };
  }

  /** Lets rolls that were kept with an action go first while it resolves. Returns those that it left over. */
  preferring(kept: readonly EnteredRoll[], resolve: () => void): EnteredRoll[] {
    this.entered.unshift(...kept);
    resolve();
    if (kept.length === 0) return [];
    const left = [...this.unusable, ...this.entered].filter((roll) => kept.includes(roll));
    this.unusable = this.unusable.filter((roll) => !kept.includes(roll));
    this.entered = this.entered.filter((roll) => !kept.includes(roll));
    return left;
  }

  /** Takes every entered roll that has not been used, to keep it or to report it. */
  takeUnused(): EnteredRoll[] {
    return [...this.unusable.splice(0), ...this.entered.splice(0)];
  }

  private takeEntered(purpose: RollPurpose, count: number, sides: number, by?: string) {
    if (this.entered.length === 0) return undefined;
    const suits = (roll: EnteredRoll) => roll.purpose === purpose;
    const own = this.entered.findIndex((roll) => suits(roll) && roll.by === by);
    const index = own >= 0 ? own : this.entered.findIndex((roll) => suits(roll) && roll.by === undefined);
    const [roll] = index < 0 ? [] : this.entered.splice(index, 1);
    if (!roll || (roll.faces.length === count && roll.faces.every((face) => face <= sides))) return roll;
    this.unusable.push(roll);
    return undefined;
  }
}
