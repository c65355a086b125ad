import { DiceCup, type EnteredRoll, type RollPurpose, type Throw } from './dice/rolls';
import type { GameEvent } from './events';
import { LIMITS } from './limits';
import {
  CAMPAIGN_RECORD,
  type CampaignRecord,
  type CharacterRecord,
  type GameRecord,
  isKind,
  type RecordKind,
  type RecordOf,
  type SystemTypes,
  WORLD_RECORD,
  type WorldRecord,
} from './records';
import { refuse } from './refusal';
import { ALL_SEEING, type Secret, type Sight } from './secrets/sight';
import { copierOf } from './stored/copies';
import { timeHeldBy } from './time/clock';

/** Where an award came from: the seat of an integration, and the awarder's own reference. */
export interface Provenance {
  integration?: string | undefined;
  source?: string | undefined;
}

/** One row of a ledger. */
export interface Posting extends Provenance {
  holder: string;
  currency: string;
  amount: number;
  balance: number;
  reason: string;
}

/** What a scene has to tell. Whoever stages the scene reads it; a rule cannot, and so gets its results from what it calls. */
export interface Transcript<T extends SystemTypes = SystemTypes> {
  events: GameEvent<T>[];
  postings: Posting[];
}

export const newTranscript = <T extends SystemTypes>(): Transcript<T> => ({ events: [], postings: [] });

export interface Stage<T extends SystemTypes> {
  records: Map<string, GameRecord<T>>;
  /** Whether a record that is not among them was looked for, and does not exist. */
  isAbsent?: (id: string) => boolean;
  /** When something first falls due for a character who may not be among them. Never, if this is left out. */
  nextUnloadedDue?: () => number;
  /** How many more characters the campaign could take as the scene began. Any number, if left out. */
  room?: () => number;
  dice: DiceCup;
  /** What the caller knows. */
  sight: Sight;
  /** What a spectator knows; a roll that they could not see is drawn from the secret seed. */
  publicSight: Sight;
  /** What the member who plays a character knows. What a spectator does, if this is left out. */
  sightOf?: (player: string) => Sight;
  newId: () => string;
  now?: number;
  /** The campaign's game time, if records that are not among them may have taken it further. */
  time?: number;
  /** Left out where only how things end will be read. */
  transcript?: Transcript<T>;
}

/** A rule is moving the clock to a moment that matters to characters who have not been loaded. */
export class TimersNotLoaded extends Error {}

export interface Roller {
  /** The character who rolls. */
  by?: string | undefined;

  secrets?: Secret[];
}

/** All that a rule can touch: the loaded records, which it changes in place, the dice, and what it has to tell. */
export class Scene<T extends SystemTypes = SystemTypes> {
  /** For the rolls that were typed in. Dice are thrown through `roll`, and what they showed cannot be read back. */
  readonly dice: Pick<DiceCup, 'asked' | 'enter' | 'preferring' | 'takeUnused'>;
  sight: Sight;
  readonly newId: () => string;
  /** The server's time as the command began, in milliseconds. It is all that a rule knows of any real clock. */
  now: number;
  /** The campaign's game time, in seconds. Only `rules/time` and the pipeline move it. */
  time: number;
  /** No event is kept, so a rule may spare itself the work of making one. */
  readonly untold: boolean;
  private readonly records: Map<string, GameRecord<T>>;
  private readonly newcomers: CharacterRecord<T>[] = [];
  private standingSecrets: Secret[] = [];
  /** The server weighs what a combatant could do. It passes over whatever is refused, and no caller hears of that. */
  private serverDecides = false;

  constructor(private readonly stage: Stage<T>) {
    this.records = stage.records;
    this.dice = stage.dice;
    this.sight = stage.sight;
    this.newId = stage.newId;
    this.now = stage.now ?? 0;
    this.untold = !stage.transcript;
    this.time = stage.time ?? 0;
    for (const record of stage.records.values()) this.time = Math.max(this.time, timeHeldBy(record));
  }

  get campaign(): CampaignRecord<T> {
    return this.get('campaign', CAMPAIGN_RECORD);
  }

  get world(): T['world'] {
    return this.worldRecord.world;
  }

  get worldRecord(): WorldRecord<T> {
    return this.get('world', WORLD_RECORD);
  }

  /** Of any kind, and even if its making was undone. Asking for a record that was not loaded is a bug. */
  lookUp(id: string): GameRecord<T> | undefined {
    const record = this.records.get(id);
    if (record || this.stage.isAbsent?.(id)) return record;
    throw new Error(`The record ${id} was not loaded. Name it in the command's load plan, or in the game's links.`);
  }

  /** Undefined if it is gone. */
  find<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind, T> | undefined {
    const record = this.lookUp(id);
    return isKind(record, kind) && !record.removed ? record : undefined;
  }

  get<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind, T> {
    const record = this.lookUp(id);
    if (!isKind(record, kind)) throw new Error(`There is no ${kind} ${id}.`);
    return record;
  }

  /** The loaded characters who are in no fight, archived ones too. */
  bystanders(): CharacterRecord<T>[] {
    const found: CharacterRecord<T>[] = [];
    for (const record of this.records.values())
      if (record.kind === 'character' && record.encounter === null && !record.removed) found.push(record);
    return found;
  }

  get nextUnloadedDue(): number {
    return this.stage.nextUnloadedDue?.() ?? Infinity;
  }

  /** Has the command played again with every character whom time changes, if something falls due for one by `time`. */
  requireLoadedUntil(time: number): void {
    const due = this.nextUnloadedDue;
    if (due <= time && due !== Infinity) throw new TimersNotLoaded();
  }

  /** For a question that runs a rule many times. */
  copier(): () => GameRecord<T>[] {
    return copierOf([...this.records.values()]);
  }

  add<Record extends Exclude<GameRecord<T>, { kind: 'character' }>>(record: Record): Record {
    this.records.set(record.id, record);
    return record;
  }

  requireRoomForCharacters(count: number): void {
    if (!this.serverDecides) this.requireNoRollYet('Making a character');
    if (count > this.room)
      refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${LIMITS.characters} characters; archive some first.`);
  }

  addCharacter(character: CharacterRecord<T>): CharacterRecord<T> {
    this.requireRoomForCharacters(1);
    this.addCharacterIfRoom(character);
    return character;
  }

  /** For a rule that may have rolled, and so cannot refuse. */
  addCharacterIfRoom(character: CharacterRecord<T>): boolean {
    if (this.room < 1) return false;
    this.records.set(character.id, character);
    this.newcomers.push(character);
    return true;
  }

  /** The characters that `play` adds. */
  madeBy(play: () => void): CharacterRecord<T>[] {
    const earlier = this.newcomers.length;
    play();
    return this.newcomers.slice(earlier);
  }

  /** Whether it was made in this scene. */
  isNew({ id }: { id: string }): boolean {
    return this.newcomers.some((each) => each.id === id);
  }

  private get room(): number {
    return (this.stage.room?.() ?? Infinity) - this.newcomers.length;
  }

  /** A character's name as the caller knows it, for refusals. */
  nameOf({ id }: { id: string }): string {
    return this.sight.nameOf(id);
  }

  roll(purpose: RollPurpose, count: number, sides: number, { by, secrets = [] }: Roller = {}): Throw {
    const guards = [...this.standingSecrets, ...secrets];
    // The dice of a free roll are as typed; any others come from the roller's sheet.
    if (by !== undefined) guards.push({ kind: purpose === 'FREE' ? 'record' : 'sheet', id: by });
    const open = guards.every((secret) => this.stage.publicSight.knows(secret));
    return this.stage.dice.roll({ purpose, count, sides, by, secrets: open ? [] : guards });
  }

  emit(event: GameEvent<T>): void {
    const { transcript } = this.stage;
    if (!transcript) return;
    const secrets = [...this.standingSecrets, ...(event.secrets ?? [])];
    transcript.events.push(secrets.length > 0 ? { ...event, secrets } : event);
  }

  /** Every roll and event from here on belongs to this secret. */
  keepSecret(secret: Secret): void {
    this.standingSecrets.push(secret);
  }

  /** Every roll and event of `play` belongs to these secrets. */
  inSecret<Result>(secrets: readonly Secret[], play: () => Result): Result {
    const outer = this.standingSecrets;
    this.standingSecrets = [...outer, ...secrets];
    try {
      return play();
    } finally {
      this.standingSecrets = outer;
    }
  }

  /** For what the server does in the middle of a member's command. No refusal may come out of it. */
  asGameMaster<Result>(play: () => Result): Result {
    return this.asPlayer(null, play);
  }

  /** Likewise for what it does in a member's place, with their knowledge. A character with no player is a game master's. */
  asPlayer<Result>(player: string | null, play: () => Result): Result {
    const { sight, stage, serverDecides } = this;
    this.serverDecides = true;
    this.sight = player === null ? ALL_SEEING : (stage.sightOf?.(player) ?? stage.publicSight);
    try {
      return play();
    } finally {
      this.sight = sight;
      this.serverDecides = serverDecides;
    }
  }

  /** Reports entered rolls that proved unneeded or unusable. They may speak of hidden things, so game masters alone see those that they entered. */
  reportUnused(rolls: readonly EnteredRoll[], actor?: string): void {
    if (rolls.length === 0) return;
    this.emit({
      type: 'ROLLS_UNUSED',
      rolls: rolls.map(({ purpose, faces }) => ({ purpose, faces })),
      ...(actor === undefined ? this.sight.gameMaster && { secrets: [{ kind: 'gameMaster' }] } : { actor }),
    });
  }

  /** Moves a balance, and writes its ledger row. Returns the new balance. */
  post(holder: CharacterRecord<T>, currency: string, amount: number, reason: string, from: Provenance = {}): number {
    const balance = (holder.balances[currency] ?? 0) + amount;
    if (amount > 0) this.requireNoRollYet('A credit');
    if (balance > LIMITS.balance) {
      refuse('LIMIT_EXCEEDED', 'amount', `${this.nameOf(holder)} can hold at most ${LIMITS.balance}.`);
    }
    holder.balances[currency] = balance;
    this.stage.transcript?.postings.push({ holder: holder.id, currency, amount, balance, reason, ...from });
    return balance;
  }

  /**
   * A refusal after a server roll would let its caller probe the next dice. What refuses only at a far limit would hide
   * that fault from every test, so it fails whenever it comes after a roll, at the limit or not.
   */
  private requireNoRollYet(step: string): void {
    if (this.stage.dice.rolls.some(({ proof }) => proof))
      throw new Error(`${step} can be refused, and so must come before the server's first roll.`);
  }
}

const NO_DICE = {
  draw(): never {
    throw new Error('A question to the rules rolls no dice.');
  },
};

/** For asking the real rules what would be allowed, or what it would cost. */
export function readOnlyScene<T extends SystemTypes>(
  records: readonly GameRecord<T>[],
  sight: Sight,
  time = 0,
): Scene<T> {
  return new Scene<T>({
    time,
    records: new Map(records.map((record) => [record.id, record])),
    dice: new DiceCup(NO_DICE),
    sight,
    publicSight: sight,
    newId: () => '',
  });
}
