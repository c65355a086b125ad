import { DiceCup } from '../../../../kernel/rules/dice/rolls';
import { type Average, averageOf, sampledDice, type Share, shareOf } from '../../../../kernel/rules/dice/sampling';
import type { GameRecord } from '../../../../kernel/rules/records';
import { Scene } from '../../../../kernel/rules/scene';
import { ALL_SEEING } from '../../../../kernel/rules/secrets/sight';
import { copierOf } from '../../../../kernel/rules/stored/copies';
import { advance } from '../combat/clock';
import { CombatContext } from '../combat/context';
import { commit } from '../combat/declaration';
import type { Participant } from '../combat/participant';
import type { Bamf } from '../types';
import type { Order } from './order';
import { ifAllowed, PASS } from './choice';
import { holders } from './pilot';
import { choose } from './tactics';

/** A fight that takes more decisions than this for each combatant is undecided. */
const DECISIONS_EACH = 200;
/** No new fight begins once this much has been done. A decision counts ten, and one more for each combatant. */
const MOST_WORK = 20_000_000;

const ATTACK_THE_NEAREST: Order = {
  kind: 'ATTACK',
  target: null,
  weapon: null,
  deepBelow: null,
  surfaceBelow: null,
  foeWithin: null,
};

export interface Forecasting {
  records: GameRecord<Bamf>[];
  encounter: string;
  fights: number;
  seed: number;
}

type Fate = 'falls' | 'dying' | 'dies' | 'withdraws';

export interface Forecast {
  fights: number;
  seed: number;
  sides: { side: string; wins: Share }[];
  undecided: Share;
  combatants: ({ combatant: string; character: string } & Record<Fate, Share>)[];
  segments: Average;
}

const FATES: Record<Fate, (participant: Participant) => boolean> = {
  falls: ({ character }) => character.sheet.condition.state !== 'CONSCIOUS',
  dying: ({ character }) => character.sheet.condition.state === 'DYING',
  dies: ({ character }) => character.sheet.condition.state === 'DEAD',
  withdraws: ({ fighter }) => fighter.out !== null,
};

/** Nobody is asked, and whoever has no order that applies attacks the nearest. Returns how many decisions it took. */
function fightOut(combat: CombatContext): number {
  const orders = new Map(
    combat.participants.map((each) => {
      const own = each.fighter.orders?.list.filter(({ kind }) => kind !== 'ASK') ?? [];
      return [each, [ATTACK_THE_NEAREST, ...own]];
    }),
  );
  const most = DECISIONS_EACH * combat.participants.length;
  for (let decisions = 0; ;) {
    const awaited = advance(combat);
    // Orders never hold, so only the first decisions find anyone holding.
    const due = decisions > 0 || combat.encounter.ended ? awaited : [...new Set([...awaited, ...holders(combat)])];
    if (due.length === 0 || decisions >= most) return decisions;
    for (const each of due) {
      const choice = choose(combat, each, orders.get(each) ?? [ATTACK_THE_NEAREST]) ?? ifAllowed(combat, each, PASS);
      if (choice) commit(choice.plan, choice.action);
      decisions++;
    }
  }
}

/** Fights an encounter on from where it stands, many times. Null if it was called off. */
export function forecast(
  { records, encounter, fights, seed }: Forecasting,
  isCalledOff: () => boolean,
): Forecast | null {
  // Those who are hidden from the players today would show themselves by fighting.
  const open = records.map((each) => (each.kind === 'character' ? { ...each, visibility: 'TABLE' as const } : each));
  const [copy, source] = [copierOf(open), sampledDice(seed)];
  function newCombat(): CombatContext {
    let ids = 0;
    const scene = new Scene<Bamf>({
      records: new Map(copy().map((record) => [record.id, record])),
      dice: new DiceCup(source),
      sight: ALL_SEEING,
      publicSight: ALL_SEEING,
      newId: () => `forecast${++ids}`,
    });
    return new CombatContext(scene, scene.get('encounter', encounter));
  }

  const start = newCombat();
  const wins = new Map<string | null, number>();
  const tallies = start.participants.map(() => ({ falls: 0, dying: 0, dies: 0, withdraws: 0 }));
  const lengths: number[] = [];
  for (let work = 0; lengths.length < fights && work < MOST_WORK;) {
    if (isCalledOff()) return null;
    const combat = newCombat();
    work += (1 + fightOut(combat)) * (10 + combat.participants.length);
    wins.set(combat.encounter.winner, (wins.get(combat.encounter.winner) ?? 0) + 1);
    lengths.push(combat.segment - start.segment);
    tallies.forEach((tally, index) => {
      const participant = combat.participants[index];
      for (const fate of ['falls', 'dying', 'dies', 'withdraws'] as const)
        if (participant && FATES[fate](participant)) tally[fate]++;
    });
  }

  const share = (count = 0) => shareOf(count, lengths.length);
  return {
    fights: lengths.length,
    seed,
    sides: [...new Set(start.participants.map(({ side }) => side))].map((side) => ({
      side,
      wins: share(wins.get(side)),
    })),
    undecided: share(wins.get(null)),
    combatants: start.participants.map(({ fighter, character }, index) => ({
      combatant: fighter.id,
      character: character.id,
      falls: share(tallies[index]?.falls),
      dying: share(tallies[index]?.dying),
      dies: share(tallies[index]?.dies),
      withdraws: share(tallies[index]?.withdraws),
    })),
    segments: averageOf(lengths),
  };
}
