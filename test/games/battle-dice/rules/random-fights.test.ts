import { STARTER_GEAR } from '../../../../api/games/battle-dice/rules/campaign/starter-gear';
import { CombatContext } from '../../../../api/games/battle-dice/rules/combat/context';
import { awaited, moveOn, play } from '../../../../api/games/battle-dice/rules/combat/flow';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { MemberSight, SPECTATOR } from '../../../../api/kernel/reading/member-sight';
import { battlefieldOf } from '../../../../api/kernel/rules/fights/encounters';
import { Refusal } from '../../../../api/kernel/rules/refusal';
import { brokenInvariants } from '../../../../api/kernel/rules/stored/invariants';
import { isCoreEvent } from '../../../../api/kernel/rules/tell';
import { newLuck } from '../../../support/arena';
import { newDiceArena } from '../../../support/battle-dice-arena';
import { randomDeed } from './random-play';

const FIGHTS = Number(process.env.RANDOM_FIGHTS ?? 40);
const MOST_COMMANDS = 5000;
const WEAPONS = ['Sword', 'Knife', 'Pistol', 'Automatic Rifle', 'Flamer', 'Frost Gun', 'Grenade'];
const seen = new Set();

function muster(arena, luck) {
  return Array.from({ length: 2 + luck.below(4) }, (_, index) => {
    const gear = [luck.pick(WEAPONS), ...Array.from({ length: luck.below(4) }, () => luck.pick(STARTER_GEAR).name)];
    const figures = {
      gear,
      spells: ['Bolt', 'Mend'],
      skills: { melee: 2, guns: 1 + luck.below(3), piloting: 2 },
      strength: 16,
      wit: 6 + luck.below(10),
    };
    const hidden = index > 1 && luck.percent(25);
    return {
      character: arena.person(hidden ? 'Xyzzy' : `Fighter ${index}`, figures, hidden ? 'GAME_MASTER' : 'TABLE'),
      side: `side ${index % 2}`,
      position: { x: luck.below(20), y: luck.below(20) },
      level: luck.percent(15) ? luck.below(5) : 0,
      group: luck.percent(30) ? 'pack' : null,
    };
  });
}

test.each(Array.from({ length: FIGHTS }, (_, seed) => seed))(
  'random fight %i ends, with its invariants kept and its secrets too',
  (seed) => {
    const [arena, luck] = [newDiceArena(seed), newLuck(seed + 1000)];
    const { records } = arena;
    const { id } = startEncounter(arena.scene(), 'Brawl', muster(arena, luck), { medium: luck.pick(['AIR', 'WATER']) });
    const sight = new MemberSight(SPECTATOR, battleDice, records);
    const audience = Object.assign(Object.create(sight), {
      author: 'Gwen',
      idOf: (_kind, id) => id,
      memberName: () => 'Gwen',
    });
    const faults = [];

    for (let count = 0; count < MOST_COMMANDS && !records.get(id).ended; count++) {
      const [scene, before] = [arena.scene(), JSON.stringify([...records])];
      const combat = new CombatContext(scene, records.get(id));
      const waiting = awaited(combat);
      if (waiting.length === 0) faults.push('nobody is awaited');
      try {
        play(combat, luck.percent(3) ? () => moveOn(combat) : randomDeed(luck, combat, luck.pick(waiting)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (scene.dice.rolls.length > 0) faults.push(`refused after rolling: ${error.message}`);
        for (const [key, record] of JSON.parse(before)) records.set(key, record);
        continue;
      }
      for (const record of records.values()) faults.push(...brokenInvariants(battleDice, record));
      const told = scene.events
        .filter((event) => !isCoreEvent(event) && sight.sees(event))
        .map((event) => battleDice.tell(event, audience).text);
      const shown = told.join() + JSON.stringify(battleDice.viewFight(battlefieldOf(scene, combat.encounter), sight));
      if (/Xyzzy|undefined|NaN|\d\.\d/.test(shown)) faults.push(shown);
      for (const { type } of scene.events) seen.add(type);
    }
    expect(faults).toEqual([]);
    expect(records.get(id).ended).toBe(true);
  },
);

test('the random fights reach the corners of the rules', () => {
  const corners = [
    'EXPLODED',
    'JAM_CHECKED',
    'DEFENSE_ROLLED',
    'MIND_CHANGED',
    'DESCENDED',
    'SPELL_CAST',
    'EXHAUSTED',
    'AFFLICTION_WANED',
    'SKILL_CHANGED',
  ];
  expect(corners.filter((type) => !seen.has(type))).toEqual([]);
});
