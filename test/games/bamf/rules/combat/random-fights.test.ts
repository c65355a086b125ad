import { deepHitPoints, surfaceHitPoints } from '../../../../../api/games/bamf/rules/character/vitals';
import { awaiting } from '../../../../../api/games/bamf/rules/combat/clock';
import { CombatContext } from '../../../../../api/games/bamf/rules/combat/context';
import { startEncounter } from '../../../../../api/games/bamf/rules/combat/joining';
import { bamf } from '../../../../../api/games/bamf/rules/system';
import { MemberSight, SPECTATOR } from '../../../../../api/kernel/reading/member-sight';
import { battlefieldOf } from '../../../../../api/kernel/rules/fights/encounters';
import { Refusal } from '../../../../../api/kernel/rules/refusal';
import { brokenInvariants } from '../../../../../api/kernel/rules/stored/invariants';
import { isCoreEvent } from '../../../../../api/kernel/rules/tell';
import { newArena, newLuck } from '../../../../support/arena';
import { randomFighter } from '../../../../support/rules/random-cast';
import { nextCommand } from '../../../../support/rules/random-play';

const FIGHTS = Number(process.env.RANDOM_FIGHTS ?? 500);
const MOST_COMMANDS = 5000;

/** As the database gives a record back: nothing shared, nothing undefined, and its keys in another order. */
function reloaded(value) {
  if (Array.isArray(value)) return value.map((each) => reloaded(each ?? null));
  if (typeof value !== 'object' || value === null)
    return typeof value === 'number' && !Number.isFinite(value) ? null : value;
  const copy = {};
  for (const key of Object.keys(value).reverse()) if (value[key] !== undefined) copy[key] = reloaded(value[key]);
  return copy;
}

function faultsOf(arena, encounter, segmentBefore) {
  const faults = [...arena.records.values()].flatMap((record) => brokenInvariants(bamf, record));
  if (encounter.fight.segment < segmentBefore) faults.push('the clock ran backwards');
  if (arena.scene().time !== encounter.fight.segment) faults.push('the campaign’s clock is not the fight’s');
  for (const { character } of encounter.combatants) {
    const { sheet, name, encounter: where } = arena.records.get(character);
    if (where !== (encounter.ended ? null : encounter.id)) faults.push(`${name} is in the wrong encounter`);
    if ((deepHitPoints(sheet) ?? surfaceHitPoints(sheet)).current === 0 && sheet.condition.state === 'CONSCIOUS')
      faults.push(`${name} stands without hit points`);
  }
  return faults;
}

/** Plays one fight to its end, and returns all that was told. A refusal is not rolled back, so it must change nothing. */
function play(seed, { reloading }) {
  const luck = newLuck(seed * 7919);
  const arena = newArena(seed, { lethality: luck.percent(30), speedOnTheRoll: luck.percent(10) });
  const [placed, sides] = [luck.percent(60), luck.pick([2, 2, 2, 3])];
  const entrants = Array.from({ length: sides + luck.below(4) }, (_, index) => ({
    character: randomFighter(arena, luck, `Fighter ${index}`),
    side: `side ${index % sides}`,
    position: placed ? { x: luck.below(40), y: luck.below(40) } : null,
    instigator: false,
    rolls: [],
    field: '',
  }));
  const { id } = startEncounter(arena.scene(), 'Brawl', entrants);
  const events = [];
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const scene = arena.scene();
    const encounter = scene.get('encounter', id);
    if (encounter.ended) return { events, arena };
    const { segment } = encounter.fight;
    const { run, legal } = nextCommand(
      new CombatContext(scene, encounter),
      luck,
      awaiting(battlefieldOf(scene, encounter)),
    );
    try {
      run();
    } catch (error) {
      if (!(error instanceof Refusal) || legal || scene.dice.rolls.length + scene.events.length > 0) throw error;
      continue;
    }
    if (encounter.ended) bamf.afterFight(scene, encounter);
    events.push(...scene.events);
    if (!reloading) continue;
    for (const [key, record] of arena.records) if (key !== 'campaign') arena.records.set(key, reloaded(record));
    const faults = faultsOf(arena, arena.records.get(id), segment);
    if (faults.length > 0) throw new Error(`On segment ${segment}, ${faults.join('; ')}.`);
  }
  throw new Error(`The fight is not over after ${MOST_COMMANDS} commands.`);
}

function toldToASpectator({ events, arena: { records } }) {
  const sight = new MemberSight(SPECTATOR, bamf, records);
  const audience = Object.assign(Object.create(sight), {
    author: 'Gwen',
    idOf: (_kind, id) => id,
    memberName: (id) => id,
  });
  return events
    .filter((event) => !isCoreEvent(event) && sight.sees(event))
    .map((event) => bamf.tell(event, audience).text)
    .join('\n');
}

const seen = new Set();
const batches = Array.from({ length: Math.ceil(FIGHTS / 50) }, (_, batch) => batch * 50);

test.each(batches)(
  '50 fights from seed %i end, keep every invariant, and go the same when saved and reloaded after each step',
  (first) => {
    for (let seed = first; seed < first + 50; seed++) {
      const [kept, saved] = [false, true].map((reloading) => {
        try {
          return play(seed, { reloading });
        } catch (cause) {
          throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
        }
      });
      expect({ seed, ...reloaded(saved.events) }).toEqual({ seed, ...reloaded(kept.events) });
      expect(reloaded([...saved.arena.records.values()])).toEqual(reloaded([...kept.arena.records.values()]));
      const hidden = [...kept.arena.records.values()]
        .filter(({ visibility }) => visibility === 'GAME_MASTER')
        .map(({ name }) => name);
      const text = toldToASpectator(kept);
      expect(text).not.toMatch(/undefined|NaN|\[object/);
      expect(hidden.filter((name) => name.startsWith('Fighter') && text.includes(name))).toEqual([]);
      for (const { type } of kept.events) seen.add(type);
    }
  },
);

test('between them, they reach the rare corners', () => {
  // prettier-ignore
  const corners = [
    'ACTION_ABORTED', 'ACTION_LOST', 'ACTIVATION_BROKEN', 'ATTACK_LOST', 'BLAST_FELT', 'COMBATANT_REMOVED',
    'COMBATANT_WITHDREW', 'CREATURE_APPEARED', 'EFFECT_ENDED', 'HOLD_ENDED', 'OPPONENT_THROWN', 'SWORD_DIRECTED',
    'TARGET_SWITCHED', 'WEAPON_DROPPED',
  ];
  expect(corners.filter((type) => !seen.has(type))).toEqual([]);
});
