import { MemberSight } from '../../../kernel/reading/member-sight';
import type { Entrant } from '../../../kernel/rules/bestiary';
import { DiceCup, type DiceSource } from '../../../kernel/rules/dice/rolls';
import { type Average, averageOf, sampledDice, type Share, shareOf } from '../../../kernel/rules/dice/sampling';
import type { Combatant, EncounterRecord, GameRecord } from '../../../kernel/rules/records';
import { Scene } from '../../../kernel/rules/scene';
import { ALL_SEEING } from '../../../kernel/rules/secrets/sight';
import { copyOf } from '../../../kernel/rules/stored/documents';
import type { RuleSystem } from '../../../kernel/rules/system';
import { Autopilot, mostUnattended } from '../../../kernel/rules/tactics/autopilot';
import { tacticsOf } from '../../../kernel/rules/tactics/giving-orders';
import { timeOfFight } from '../../../kernel/rules/time/fight-time';

/** No new fight begins once this much has been done. A decision counts ten, and one more for each combatant. */
const MOST_WORK = 20_000_000;

/** How a fight that has not started would begin. Each entrant's character is named by its id. */
export interface Opening {
  name: string;
  entrants: (Omit<Entrant, 'character'> & { character: string })[];
}

/** Plain data: the campaign, its world, and all who are in the fight with all that they link to. */
export interface Matchup {
  records: readonly GameRecord[];
  fight: { encounter: string } | { opening: Opening };
}

export interface Sampling extends Matchup {
  fights: number;
  seed: number;
  /** The campaign's game time, and the server's in milliseconds. */
  time: number;
  now: number;
}

const FATES = ['falls', 'dying', 'dies', 'withdraws'] as const;
type Fate = (typeof FATES)[number];

export interface Sample {
  fights: number;
  seed: number;
  sides: { side: string; wins: Share }[];
  undecided: Share;
  combatants: (Combatant & Record<Fate, Share>)[];
  seconds: Average;
}

/** Everyone is left to the server, and nobody is asked. Those who are hidden today would show themselves by fighting. */
function unattended(record: GameRecord): GameRecord {
  if (record.kind === 'character') return { ...record, autopilot: true, visibility: 'TABLE' };
  if (record.kind !== 'encounter') return record;
  const combatants = copyOf(record.combatants);
  for (const { orders } of combatants) if (orders) orders.list = orders.list.filter(({ kind }) => kind !== 'ASK');
  return { ...record, combatants };
}

/** A fresh copy of the fight, which has been started if it had not been. */
export function stage(system: RuleSystem, sampling: Omit<Sampling, 'fights' | 'seed'>, dice: DiceSource) {
  const { fight, time, now } = sampling;
  // No rule of play changes a campaign's record.
  const records = new Map(sampling.records.map((each) => [each.id, each.kind === 'campaign' ? each : copyOf(each)]));
  let ids = 0;
  const scene = new Scene({
    records,
    time,
    now,
    dice: new DiceCup(dice),
    sight: ALL_SEEING,
    publicSight: ALL_SEEING,
    sightOf: (player) => new MemberSight({ id: player, role: 'PLAYER' }, system, records),
    newId: () => `forecast${++ids}`,
  });
  if ('encounter' in fight) return { scene, encounter: scene.get('encounter', fight.encounter) };
  if (!system.joining) throw new Error(`${system.name} cannot start a fight from an opening.`);
  const entrants = fight.opening.entrants.map((each) => ({
    ...each,
    character: scene.get('character', each.character),
  }));
  return { scene, encounter: system.joining.start(scene, fight.opening.name, entrants) };
}

function fatesOf(system: RuleSystem, scene: Scene, encounter: EncounterRecord, combatant: Combatant) {
  const character = scene.get('character', combatant.character);
  const { condition } = system.outwardState(character, scene.campaign);
  const tactics = tacticsOf(system);
  return {
    falls: condition !== 'STANDING',
    dying: condition === 'DOWN' && (tactics.isDying?.(character) ?? false),
    dies: condition === 'DEAD',
    withdraws: tactics.withdrawalOf(encounter, combatant.id) !== null,
  } satisfies Record<Fate, boolean>;
}

/** Fights an encounter out many times, as the server would if it were left to it. It pauses at every step. */
export function* sample(system: RuleSystem, sampling: Sampling): Generator<void, Sample> {
  const { fights, seed } = sampling;
  const [left, dice] = [{ ...sampling, records: sampling.records.map(unattended) }, sampledDice(seed)];
  const wins = new Map<string | null, number>();
  const lengths: number[] = [];
  let tallies: ({ combatant: Combatant } & Record<Fate, number>)[] | undefined;
  for (let work = 0; lengths.length < fights && work < MOST_WORK;) {
    yield;
    const { scene, encounter } = stage(system, left, dice);
    const start = timeOfFight(scene, encounter);
    tallies ??= encounter.combatants.map((combatant) => ({ combatant, falls: 0, dying: 0, dies: 0, withdraws: 0 }));
    if (!encounter.ended) {
      const autopilot = new Autopilot(scene, system, encounter, tacticsOf(system).pilot(scene, encounter));
      yield* autopilot.steps({ allows: (made) => made < mostUnattended(encounter) });
      work += (1 + autopilot.decisions) * (10 + encounter.combatants.length);
    }
    wins.set(encounter.winner, (wins.get(encounter.winner) ?? 0) + 1);
    lengths.push(timeOfFight(scene, encounter) - start);
    for (const tally of tallies) {
      const fates = fatesOf(system, scene, encounter, tally.combatant);
      for (const fate of FATES) if (fates[fate]) tally[fate]++;
    }
  }
  tallies ??= [];

  const share = (count = 0) => shareOf(count, lengths.length);
  const sides = new Set(tallies.map(({ combatant }) => combatant.side));
  return {
    fights: lengths.length,
    seed,
    sides: [...sides].map((side) => ({ side, wins: share(wins.get(side)) })),
    undecided: share(wins.get(null)),
    combatants: tallies.map(({ combatant: { id, character, side }, falls, dying, dies, withdraws }) => ({
      id,
      character,
      side,
      falls: share(falls),
      dying: share(dying),
      dies: share(dies),
      withdraws: share(withdraws),
    })),
    seconds: averageOf(lengths),
  };
}
