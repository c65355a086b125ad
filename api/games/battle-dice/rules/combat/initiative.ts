import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { groupBy } from '../../../../kernel/rules/grouping';
import { scoreOf } from '../character/sheet';
import { rung } from '../scales';
import { MOST_TIES } from '../skills/matches';
import type { CombatContext, Lineup, Participant } from './context';
import type { Place } from './fight';

/** One combatant, or a group that acts in unison. */
type Unit = Participant[];

const lowest = (unit: Unit, attribute: string) => Math.min(...unit.map(({ sheet }) => scoreOf(sheet, attribute)));

function rollFor({ scene }: CombatContext, unit: Unit, tieBreak: boolean): number {
  // One whom the table knows of rolls for a group, if there is one.
  const { character, fighter } = unit.find((each) => each.character.visibility === 'TABLE') ?? rung(unit, 0);
  const thrown = scene.roll('INITIATIVE', 1, 10, { by: character.id });
  const wit = tieBreak ? 0 : lowest(unit, 'wit');
  const rolls = [explain(thrown, 'initiative', { modifiers: tieBreak ? [] : [{ name: 'Wit', amount: wit }] })];
  const { group } = fighter;
  const dullest = group === null ? undefined : unit.find(({ sheet }) => scoreOf(sheet, 'wit') === wit);
  scene.emit({
    type: 'INITIATIVE_ROLLED',
    actor: character.id,
    group,
    tieBreak,
    rolls,
    ...(dullest && { witOf: dullest.character.id }),
  });
  return sum(thrown.faces) + wit;
}

/** Best first, in runs of those who are level. */
const ranked = (units: Unit[], score: (unit: Unit) => number): Unit[][] =>
  [...groupBy(units, score)].sort(([a], [b]) => b - a).map(([, level]) => level);

/** "Roll Initiative". Ties go to Dexterity, then to a die, and in the end to whoever joined first. */
export function rollInitiative(combat: CombatContext): void {
  const units = groupBy(
    combat.participants.filter((each) => combat.can(each, 'ACT')),
    ({ id, side, fighter: { group } }) => (group === null ? id : `${side}\n${group}`),
  );
  const initiativeOf = (unit: Unit) => {
    const initiative = rollFor(combat, unit, false);
    for (const { fighter } of unit) fighter.round.initiative = initiative;
    return initiative;
  };
  let standing = 0;
  function place(tied: Unit[], ties: number): void {
    if (tied.length > 1 && ties <= MOST_TIES) {
      const tieBreak = (unit: Unit) => (ties === 0 ? lowest(unit, 'dexterity') : rollFor(combat, unit, true));
      for (const still of ranked(tied, tieBreak)) place(still, ties + 1);
    } else for (const unit of tied) for (const { fighter } of unit) fighter.round.standing = standing++;
  }
  for (const tied of ranked([...units.values()], initiativeOf)) place(tied, 0);
}

export const standingOf = ({ fighter }: Participant): number => fighter.round.standing ?? Infinity;

export const fastestFirst = (lineup: Lineup): Participant[] =>
  lineup.participants
    .filter((each) => each.fighter.round.standing !== null && lineup.can(each, 'ACT'))
    .sort((a, b) => standingOf(a) - standingOf(b));

/** "Decide Order". Nobody gets ahead of someone faster who asked to go early, or behind one who asked to go last. */
export function arrange(fastest: readonly Participant[]): Participant[] {
  const chose = (each: Participant, ...places: Place[]) =>
    places.some((place) => place === each.fighter.round.slot?.place);
  const leaderOf = (each: Participant | undefined) => each?.fighter.round.slot?.other;
  const line = fastest.filter((each) => chose(each, 'FIRST'));
  function insert(each: Participant, wanted: number): void {
    const behind = line.findLastIndex(
      (other) => chose(other, 'FIRST', 'SECOND') && standingOf(other) < standingOf(each),
    );
    line.splice(Math.max(wanted, behind + 1), 0, each);
  }
  for (const each of fastest) if (chose(each, 'SECOND')) insert(each, 1);
  const last = fastest.filter((each) => chose(each, 'LAST')).reverse();
  line.push(...last);

  const followers = fastest.filter((each) => chose(each, 'WITH', 'AFTER'));
  while (followers.length > 0) {
    const ready = followers.findIndex((each) => line.some(({ id }) => id === leaderOf(each)));
    const follower = rung(followers.splice(Math.max(0, ready), 1), 0);
    let index = line.findIndex(({ id }) => id === leaderOf(follower)) + 1;
    while (index > 0 && leaderOf(line[index]) === leaderOf(follower)) index++;
    // One whose leader holds, or follows them in turn, goes before the last.
    const tail = line.findIndex((each) => last.includes(each));
    insert(follower, ready >= 0 ? index : tail < 0 ? line.length : tail);
  }
  return line;
}
